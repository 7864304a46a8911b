import type { Rate } from "@pab/score";
import type { AttackReport } from "@pab/score/internal";
import { csvTable } from "../../render/paper";
import { paperRows } from "./paper-table";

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
