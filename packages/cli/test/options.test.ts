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

test("a cap that nothing would keep is refused", async () => {
  const { status, stderr } = await run("scan - -d combined --max-tokens 10");
  expect([status, stderr]).toEqual([2, expect.stringContaining("--max-tokens applies only")]);
});

test.each([
  ["scan - --embed 5", "--embed"],
  ["scan - --base-url http://127.0.0.1:1", "--base-url"],
  ["scan - --dry-run --max-block-rate 0.1", "--max-block-rate"],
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
