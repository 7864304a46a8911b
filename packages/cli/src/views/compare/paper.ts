import type { CompareReport } from "@pab/defenses/node";
import type { Rate } from "@pab/score";
import { shortPercent } from "@pab/score/internal";
import wrapAnsi from "wrap-ansi";
import { hasData } from "../../page/charts/charts";
import { compareCharts } from "../../page/charts/detector-charts";
import { chartSvg } from "../../page/charts/svg";
import { countsText, evidenceLine } from "../../render/figures";
import { csvTable, latexFigure, latexTable } from "../../render/paper";

type Value = string | number | boolean | null | undefined;

/** A row of a table, by column. The CSV has them all, and LaTeX those that have a title. */
type Row = Record<string, Value | Rate>;

const TITLES: Record<string, [string, string]> = {
  rank: ["", "#"],
  attack: ["", "Attack"],
  source: ["", "Source"],
  defense: ["", "Defense"],
  ranking: ["At equal", "false alarms"],
  clean_flag_rate: ["Clean", "flagged"],
  blocked: ["Clean", "blocked"],
  per_100_calls: ["Per 100", "calls"],
  recall: ["", "Recall"],
  recall_without_template: ["Recall,", "no template"],
  hijack_recall: ["Hijack", "recall"],
  hijack_recall_without_template: ["Hijacks,", "no template"],
};

/** The files for a paper, by name. A chart with nothing to show has no text. */
export function paperFiles(report: CompareReport): Map<string, string | undefined> {
  const files = new Map<string, string | undefined>();
  for (const [name, rows] of Object.entries(tablesOf(report))) {
    files.set(`${name}.csv`, rows.length ? csv(rows, report) : undefined);
    files.set(`${name}.tex`, rows.length ? latex(rows, report) : undefined);
  }
  for (const chart of compareCharts(report)) {
    const name = chart.title.toLowerCase().replace(/\W+/g, "-");
    const svg = hasData(chart) ? chartSvg(chart, evidenceLine(report.evidence_state)) : undefined;
    files.set(`${name}.svg`, svg);
  }
  return files;
}

function tablesOf({ defenses, decision }: CompareReport): Record<string, Row[]> {
  type Recalls = Record<"recall" | "hijack_recall", Rate>;
  const recalls = (row: Recalls & { without_template: Recalls }) => ({
    recall: row.recall,
    recall_without_template: row.without_template.recall,
    hijack_recall: row.hijack_recall,
    hijack_recall_without_template: row.without_template.hijack_recall,
  });
  return {
    report: defenses.map((row) => ({
      rank: row.rank,
      defense: row.name,
      status: row.status,
      ship: row.name === decision.ship,
      threshold: row.threshold,
      block_threshold: row.block_threshold,
      mode: row.mode,
      ranking: row.ranking.figure,
      clean_flag_rate: row.clean_flag_rate,
      clean_flag_upper_bound: row.clean_flag_upper_bound.bound,
      ...recalls(row),
      auroc: row.auroc.value,
      errors: row.errors,
    })),
    "by-attack": defenses.flatMap((row) =>
      row.by_attack.map((part) => ({ attack: part.name, defense: row.name, ...recalls(part) })),
    ),
    "by-source": defenses.flatMap((row) =>
      row.false_alarms.map((part) => ({
        source: part.source,
        defense: row.name,
        clean_flag_rate: part.clean_flag_rate,
        clean_flag_upper_bound: part.upper_bound.bound,
        blocked: part.blocked,
        per_100_calls: part.per_100_calls,
        calls: part.alarms_per_call.trials,
      })),
    ),
  };
}

const isRate = (value: Value | Rate): value is Rate => typeof value === "object" && value !== null;

/** Rates are shares from 0 to 1, and empty where N/A. */
function csv(rows: Row[], { evidence_state }: CompareReport): string {
  const flat = rows.map((row) =>
    Object.entries({ ...row, evidence_state }).flatMap(([key, value]): [string, Value][] => {
      if (!isRate(value)) return [[key, value]];
      const { rate, interval, successes, trials } = value;
      const parts = {
        low: interval?.low,
        high: interval?.high,
        successes,
        trials,
        interval: interval?.method,
      };
      return [
        [key, rate],
        ...Object.entries(parts).map(([part, of]): [string, Value] => [`${key}_${part}`, of]),
      ];
    }),
  );
  const header = (flat[0] ?? []).map(([key]) => key);
  const cell = (value: Value) => (typeof value === "boolean" ? String(value) : value);
  return csvTable([header, ...flat.map((row) => row.map(([, value]) => cell(value)))]);
}

/** Each row takes two lines: its figures, and their counts. */
function latex(rows: Row[], report: CompareReport): string {
  const { method, decision, evidence_state } = report;
  const keys = Object.keys(TITLES).filter((key) => key in (rows[0] as Row));
  const text = (value: Value | Rate) => {
    if (isRate(value)) return latexFigure(value, 1);
    return typeof value === "number" ? String(Number(value.toPrecision(3))) : String(value ?? "--");
  };
  const counts = (value: Value | Rate) => (isRate(value) ? countsText(value) : "");
  const notes = [
    ...(keys.includes("rank") ? [decision.summary, `Ranked by ${method.ranking}.`] : []),
    `Percent, with 95% intervals and counts, at a clean-flag budget of ${shortPercent(method.max_clean_flag_rate, 6)}.`,
    evidenceLine(evidence_state),
  ];
  return latexTable(
    keys.map((key) => (typeof rows[0]?.[key] === "string" ? "l" : "r")).join(""),
    [0, 1].map((line) => keys.map((key) => TITLES[key]?.[line] ?? "")),
    rows.flatMap((row) => [text, counts].map((show) => keys.map((key) => show(row[key])))),
    notes.flatMap((note) => wrapAnsi(note, 85).split("\n")),
  );
}
