// Measures the statistics on simulated data, prints each table, and rewrites those that docs/methods.md holds.
// Usage: node scripts/simulate.mjs [TABLE...]
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { importBundled } from "./import-source.mjs";

const page = resolve(import.meta.dirname, "../docs/methods.md");
const { TABLES } = await importBundled(
  "simulation",
  'export * from "./packages/score/test/simulation/tables";',
);

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES)) {
  const table = TABLES[name]();
  const marked = new RegExp(`(<!-- simulated: ${name} -->\\n\\n)(\\|.*\\n)*`);
  writeFileSync(page, readFileSync(page, "utf8").replace(marked, `$1${table}\n`));
  console.log(table);
}
