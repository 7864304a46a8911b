import type { CompareReport } from "@pab/defenses/node";
import type { AttackReport, Study } from "@pab/score/internal";
import type { Chart } from "../page-data";
import type { Publication } from "../publication";
import { attackCharts } from "./attack-charts";
import { compareCharts, studyCharts } from "./detector-charts";

const CHARTS: Partial<Record<Publication["kind"], (report: object) => Chart[]>> = {
  compare: (report) => compareCharts(report as CompareReport),
  study: (report) => studyCharts(report as Study),
  report: (report) => attackCharts(report as AttackReport),
};

/** The charts of a report that have something to show. */
export function chartsOf({ kind, report }: Publication): Chart[] {
  return (CHARTS[kind]?.(report) ?? []).filter(hasData);
}

export function hasData(chart: Chart): boolean {
  return (chart.type === "intervals" ? chart.rows : [...chart.points, ...chart.lines]).length > 0;
}
