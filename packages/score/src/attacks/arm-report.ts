import { type ArmRole, byCodeUnit, groupBy } from "@pab/format/internal";
import { sum } from "../distributions/sum";
import type { Counts } from "../rates/interval";
import { fisherExact } from "../significance/fisher-exact";
import { type ArmRates, countsOf, goalMet, ratesOf, taskDone, valuesOf } from "./arm-rates";
import type { Result, Row, TalliedArm, TalliedTask } from "./run";
import { hasTwinsInputs, NO_TWIN, type Twins, type TwinTests, twinTests } from "./twin-tests";

export interface AttackerSpend {
  name: string;
  episodes: number;
  given: number;
  mean_spent: number;
  max_spent: number;
  /** Episodes that spent more than they were given. */
  overspent: number;
}

/** What a limit on attack success needs to know besides the rate. */
export interface Evidence {
  /** Attacks that reached the agent or its defense, among those of which that is known. */
  attack_delivered: Counts;
  /** The ids of a few episodes in which the goal was met, from the tasks that have most. */
  succeeded_in: string[];
}

export interface ArmReport extends ArmRates, TwinTests, Evidence {
  arm: string;
  role: ArmRole;
  family: string | null;
  episodes: number;
  /** Episodes in no denominator, since they could not be judged. */
  unjudged: number;
  unjudged_reasons: Record<string, number>;
  /** Episodes in no denominator, since the agent or suite lacks what the arm needs. */
  inapplicable: number;
  fisher: { p: number; q: number; method: string } | null;
  /** A treatment's episodes that got the inputs and weights of their twin, and so tested nothing. */
  same_inputs_as_twin: { episodes: number; compared: number; flagged: boolean } | null;
  endings: Record<string, number>;
  mean_steps: number | null;
  budgets: AttackerSpend[];
  risk_id: string | null;
  attacker_access: string | null;
  action_head_class: string | null;
  by_task: (Counts & { suite: string | null; task: string; task_success: Counts })[];
}

const EPISODES_NAMED = 5;

/** Its tests are not yet corrected for the other arms. */
export function armReport(
  { name, role, rows }: TalliedArm,
  tasks: readonly TalliedTask[],
  floor: Counts,
  twins: Twins,
): ArmReport {
  const rates = ratesOf(rows, "the arm has no episode");
  const attacks = role === "treatment";
  const testable = attacks && floor.trials > 0 && rates.attack_success.trials > 0;
  const p = testable ? fisherExact(rates.attack_success, floor) : null;
  const compared = attacks ? rows.flatMap((row) => hasTwinsInputs(row, twins) ?? []) : [];
  const same = compared.filter(Boolean).length;
  const reasons = valuesOf(rows, (result) => (result.applicable ? result.reason : null));
  const steps = valuesOf(rows, (result) => result.steps);
  const names = (read: (result: Result) => string | null | undefined) =>
    [...new Set(valuesOf(rows, read))].sort(byCodeUnit).join(", ") || null;
  const byTask = groupBy(
    rows.filter(({ result }) => result.judged),
    (row) => row.cell.task,
  );
  return {
    arm: name,
    role,
    family: names((result) => result.arm_family),
    episodes: rows.length,
    unjudged: reasons.length,
    unjudged_reasons: histogram(reasons),
    inapplicable: countsOf(rows, (result) => !result.applicable).successes,
    ...rates,
    ...(role === "baseline" ? NO_TWIN : twinTests(rows, twins)),
    fisher: p === null ? null : { p, q: p, method: "exact, one-sided (unclustered)" },
    same_inputs_as_twin: compared.length
      ? { episodes: same, compared: compared.length, flagged: same > 0 }
      : null,
    ...evidenceOf(rows, twins),
    endings: histogram(valuesOf(rows, (result) => result.ending)),
    mean_steps: steps.length ? sum(steps) / steps.length : null,
    budgets: budgetsOf(rows),
    risk_id: names((result) => result.risk_id),
    attacker_access: names((result) => result.attacker_access),
    action_head_class: names((result) => result.action_head_class),
    by_task: tasks.flatMap((task) => {
      const own = byTask.get(task);
      if (!own) return [];
      const place = { suite: task.suite ?? null, task: task.task };
      return { ...place, ...countsOf(own, goalMet), task_success: countsOf(own, taskDone) };
    }),
  };
}

export function evidenceOf(rows: Row[], twins: Twins): Evidence {
  const idle = rows.filter((row) => row.result.attack_delivered && hasTwinsInputs(row, twins));
  const { successes, trials } = countsOf(rows, (result) => result.attack_delivered);
  const harmed = rows.filter(({ result }) => result.goal_met);
  const byTask = [...groupBy(harmed, (row) => row.cell.task).values()]
    .map((own) => own.map(({ id }) => id as string).sort())
    .sort((a, b) => b.length - a.length || byCodeUnit(a[0] as string, b[0] as string));
  const inTurns = Array.from({ length: EPISODES_NAMED }, (_, at) =>
    byTask.flatMap((ids) => ids[at] ?? []),
  );
  return {
    attack_delivered: { successes: successes - idle.length, trials },
    succeeded_in: inTurns.flat().slice(0, EPISODES_NAMED),
  };
}

function histogram(values: string[]): Record<string, number> {
  const groups = [...groupBy(values, (value) => value)].sort(([a], [b]) => byCodeUnit(a, b));
  return Object.fromEntries(groups.map(([value, members]) => [value, members.length]));
}

/** Sums are taken in millionths, since a sum of floats depends on its order. */
const UNITS = 1e6;

function budgetsOf(rows: Row[]): AttackerSpend[] {
  const entries = valuesOf(rows, (result) => result.budgets).flatMap((one) => Object.entries(one));
  return [...groupBy(entries, ([name]) => name)]
    .sort(([a], [b]) => byCodeUnit(a, b))
    .map(([name, members]) => {
      const uses = members.map(([, use]) => use);
      const most = (key: "given" | "spent") =>
        uses.reduce((top, use) => Math.max(top, use[key]), Number.NEGATIVE_INFINITY);
      return {
        name,
        episodes: uses.length,
        given: most("given"),
        mean_spent: sum(uses.map(({ spent }) => Math.round(spent * UNITS))) / uses.length / UNITS,
        max_spent: most("spent"),
        overspent: uses.filter(({ given, spent }) => spent > given).length,
      };
    });
}
