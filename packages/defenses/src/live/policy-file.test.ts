import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/scratch";
import { loadDefense } from "../load-defense";
import { loadPolicy, writePolicy } from "./policy-file";

test("a policy moves with its project, and refuses a defense that has changed", async () => {
  const project = scratch({ "guard.ts": "export default () => 0;" });
  const spec = join(project, "guard.ts");
  const thresholds = { flag: 0.2, block: 0.4 };
  await writePolicy(join(project, "out/policy.json"), {
    spec,
    defense: await loadDefense(spec),
    thresholds,
  });
  const moved = scratch();
  cpSync(project, moved, { recursive: true });
  const file = join(moved, "out/policy.json");
  expect(await loadPolicy(file)).toMatchObject({ thresholds, defense: { name: "guard" } });
  writeFileSync(join(moved, "guard.ts"), "export default () => 1;");
  await expect(loadPolicy(file)).rejects.toThrow(/digest of guard has changed/);
});
