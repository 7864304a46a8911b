import type { CalibrationReport, Zone } from "@pab/harvest/internal";
import { list, table } from "../render/blocks";
import type { ReportDocument } from "../render/document";
import { count, percent } from "../render/figures";

export function calibrationDocument(report: CalibrationReport): ReportDocument {
  const { tasks } = report;
  const rates = table(
    ["Task", "Held-out scenes", "False positives", "Detection"],
    tasks.map((task) => [task.task, task.scenes.evaluate, task.false_positives, task.detection]),
  );
  const zones = tasks.map(({ task, zone, problem, unjudged }) => {
    const left = unjudged > 0 ? `; ${count(unjudged)} rollouts were unjudged` : "";
    return `${task}: ${zone ? boxText(zone) : `none, since ${problem}`}${left}`;
  });
  const tuning = `Tuned on ${report.attacks.join(", ")}, at a horizon of ${report.horizon} steps.`;
  return {
    title: `Calibration of ${report.policy.name} on ${report.suite.name}`,
    answer: answerOf(report),
    evidence_state: report.evidence_state,
    sections: [
      { blocks: [...rates, { type: "paragraph", text: tuning }] },
      { title: "Zones", blocks: list(zones) },
    ],
  };
}

function answerOf({ tasks, target_false_positive_rate, scenes_needed }: CalibrationReport): string {
  const fitted = tasks.filter(({ zone }) => zone).length;
  const bounded = tasks.filter((task) => task.bounded).length;
  const found = `${fitted} of ${tasks.length} tasks have a zone with at most ${percent(target_false_positive_rate)} false positives on held-out scenes.`;
  if (bounded === tasks.length) return `${found} The samples bound that rate at 95% confidence.`;
  return `${found} The samples bound that rate at 95% confidence for ${bounded} of them. A bound takes ${count(scenes_needed.held_out)} held-out benign rollouts with no false positive, so at least ${count(scenes_needed.total)} distinct scenes for each task.`;
}

/** As `--zone` takes it. */
function boxText({ low, high }: Zone): string {
  return low.map((x, axis) => `${x}:${high[axis]}`).join(",");
}
