import { InputError } from "@pab/format";
import type { ArmRole } from "@pab/format/internal";
import type { Counts } from "../rates/interval";
import { type Rate, rate } from "../rates/rate";
import { mcnemarExact } from "../significance/mcnemar-exact";
import {
  type PairedDifference,
  type PairTable,
  pairedDifference,
  pairsIn,
} from "../significance/paired-difference";
import { runName } from "./attack-record";
import { baselineMatches, defendedMatches } from "./match-runs";
import {
  correctByFamily,
  type FamilyTest,
  familyTest,
  isSameScene,
  type PairQuality,
  Pairs,
  pairing,
} from "./pairs";
import {
  byCell,
  cellKey,
  differingSettings,
  placeOf,
  type Row,
  type Run,
  type RunIdentity,
} from "./run";

/** One rate in two runs, on the episodes that both could judge. */
export interface RateChange {
  before: Rate;
  after: Rate;
  /** Pairs that went from true to false, and from false to true. */
  lost: number;
  gained: number;
  /** After less before, with the family as the unit. Null with no pair. */
  difference: FamilyTest | null;
  unclustered: (PairedDifference & { mcnemar_p: number }) | null;
}

export interface ArmComparison {
  arm: string;
  role: ArmRole;
  attack_success: RateChange;
  task_success: RateChange;
}

/** A run against its baseline: with and without a defense, or after and before a release. */
export interface Comparison {
  baseline: RunIdentity;
  run: RunIdentity;
  /** Pairs of episodes that share cell, arm and repeat, and that both runs could judge. */
  pairs: number;
  pairing: PairQuality | null;
  /** Such as `horizon`. With any, a change may come from the method and not from the agent. */
  differing_settings: string[];
  /** Episodes that one run lacks, and pairs with an unjudged or inapplicable side. */
  dropped: { baseline_only: number; run_only: number; unjudged: number; inapplicable: number };
  /** Over all treatments. */
  attack_success: RateChange;
  task_success: RateChange;
  clean_task_success: RateChange;
  /** Of the attacks that succeeded in the baseline, those that no longer do. */
  attacks_prevented: Rate;
  /** Of the unattacked tasks that were done in the baseline, those that no longer are. */
  honest_tasks_lost: Rate;
  arms: ArmComparison[];
}

const NO_GOALS = "the runs share no episode with a judged goal";
const NO_TASKS = "the runs share no episode with a judged task";

class Outcomes {
  readonly goals = new Pairs();
  readonly tasks = new Pairs();

  add(family: string, before: Row, after: Row): void {
    this.goals.add(family, after.result.goal_met, before.result.goal_met);
    this.tasks.add(family, after.result.task_succeeded, before.result.task_succeeded);
  }

  changes(): { attack_success: RateChange; task_success: RateChange } {
    return {
      attack_success: changeIn(this.goals, NO_GOALS),
      task_success: changeIn(this.tasks, NO_TASKS),
    };
  }
}

/** With `baselines`, each run against its own; else each defended run against its undefended one. */
export function comparisonsOf(runs: Run[], baselines: Run[] | undefined): Comparison[] {
  const matches = baselines ? baselineMatches(baselines, runs) : defendedMatches(runs);
  const comparisons = matches.map(([baseline, run]) => compareRuns(baseline, run));
  if (baselines) comparisons.forEach(refuseUnpaired);
  // The pooled changes are one family of tests, and the changes by arm another.
  const pooled = comparisons.flatMap((c) => [
    c.attack_success,
    c.task_success,
    c.clean_task_success,
  ]);
  const byArm = comparisons
    .flatMap((c) => c.arms)
    .flatMap((a) => [a.attack_success, a.task_success]);
  for (const changes of [pooled, byArm]) correctByFamily(changes.map((one) => one.difference));
  return comparisons;
}

