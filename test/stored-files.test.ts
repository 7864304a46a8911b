import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { pab } from "../packages/cli/test/pab";
import { scratch } from "./scratch";

// These files are what users stored. Fix the code, never the fixtures.
describe("files of format version 1", () => {
  const cwd = join(import.meta.dirname, "fixtures/format-1");
  async function json(line: string) {
    const { status, stdout, stderr } = await pab([...line.split(" "), "--json"], { cwd });
    expect(status, stderr + stdout).toBe(0);
    return JSON.parse(stdout);
  }

  test.each(["run", "robot-run"])("%s verifies, and gives its stored counts", async (run) => {
    await json(`verify ${run}`);
    const stored = JSON.parse(readFileSync(join(cwd, run, "report.json"), "utf8"));
    // Intervals and tests follow today's methods.
    const methods = ["interval", "intervals", "above_floor", "difference", "decision"];
    const counted = JSON.stringify(stored, (key, value) =>
      methods.includes(key) ? undefined : value,
    );
    expect(await json(`report ${run}`)).toMatchObject(JSON.parse(counted));
  });

  test("the corpus opens whole", async () => {
    const out = join(scratch(), "copy.jsonl");
    await json(`ingest corpus.jsonl.gz --out ${out}`);
    const records = (bytes: Buffer) =>
      String(bytes)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    expect(records(readFileSync(out))).toMatchObject(
      records(gunzipSync(readFileSync(join(cwd, "corpus.jsonl.gz")))),
    );
  });

  test.each([
    "compare compared/outcomes.jsonl --max-clean-flag-rate 0.3",
    "compare corpus.jsonl.gz --policy compared/policy.json",
  ])("%s gives the stored result", async (line) => {
    expect((await json(line)).defenses).toMatchObject([
      { name: "guard", threshold: 1, recall: { successes: 3, trials: 11 } },
    ]);
  });

  test("the calibration installs", async () => {
    const run = `harvest --suite reach --tasks red_kettle_past_blue_mug --attacks roleplay --out ${scratch()}`;
    const { runs } = await json(`${run} --calib calibration`);
    expect(runs[0].tasks[0].predicate.origin).toBe("calibrated");
  });
});
