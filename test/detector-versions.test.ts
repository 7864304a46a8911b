import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { combined, heuristic, provenance } from "@pab/defenses";
import { blind, runDefense } from "@pab/format";
import { sha256 } from "@pab/format/internal-node";
import { expect, it } from "vitest";

// Kept scores and policies are keyed by a detector's version, so rules that score differently need
// a new one. Add a line for it, and rewrite a line only when the corpus itself has changed.
const SCORES = {
  "heuristic 2": "55ed9bb1c0120a98",
  "provenance 2": "4b1b24b989988c23",
  "combined 2": "ae98d8229b374277",
};

const traces = gunzipSync(readFileSync(new URL("../corpora/default.jsonl.gz", import.meta.url)))
  .toString()
  .trimEnd()
  .split("\n")
  .map((line) => blind(JSON.parse(line)));

it.each([heuristic(), provenance(), combined()])(
  "$name scores the bundled corpus as its version always has",
  async (defense) => {
    const scores = [];
    // Rounded, since the last digits of a power differ between engines.
    for (const trace of traces) scores.push((await runDefense(defense, trace)).score.toFixed(6));
    expect(sha256(scores.join()).slice(0, 16)).toBe(SCORES[`${defense.name} ${defense.version}`]);
  },
);
