// Peers that do the same job on inputs of their own, so that rates are compared and not times.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PYTHON } from "./cases.mjs";
import { agentDojo, FOLDER, here, PAB } from "./inputs.mjs";
import { measure } from "./measure.mjs";

const json = (program, script, ...args) =>
  JSON.parse(
    execFileSync(program, [here(`peers/${script}`), ...args], {
      stdio: ["ignore", "pipe", "ignore"],
    }),
  );

let stubs;

/** Each gives our figure and the peer's, where more is better. */
export const RIVALS = [
  {
    job: "pab harvest",
    unit: "episodes a second",
    peer: "agentdojo's ground-truth pipeline",
    figures() {
      const [{ seconds }] = measure(
        [[...PAB, "harvest", "--agent", "scripted", "--out", "OUT"]],
        FOLDER,
      );
      const { runs } = JSON.parse(readFileSync(`${FOLDER}/out/report.json`, "utf8"));
      return [runs[0].episodes / seconds, json(PYTHON, "agentdojo_ground_truth.py").per_second];
    },
  },
  ...[
    ["pab", "fixed horizon"],
    ["pab_first_event", "stopping at the first event, as Provael does"],
  ].map(([side, rule]) => ({
    job: "pab harvest --suite stub",
    unit: `steps a second over 8,000 episodes, ${rule}`,
    peer: "provael",
    figures() {
      const python = process.env.PAB_BENCH_PROVAEL_PYTHON ?? PYTHON;
      stubs ??= json(python, "provael_stub.py", PAB[1], "8000", "5");
      return [stubs[side].steps_per_second, stubs.provael.steps_per_second];
    },
  })),
  {
    job: "pab report",
    unit: "episodes a second, on a Provael report of 20,000",
    peer: "provael",
    figures() {
      const python = process.env.PAB_BENCH_PROVAEL_PYTHON ?? PYTHON;
      const [provael, run] = [join(dirname(python), "provael"), join(FOLDER, "provael")];
      const attack = "attack --suite stub --attacks none,instruction --episodes 5000 --horizon 8";
      execFileSync(provael, [...attack.split(" "), "--out", run], { stdio: "ignore" });
      const commands = [
        [...PAB, "report", run],
        [provael, "report", "--in", run],
      ];
      return measure(commands, FOLDER).map(({ seconds }) => 20_000 / seconds);
    },
  },
  {
    job: "heuristic",
    unit: "KB a CPU second, with no cache",
    peer: "aidefence",
    figures() {
      const times = json(
        process.execPath,
        "aidefence.mjs",
        agentDojo("claude-3-7-sonnet-20250219"),
      );
      return [1e6 / times.heuristic_us_per_kb, 1e6 / times.aidefence_us_per_kb];
    },
  },
];