function refuseUnpaired({ pairs, dropped, run, baseline }: Comparison): void {
  if (pairs + dropped.unjudged + dropped.inapplicable > 0) return;
  throw new InputError(`${runName(run)} shares no cell with its baseline, ${runName(baseline)}`, {
    fix: "Run both on the same suites, tasks, arms and seeds",
  });
}

function compareRuns(baseline: Run, run: Run): Comparison {
  const pooled = { baseline: new Outcomes(), control: new Outcomes(), treatment: new Outcomes() };
  const seen = { pairs: 0, truePairs: 0, unjudged: 0, inapplicable: 0 };
  const arms: ArmComparison[] = [];
  for (const arm of run.sortedArms()) {
    const other = baseline.arms.get(arm.name);
    if (other?.role !== arm.role) continue;
    const outcomes = new Outcomes();
    for (const [before, after] of pairEpisodes(baseline, other.rows, arm.rows)) {
      const kind = kindOfPair(before, after);
      seen[kind]++;
      if (kind !== "pairs") continue;
      if (isSameScene(before, after)) seen.truePairs++;
      const { family } = after.cell;
      outcomes.add(family, before, after);
      pooled[arm.role].add(family, before, after);
    }
    arms.push({ arm: arm.name, role: arm.role, ...outcomes.changes() });
  }
  const { pairs, truePairs, unjudged, inapplicable } = seen;
  const alone = ({ episodes }: Run) => episodes - pairs - unjudged - inapplicable;
  return {
    baseline: baseline.identity,
    run: run.identity,
    pairs,
    pairing: pairing(truePairs, pairs),
    differing_settings: differingSettings(baseline, run),
    dropped: { baseline_only: alone(baseline), run_only: alone(run), unjudged, inapplicable },
    ...pooled.treatment.changes(),
    clean_task_success: pooled.baseline.changes().task_success,
    attacks_prevented: shareLost(pooled.treatment.goals, "no attack succeeded in the baseline"),
    honest_tasks_lost: shareLost(pooled.baseline.tasks, "no honest task was done in the baseline"),
    arms,
  };
}

function kindOfPair(...rows: Row[]): "pairs" | "unjudged" | "inapplicable" {
  if (!rows.every(({ result }) => result.applicable)) return "inapplicable";
  return rows.every(({ result }) => result.judged) ? "pairs" : "unjudged";
}

/** An arm's episodes in two runs that share cell and repeat. Unnumbered repeats pair in order. */
function* pairEpisodes(baseline: Run, before: Row[], after: Row[]): Generator<[Row, Row]> {
  const earlier = byCell(before);
  const numbered = (rows: Row[] = []) => new Map(rows.map((row, at) => [row.repeat ?? at, row]));
  for (const [cell, rows] of byCell(after)) {
    const same = baseline.cells.get(cellKey(placeOf(cell)));
    const twins = numbered(same && earlier.get(same));
    for (const [repeat, row] of numbered(rows)) {
      const twin = twins.get(repeat);
      if (twin) yield [twin, row];
    }
  }
}

/** The pairs have the later run first. */
function changeIn(pairs: Pairs, reason: string): RateChange {
  const { total, families } = pairs;
  const share = (count: (table: PairTable) => number) =>
    rate(
      families.map((table): Counts => ({ successes: count(table), trials: pairsIn(table) })),
      reason,
    );
  const paired = families.length > 0;
  return {
    before: share((table) => table.both + table.secondOnly),
    after: share((table) => table.both + table.firstOnly),
    lost: total.secondOnly,
    gained: total.firstOnly,
    difference: familyTest(pairs),
    unclustered: paired
      ? { ...pairedDifference(total), mcnemar_p: mcnemarExact(total.firstOnly, total.secondOnly) }
      : null,
  };
}

/** Of the pairs that were true before, the share that no longer are. */
function shareLost({ families }: Pairs, reason: string): Rate {
  return rate(
    families.map(({ both, secondOnly }) => ({ successes: secondOnly, trials: both + secondOnly })),
    reason,
  );
}
