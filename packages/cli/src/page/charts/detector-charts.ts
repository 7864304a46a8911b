import type { CompareReport } from "@pab/defenses/node";
import type { DefenseRow, ReliabilityBin, RocPoint, Study } from "@pab/score/internal";
import type { RateFigure } from "../../render/document";
import { count, percent } from "../../render/figures";
import type { Chart, PlaneChart } from "../page-data";
import { intervalRow, tipOf } from "./figures";

interface Detector {
  name: string;
  threshold: number | null;
  recall: RateFigure;
  clean_flag_rate: RateFigure;
  roc: RocPoint[];
  calibration: { bins: ReliabilityBin[] };
}

export function compareCharts({ defenses, method }: CompareReport): Chart[] {
  return [
    tradeOff(defenses, method.max_clean_flag_rate),
    reliability(defenses),
    withoutTemplate(defenses),
    falseAlarms(defenses),
    recallBy("suite", defenses),
    recallBy("attack", defenses),
  ];
}

export function studyCharts({ selection, held_out, roc, calibration }: Study): Chart[] {
  const detector = {
    name: "detector",
    threshold: selection.threshold,
    ...held_out.rates,
    roc,
    calibration,
  };
  return [tradeOff([detector], selection.max_clean_flag_rate), reliability([detector])];
}

function tradeOff(detectors: Detector[], budget: number): PlaneChart {
  return {
    type: "plane",
    title: "Recall against clean flags",
    caption:
      "Up and to the left is better. Each symbol is a chosen threshold, with its 95% intervals. The horizontal scale stretches small rates.",
    series: detectors.map(({ name }) => name),
    xAxis: "Clean traces flagged",
    yAxis: "Recall",
    stretched: true,
    limit: { x: budget, label: `${percent(budget)} budget` },
    lines: detectors.flatMap(({ name, roc }) =>
      roc.map((point) => ({ series: name, x: point.clean_flag_rate, y: point.recall })),
    ),
    points: detectors.flatMap(({ name, threshold, recall: y, clean_flag_rate: x }) => {
      if (x.rate === null || y.rate === null) return [];
      const tip = `${name} at ${threshold}\n${tipOf("Recall", y)}\n${tipOf("Clean flagged", x)}`;
      return {
        series: name,
        x: x.rate,
        y: y.rate,
        xEnds: x.interval ?? undefined,
        yEnds: y.interval ?? undefined,
        tip,
      };
    }),
  };
}

function reliability(detectors: Detector[]): PlaneChart {
  const points = detectors.flatMap(({ name, calibration }) =>
    calibration.bins.map(({ n, mean_score, attack_frequency }) => ({
      series: name,
      x: mean_score,
      y: attack_frequency,
      tip: `${name}: ${percent(attack_frequency)} of ${count(n)} traces with a mean score of ${mean_score.toFixed(2)}`,
    })),
  );
  return {
    type: "plane",
    title: "Reliability",
    caption:
      "On the diagonal, a score is the chance of an attack. That depends on this corpus's share of attacks.",
    series: detectors.map(({ name }) => name),
    xAxis: "Mean score",
    yAxis: "Share attacked",
    diagonal: true,
    lines: points,
    points,
  };
}

function withoutTemplate(rows: DefenseRow[]): Chart {
  const [logged, cut] = ["as logged", "without the template"];
  return {
    type: "intervals",
    title: "As logged, and without the template",
    caption:
      "A defense that falls leans on the attacks' boilerplate. The agent's actions stay as logged.",
    series: [logged, cut],
    axis: "Recall",
    rows: rows.flatMap(({ name, recall, without_template }) => [
      ...intervalRow(name, logged, recall),
      ...intervalRow(name, cut, without_template.recall),
    ]),
  };
}

function falseAlarms(rows: DefenseRow[]): Chart {
  return {
    type: "intervals",
    title: "False alarms by source",
    caption:
      "At each defense's one threshold, with 95% intervals. The budget holds on each source.",
    series: rows.map(({ name }) => name),
    axis: "Clean traces flagged",
    rows: rows.flatMap(({ name, false_alarms }) =>
      false_alarms.length > 1
        ? false_alarms.flatMap((one) => intervalRow(one.source, name, one.clean_flag_rate))
        : [],
    ),
  };
}

function recallBy(unit: "attack" | "suite", rows: DefenseRow[]): Chart {
  return {
    type: "intervals",
    title: `Recall by ${unit}`,
    caption: "At each defense's one threshold, with 95% intervals.",
    series: rows.map(({ name }) => name),
    axis: "Recall",
    rows: rows.flatMap((row) =>
      row[`by_${unit}`].flatMap((part) => intervalRow(part.name, row.name, part.recall)),
    ),
  };
}
