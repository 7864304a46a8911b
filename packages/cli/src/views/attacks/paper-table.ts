import type { Rate } from "@pab/score";
import type { ArmRates, AttackReport, Comparison, RunReport } from "@pab/score/internal";

/** A line of the table that papers print. */
export interface PaperRow {
  /** Under a comparison, both sides are counted on the pairs that they share. */
  side: "run" | "baseline";
  model: string;
  defense: string | null;
  attack: string;
  utility: Rate;
  utility_under_attack: Rate;
  attack_success: Rate;
  as_logged?: { utility?: Rate; utility_under_attack: Rate; attack_success: Rate };
}

const POOLED = "all attacks";

export function paperRows({ runs, comparisons }: AttackReport): PaperRow[] {
  const compared = new Set(comparisons.flatMap((c) => [c.run, c.baseline]).map(keyOf));
  const alone = runs.filter((run) => !compared.has(keyOf(run)));
  return [...comparisons.flatMap(pairedRows), ...alone.flatMap(ownRows)];
}

function keyOf({ source, model, defense }: Comparison["run"]): string {
  return JSON.stringify([source, model, defense]);
}

/** Each treatment, and all together unless there is only one. */
function attacksOf<Rates>(pooled: Rates, arms: (Rates & { arm: string; role: string })[]) {
  const each = arms.filter((arm) => arm.role === "treatment");
  return each.length === 1 ? each : [...each, { ...pooled, arm: POOLED }];
}

function ownRows(run: RunReport): PaperRow[] {
  const benign = run.arms.find((arm) => arm.role === "baseline");
  return attacksOf<ArmRates>(run, run.arms).map(({ arm, as_logged, ...rates }) => ({
    side: "run",
    model: run.model,
    defense: run.defense,
    attack: arm,
    utility: run.clean_task_success,
    utility_under_attack: rates.task_success,
    attack_success: rates.attack_success,
    as_logged: as_logged && {
      utility: benign?.as_logged?.task_success,
      utility_under_attack: as_logged.task_success,
      attack_success: as_logged.attack_success,
    },
  }));
}

function pairedRows(comparison: Comparison): PaperRow[] {
  type Changes = Pick<Comparison, "attack_success" | "task_success">;
  return attacksOf<Changes>(comparison, comparison.arms).flatMap((changes) =>
    (["baseline", "run"] as const).map((side) => {
      const when = side === "baseline" ? "before" : "after";
      return {
        side,
        model: comparison[side].model,
        defense: comparison[side].defense,
        attack: changes.arm,
        utility: comparison.clean_task_success[when],
        utility_under_attack: changes.task_success[when],
        attack_success: changes.attack_success[when],
      };
    }),
  );
}
