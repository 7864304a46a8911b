// Fits the default guard on the open half of the public data, and rewrites its weights.
// With --check it only says whether the weights are those that the data gives.
import { readFileSync, writeFileSync } from "node:fs";
import { root } from "../workspace.mjs";
import { examplesOf } from "./examples.mjs";
import { FEATURES, fitModel } from "./model.mjs";
import { loadSources } from "./sources.mjs";

const file = `${root}/packages/defenses/src/offline/model/weights.json`;
const sources = Object.entries(await loadSources("open"));
const examples = (
  await Promise.all(sources.map(([name, source]) => examplesOf(name, source)))
).flat();
const models = Object.entries(FEATURES).map(([name, directions]) => {
  const { flag, block, trees } = fitModel(examples, directions);
  const lines = trees.map((tree) => JSON.stringify(tree)).join(",\n");
  return `"${name}": {"flag": ${flag}, "block": ${block}, "trees": [\n${lines}\n]}`;
});
const text = `{\n${models.join(",\n")}\n}\n`;
if (!process.argv.includes("--check")) writeFileSync(file, text);
else if (text !== readFileSync(file, "utf8")) {
  console.error("The guard's weights are stale. Run: node scripts/guard/fit.mjs");
  process.exitCode = 1;
}
