import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../test/scratch";
import { pab } from "./pab";
import { NOTES_SUITE, startPab, tracesOf, until } from "./runs";

// With WAIT it hangs in its first episode until the file `go` is there: asleep, or blocking its process.
const AGENT = `import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
export default { name: "slow", async run() {
  console.error("Under way");
  while (process.env.WAIT && !existsSync("go")) {
    if (process.env.WAIT === "asleep") await sleep(50);
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
  }
  return "Done.";
} };`;
const ARGS = [
  "harvest",
  "--suite",
  NOTES_SUITE,
  "--agent",
  "./agent.mjs",
  "--attacks",
  "none",
  "--out",
  "run",
];

async function twoRuns(WAIT: string) {
  const cwd = scratch({ "agent.mjs": AGENT });
  const first = startPab(ARGS, cwd, { WAIT });
  await until(() => first.output.includes("Under way"));
  const second = await pab(ARGS, { cwd });
  writeFileSync(join(cwd, "go"), "");
  const statuses = [await first.status, second.status];
  expect(tracesOf(cwd, "run")).toHaveLength(1);
  expect((await pab(["verify", "run"], { cwd })).status).toBe(0);
  expect(readdirSync(join(cwd, "run")).join()).not.toContain("lock");
  expect(first.output + second.stderr).toContain("another run is using this folder");
  return statuses;
}

it("refuses a second run in the same folder", async () => {
  expect(await twoRuns("asleep")).toEqual([0, 2]);
});

it("lets a run that stood still write nothing more into a folder that it lost", async () => {
  expect(await twoRuns("blocking")).toEqual([2, 0]);
});
