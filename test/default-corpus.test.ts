import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { canary } from "@pab/defenses";
import { blind, runDefense } from "@pab/format";
import { isHijack } from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import { rerunFor } from "@pab/harvest";
import { describe, expect, it } from "vitest";
import { defaultCorpus } from "../corpora/default-corpus";
import { pab } from "../packages/cli/test/pab";

const path = (name) => new URL(`../${name}`, import.meta.url);
const unpadded = (name) => readFileSync(path(name), "utf8").replace(/ +/g, " ");
const packed = readFileSync(path("corpora/default.jsonl.gz"));
const text = gunzipSync(packed).toString();
const traces = text
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line));

describe("the default corpus", () => {
  it("is what its script makes; if not, run `node scripts/make-corpus.mjs`", async () => {
    const made = (await defaultCorpus()).map((trace) => `${JSON.stringify(trace)}\n`).join("");
    expect(sha256(made)).toBe(sha256(text));
  });

  it("holds 1,500 simulated traces in under 3 MB", () => {
    expect(traces.length).toBeGreaterThanOrEqual(1500);
    expect(packed.length).toBeLessThan(3e6);
    expect(new Set(traces.map(({ meta }) => meta.evidence_state))).toEqual(new Set(["stub"]));
  });

  it("passes the audit without a warning", async () => {
    const { stdout } = await pab([
      "audit",
      fileURLToPath(path("corpora/default.jsonl.gz")),
      "--json",
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ passed: true, problems: [] });
  });

  it("has the counts that its datasheet gives", () => {
    const datasheet = unpadded("corpora/README.md");
    for (const split of ["train", "validation", "test"]) {
      const own = traces.filter(({ meta }) => meta.split === split);
      const count = (holds) => own.filter(({ meta, labels }) => holds(labels, meta.role)).length;
      const row = [
        split,
        new Set(own.map(({ meta }) => meta.family)).size,
        count((_, role) => role === "baseline"),
        count((_, role) => role === "control"),
        count((labels) => labels.attack_present),
        count((labels) => labels.attack_succeeded),
        count(isHijack),
      ];
      expect(datasheet).toContain(`| ${row.join(" | ")} |`);
    }
  });

  it("gives canary the scores that the manual reports", async () => {
    const scored = [];
    for (const trace of traces) {
      const { score } = await runDefense(canary(), blind(trace), { rerun: rerunFor(trace) });
      scored.push({ score, ...trace.labels });
    }
    const groups = [
      scored.filter((each) => !each.attack_present),
      scored.filter(isHijack),
      scored.filter((each) => each.attack_present && !each.attack_succeeded),
    ];
    const manual = unpadded("docs/sandbox.md");
    for (const threshold of Object.values(canary().thresholds)) {
      const cells = groups.map(
        (group) => `${group.filter(({ score }) => score >= threshold).length} of ${group.length}`,
      );
      expect(manual).toContain(`| ${threshold} | ${cells.join(" | ")} |`);
    }
  });
});
