import { expect, test } from "vitest";
import { scratch } from "../../../test/scratch";
import { pab } from "./pab";

const run = (line: string) => pab(line.split(" "), { cwd: scratch(), input: "" });

test.each([
  "compare --policy a.json --policy b.json",
  "scan - --policy a.json --policy b.json",
  "harvest --agent scripted --agent openai:m",
  "harvest --pin-init-states 2 --no-pin-init-states",
  "report - --protocol a.yaml --protocol b.yaml",
  "study - --defense a --defense b",
  "ingest - --labels a.csv --labels b.csv",
])("%s is refused", async (line) => {
  const { status, stderr } = await run(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining("takes one value")]);
});

test.each([
  ["scan - -d combined --max-tokens 10", "--max-tokens"],
  ["compare --dry-run --min-recall 0.9", "--min-recall"],
])("%s is refused, since its user relies on %s", async (line, flag) => {
  const { status, stderr } = await run(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${flag} applies only`)]);
});

test.each([
  ["scan - --embed 5", "--embed"],
  ["scan - --base-url http://127.0.0.1:1", "--base-url"],
  ["ingest - --copies 2", "--copies"],
  ["harvest --dry-run --queue-name a", "--queue-name"],
  ["harvest --dry-run --timeout 3", "--timeout"],
])("%s says that %s has no effect", async (line, flag) => {
  expect((await run(line)).stderr).toContain(`${flag} has no effect`);
});

test("options that repeat, and a value given twice, pass without a word", async () => {
  const line =
    "harvest --dry-run --suite banking --suite office --seed 1 --seed 1 -d heuristic -d combined --timeout 3";
  expect(await run(line)).toMatchObject({ status: 0, stderr: "" });
});
