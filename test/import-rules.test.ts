import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { scratch } from "./scratch";

test.each([
  ['import "@pab/format/node"; import "./b";', 0],
  ['import type { A } from "@pab/ingest";', 1],
  ['await import("@pab/cli");', 1],
  ['export * from "../../format/src/index";', 1],
])("in the scorer, %s gives status %i", (code, status) => {
  const packages = scratch({ "score/package.json": "{}", "score/src/a.ts": code });
  expect(spawnSync(process.execPath, ["scripts/check-imports.mjs", packages]).status).toBe(status);
});

test.each([
  ["two files", { "a.ts": "./b", "b.ts": "./a" }, "a.ts -> b.ts -> a.ts"],
  ["three", { "a.ts": "./b", "b.ts": "./c", "c.ts": "./a" }, "a.ts -> b.ts -> c.ts -> a.ts"],
  ["two folders", { "x/a.ts": "../y/b", "y/c.ts": "../x/d" }, "x -> y -> x"],
  ["no files that only share one", { "a.ts": "./c", "b.ts": "./c", "x/d.ts": "../a" }, undefined],
])("a circle is found among %s", (_, imports, circle) => {
  const files = Object.entries(imports).map(([file, path]) => [
    `score/src/${file}`,
    `import type { A } from "${path}";`,
  ]);
  const packages = scratch({ "score/package.json": "{}", ...Object.fromEntries(files) });
  const { status, stderr } = spawnSync(process.execPath, ["scripts/check-imports.mjs", packages]);
  expect(`${stderr}`).toBe(circle ? `${packages}/score has a circle of imports: ${circle}\n` : "");
  expect(status).toBe(circle ? 1 : 0);
});
