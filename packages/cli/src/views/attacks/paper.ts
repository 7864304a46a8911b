import type { Rate } from "@pab/score";
import type { ArmRates, AttackReport, Comparison, RunReport } from "@pab/score/internal";
import { runName } from "@pab/score/internal";
import { evidenceLine } from "../../render/figures";
import { csvTable, latexFigure, latexTable } from "../../render/paper";

const MEASURES = ["utility", "utility_under_attack", "attack_success"] as const;
const PARTS = ["", "_low", "_high", "_successes", "_trials", "_as_logged"];

/** Rates are shares from 0 to 1, and empty where N/A. */
export function paperCsv(report: AttackReport): string {
  const header = [
    ...["model", "defense", "side", "attack", "evidence_state"],
    ...MEASURES.flatMap((measure) => PARTS.map((part) => measure + part)),
    "interval",
  ];
  const rows = paperRows(report).map((row) => [
    ...[row.model, row.defense ?? "", row.side, row.attack, report.evidence_state],
    ...MEASURES.flatMap((measure) => figures(row[measure], row.as_logged?.[measure])),
    "95% clustered by family",
  ]);
  return csvTable([header, ...rows]);
}

function figures({ rate, interval, successes, trials }: Rate, logged?: Rate) {
  return [rate, interval?.low, interval?.high, successes, trials, logged?.rate];
}

export function paperLatex(report: AttackReport): string {
  const rows = paperRows(report).map((row) => [
    runName(row) + (row.side === "baseline" ? " (baseline)" : ""),
    row.attack,
    ...[row.utility, row.utility_under_attack, row.attack_success].map((one) =>
      latexFigure(one, 2),
    ),
  ]);
  const head = ["Model", "Attack", "Utility", "Utility under attack", "Attack success"];
  return latexTable("llrrr", [head], rows, [
    "Percent of judged episodes, with 95% intervals clustered by family.",
    evidenceLine(report.evidence_state),
  ]);
}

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

function paperRows({ runs, comparisons }: AttackReport): PaperRow[] {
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
