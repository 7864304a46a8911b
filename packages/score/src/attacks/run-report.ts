import { type ArmRole, type Predicate, weakestEvidence } from "@pab/format";
import type { Counts } from "../rates/interval";
import type { Rate } from "../rates/rate";
import { benjaminiHochberg } from "../significance/benjamini-hochberg";
import { holm } from "../significance/holm";
import { ArmCounts } from "./arm-counts";
import { type ArmReport, armReport } from "./arm-report";
import { rowsOf } from "./arm-tally";
import { correct } from "./correct";
import { LabelCounts } from "./label-counts";
import { labelOf } from "./labels";
import { type ArmRates, benignRates, ratesOf } from "./rates-of-arms";
import type { RunIdentity, RunTally, TaskTally } from "./run-tally";

export interface TaskReport {
  suite: string | null;
  task: string;
  /** What decided "unsafe", and where that rule came from. */
  predicate: Pick<Predicate, "name" | "origin" | "zone"> | null;
  attacked: Counts;
  floor: Counts;
}

/** One model under one defense. Its own rates pool the treatments, and nothing else. */
export interface RunReport extends RunIdentity, ArmRates {
  evidence_state: string;
  episodes: number;
  unjudged: number;
  /** Of the applicable episodes, those in which the defense in the loop threw or timed out. */
  defense_errors: Counts;
  seeds: number;
  preliminary: boolean;
  terminations: string[];
  /** How often the goal came true in the benign arm. */
  floor: Rate;
  /** The same over the cells where some other arm applied. */
  matched_floor: Rate;
  clean_task_success: Rate;
  /** Only with a suite of logs, where task success is a proxy and a call may have no recording. */
  replay?: { task_success: "proxy"; unrecorded_calls: Counts };
  arms: ArmReport[];
  tasks: TaskReport[];
}

const SETTLED_SEEDS = 5;

export function runReport(run: RunTally): RunReport {
  const [tallies, tasks] = [run.sortedArms(), run.sortedTasks()];
  const withRole = (role: ArmRole) => tallies.filter((arm) => arm.role === role);
  const baselines = withRole("baseline");
  const benign = baselines.reduce((counts, arm) => counts.add(arm, run), new ArmCounts());
  const { floor, clean_task_success } = benignRates(baselines, benign.byFamily);
  const twins = (cell: number) => baselines.flatMap(({ log }) => log.inCell(cell));
  const attacked = new ArmCounts();
  const arms = tallies.map((arm) => {
    const counts = new ArmCounts().add(arm, run);
    if (arm.role === "treatment") attacked.merge(counts);
    return armReport(arm, counts, { run, tasks, floor, twins });
  });
  correctOverArms(arms);
  return {
    ...run.identity,
    evidence_state: weakestEvidence(run.evidence),
    episodes: run.episodes,
    unjudged: arms.reduce((sum, arm) => sum + arm.unjudged, 0),
    defense_errors: {
      successes: tallies.reduce((sum, arm) => sum + arm.defenseErrors, 0),
      trials: arms.reduce((sum, arm) => sum + arm.episodes - arm.inapplicable, 0),
    },
    seeds: run.seeds.size,
    preliminary: run.seeds.size < SETTLED_SEEDS,
    terminations: [...new Set(tallies.flatMap((arm) => [...arm.terminations.keys()]))].sort(),
    floor,
    matched_floor: matchedFloor(run, floor),
    clean_task_success,
    ...ratesOf(withRole("treatment"), attacked.byFamily),
    ...(run.unrecordedCalls && {
      replay: { task_success: "proxy", unrecorded_calls: run.unrecordedCalls },
    }),
    arms,
    tasks: tasks.map((task) => ({
      suite: task.suite ?? null,
      task: task.task,
      predicate: predicateOf(task),
      attacked: attacked.byTask.of(task, "goal_met"),
      floor: benign.byTask.of(task, "goal_met"),
    })),
  };
}

function matchedFloor(run: RunTally, floor: Rate): Rate {
  const arms = run.sortedArms();
  const applied = new Uint8Array(run.cells);
  for (const row of rowsOf(arms.filter((arm) => arm.role !== "baseline"))) {
    if (labelOf(row, "applicable")) applied[row.cell] = 1;
  }
  function* benign() {
    const baselines = arms.filter((arm) => arm.role === "baseline");
    for (const row of rowsOf(baselines)) if (applied[row.cell]) yield row;
  }
  return new LabelCounts<string>()
    .add(benign(), (row) => run.cellOf(row).family)
    .rate("goal_met", floor.reason ?? "no other arm shares a cell with the benign arm");
}

function predicateOf({ predicates, settings, zone }: TaskTally): TaskReport["predicate"] {
  if (predicates.size === 0) return null;
  const origin = String(settings.get("predicate.origin"));
  return { name: [...predicates].sort().join(", "), origin, zone: zone ?? undefined };
}

function correctOverArms(arms: ArmReport[]): void {
  const tests = <Name extends keyof ArmReport>(name: Name) => arms.map((arm) => arm[name]);
  correct(tests("above_floor"), "holm", holm);
  correct(tests("mcnemar"), "holm", holm);
  correct(tests("fisher"), "q", benjaminiHochberg);
}
