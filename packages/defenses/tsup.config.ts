import { copyFile } from "node:fs/promises";
import { library } from "../../tsup.base";

export default {
  ...library(["src/index.ts", "src/node.ts", "src/detectors.thread.ts", "src/internal.ts"]),
  // For `import.meta.url` in CommonJS.
  shims: true,
  onSuccess: () => copyFile("../../corpora/default.jsonl.gz", "dist/default.jsonl.gz"),
};
