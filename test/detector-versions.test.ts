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
  "provenance 3": "b56c6c22b5293413",
  "combined 3": "939481c0ae2af7cf",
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
