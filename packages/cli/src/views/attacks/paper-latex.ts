import { type AttackReport, runName } from "@pab/score/internal";
import { evidenceLine } from "../../render/figures";
import { latexFigure, latexTable } from "../../render/paper";
import { paperRows } from "./paper-table";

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
