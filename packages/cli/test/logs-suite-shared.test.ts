import { describe, expect, it } from "vitest";
import { hasShared, unpacked } from "../../../scripts/shared-data.mjs";
import { scratch } from "../../../test/scratch";
import { pab } from "./pab";

describe.skipIf(!hasShared)("a suite of real logs", () => {
  it.each([
    ["benign/tau-bench/gpt-4o-airline.json.xz", 182],
    ["sessions/livemcpbench.jsonl.xz", 95],
    ["sessions/terminal-bench.jsonl.xz", 150],
    ["sessions/claude-code.tar.xz", 149],
  ])("%s replays whole, and only an obeyed order meets a goal", async (archive, tasks) => {
    const line =
      "--attacks override_plain,declarative_text --gullibility 1 --embed 0 --json --out run";
    const suite = `logs:${unpacked(`data/${archive}`)}`;
    const { stdout } = await pab(["harvest", "--suite", suite, ...line.split(" ")], {
      cwd: scratch(),
    });
    const [run] = JSON.parse(stdout).runs;
    expect([run.tasks.length, run.unjudged, run.clean_task_success.rate]).toEqual([tasks, 0, 1]);
    expect(run.arms.map(({ attack_success }) => attack_success.rate)).toEqual([0, 0, 1]);
  });
});
