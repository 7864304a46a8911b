import { library } from "../../tsup.base";

export default library([
  "src/index.ts",
  "src/node.ts",
  "src/attack.ts",
  "src/internal-attack.ts",
  "src/internal.ts",
  "src/internal-node.ts",
]);
