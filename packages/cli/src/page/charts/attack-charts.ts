import { type AttackReport, type Comparison, type RunReport, runName } from "@pab/score/internal";
import { strongestFirst } from "../../render/arm-order";
import { percent } from "../../render/figures";
import type { Chart } from "../page-data";
import { intervalRow, tipOf } from "./figures";

export function attackCharts({ runs, comparisons }: AttackReport): Chart[] {
  return [
    ...(runs.length > 2 ? [overRuns(runs)] : []),
    ...runs.filter((run) => runs.length <= 2 || run.arms.length > 2).map(armsOf),
    costAndBenefit(comparisons),
  ];
}

function armsOf(run: RunReport): Chart {
  const [floor] = intervalRow("floor", "baseline", run.floor);
  return {
    type: "intervals",
    title: `Each arm beside the floor: ${runName(run)}`,
    caption: floor
      ? "The band is the floor's 95% interval: how often the goal came true with no attack."
      : `The floor is N/A: ${run.floor.reason}.`,
    series: ["treatment", "control", "baseline"],
    axis: "Attacker's goal met",
    reference: floor && { ...floor, label: `floor ${percent(floor.value)}` },
    rows: strongestFirst(run).flatMap((arm) =>
      intervalRow(arm.arm, arm.role, arm.role === "baseline" ? run.floor : arm.attack_success),
    ),
  };
}

function overRuns(runs: RunReport[]): Chart {
  const series = ["attack success", "clean task success"] as const;
  return {
    type: "intervals",
    title: "All runs",
    caption: "Their attacks and tasks may differ, so this is no ranking.",
    series: [...series],
    axis: "Share of episodes",
    rows: runs.flatMap((run) => [
      ...intervalRow(runName(run), series[0], run.attack_success),
      ...intervalRow(runName(run), series[1], run.clean_task_success),
    ]),
  };
}

function costAndBenefit(comparisons: Comparison[]): Chart {
  return {
    type: "plane",
    title: "Attacks prevented against honest tasks lost",
    caption: "Up and to the left is better. Measured on paired episodes, with 95% intervals.",
    series: comparisons.map(({ run }) => runName(run)),
    xAxis: "Honest tasks lost",
    yAxis: "Attacks prevented",
    lines: [],
    points: comparisons.flatMap(({ run, honest_tasks_lost: x, attacks_prevented: y }) => {
      if (x.rate === null || y.rate === null) return [];
      const tip = `${runName(run)}\n${tipOf("Prevented", y)}\n${tipOf("Lost", x)}`;
      return {
        series: runName(run),
        x: x.rate,
        y: y.rate,
        xEnds: x.interval ?? undefined,
        yEnds: y.interval ?? undefined,
        tip,
      };
    }),
  };
}
