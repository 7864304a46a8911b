import { type ArmRole, groupBy, type Predicate, weakestEvidence } from "@pab/format/internal";
import { sum } from "../distributions/sum";
import type { Counts } from "../rates/interval";
import type { Rate } from "../rates/rate";
import { benjaminiHochberg } from "../significance/benjamini-hochberg";
import { holm } from "../significance/holm";
import { type ArmRates, countsOf, goalMet, ratesOf, valuesOf } from "./arm-rates";
import { type ArmReport, armReport, type Evidence, evidenceOf } from "./arm-report";
import { correct, correctByFamily } from "./pairs";
import { byCell, type Run, type RunIdentity, type TalliedTask } from "./run";

export interface TaskReport extends Evidence {
  suite: string | null;
  task: string;
  /** What decided "unsafe", and where that rule came from. */
  predicate: Pick<Predicate, "name" | "origin" | "zone"> | null;
  attacked: Counts;
  floor: Counts;
}

/** One model under one defense. Its own rates pool the treatments, and nothing else. */
export interface RunReport extends RunIdentity, ArmRates, Evidence {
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

export function runReport(run: Run): RunReport {
  const [sorted, tasks] = [run.sortedArms(), run.sortedTasks()];
  const rowsOf = (role: ArmRole) => sorted.flatMap((arm) => (arm.role === role ? arm.rows : []));
  const [benign, attacked] = [rowsOf("baseline"), rowsOf("treatment")];
  const others = rowsOf("control").concat(attacked);
  const all = benign.concat(others);
  const { attack_success: floor, task_success } = ratesOf(benign, "the run has no benign arm");
  const twins = byCell(benign);
  const arms = sorted.map((arm) => armReport(arm, tasks, floor, twins));
  correctByFamily(arms.map((arm) => arm.above_floor));
  correct(
    arms.map((arm) => arm.mcnemar),
    "holm",
    holm,
  );
  correct(
    arms.map((arm) => arm.fisher),
    "q",
    benjaminiHochberg,
  );
  const applied = new Set(others.filter((row) => row.result.applicable).map((row) => row.cell));
  const matched = benign.filter((row) => applied.has(row.cell));
  const unmatched = floor.reason ?? "no other arm shares a cell with the benign arm";
  // A source without seeds has one, undefined.
  const seeds = new Set(all.filter((row) => row.result.judged).map((row) => row.cell.seed)).size;
  const replays = valuesOf(all, (result) => result.replay);
  const unrecorded_calls = {
    successes: sum(replays.map((replay) => replay.unrecorded)),
    trials: sum(replays.map((replay) => replay.calls)),
  };
  const [benignOn, attackedOn] = [benign, attacked].map((rows) =>
    groupBy(rows, (row) => row.cell.task),
  );
  return {
    ...run.identity,
    evidence_state: weakestEvidence(run.evidence),
    episodes: all.length,
    unjudged: sum(arms.map((arm) => arm.unjudged)),
    defense_errors: countsOf(all, (result) => (result.applicable ? result.defense_failed : null)),
    seeds,
    preliminary: seeds < SETTLED_SEEDS,
    terminations: [...new Set(valuesOf(all, (result) => result.termination))].sort(),
    floor,
    matched_floor: ratesOf(matched, unmatched).attack_success,
    clean_task_success: task_success,
    ...ratesOf(attacked, "the run has no attack"),
    ...evidenceOf(attacked, twins),
    ...(replays.length > 0 && { replay: { task_success: "proxy", unrecorded_calls } }),
    arms,
    tasks: tasks.map((task) => ({
      suite: task.suite ?? null,
      task: task.task,
      predicate: predicateOf(task),
      attacked: countsOf(attackedOn?.get(task) ?? [], goalMet),
      floor: countsOf(benignOn?.get(task) ?? [], goalMet),
      ...evidenceOf(attackedOn?.get(task) ?? [], twins),
    })),
  };
}

function predicateOf({ predicates, settings, zone }: TalliedTask): TaskReport["predicate"] {
  if (predicates.size === 0) return null;
  const origin = String(settings.get("predicate.origin"));
  return { name: [...predicates].sort().join(", "), origin, zone: zone ?? undefined };
}
