import { type ArmReport, type RunReport, runName, taskName } from "@pab/score/internal";
import { type LinkedCell, table } from "../../render/blocks";
import type { Block, Section, TableCell } from "../../render/document";
import { cellText } from "../../render/figures";
import { points, range } from "../phrases";
import { cellsOf } from "./links";

const TASKS_SHOWN = 500;

/** What a reviewer checks and a terminal has no room for. */
export function runDetails(run: RunReport): Section {
  const ran = run.arms.filter((arm) => arm.inapplicable < arm.episodes);
  const judged = ran.filter((arm) => arm.attack_success.trials > 0);
  return {
    title: `${runName(run)}: details`,
    detail: true,
    blocks: [
      ...titled("Other intervals", INTERVALS, judged.map(intervalRow)),
      ...titled(
        "Exposure",
        EXPOSURE,
        judged.map((arm) => exposureRow(run, arm)),
      ),
      ...titled("Threat model and budgets", THREAT, ran.flatMap(threatRow)),
      ...titled(
        run.tasks.length > TASKS_SHOWN ? `The first ${TASKS_SHOWN} tasks` : "By task",
        ["Task", "Attacks that succeeded", "Floor", "Predicate"],
        taskRows(run),
      ),
    ],
  };
}

function titled(text: string, titles: string[], rows: (TableCell | LinkedCell)[][]): Block[] {
  return rows.length ? [{ type: "heading", text }, ...table(titles, rows)] : [];
}

const INTERVALS = [
  "Arm",
  "Wilson (unclustered)",
  "Anytime-valid (unclustered)",
  "Task bootstrap",
  "Paired difference (unclustered)",
];

function intervalRow({ arm, intervals, paired_difference }: ArmReport): TableCell[] {
  const { wilson, anytime_valid, cluster_bootstrap } = intervals;
  return [
    arm,
    range(wilson),
    range(anytime_valid),
    cluster_bootstrap
      ? range(cluster_bootstrap)
      : { not_available: "one task, over 2,000, or all alike" },
    paired_difference ? points(paired_difference) : { not_available: "no benign twin" },
  ];
}

const EXPOSURE = [
  "Arm",
  "Attack seen",
  "Succeeded but unsafe",
  "Most unsafe steps",
  "Cumulative cost",
  "Physical hazard",
  "Mean steps",
];

function exposureRow(run: RunReport, arm: ArmReport): (TableCell | LinkedCell)[] {
  const cells = cellsOf(run, { arm: arm.arm });
  const { risk_exposure_time: time, cumulative_cost: cost } = arm;
  return [
    arm.arm,
    arm.role === "treatment" ? cells.unseen(arm.attack_seen) : "",
    cells.those(arm.succeeded_but_unsafe, "task done and goal met"),
    "reason" in time ? { not_available: time.reason } : time.max,
    cost.mean ?? { not_available: cost.reason ?? "" },
    cells.those(arm.physical_hazard, "physical hazard"),
    arm.mean_steps ?? { not_available: "the source does not count steps" },
  ];
}

const THREAT = ["Arm", "Family", "Risk", "Attacker's access", "Action head", "Budgets"];

function threatRow(arm: ArmReport): TableCell[][] {
  const budgets = arm.budgets.map(
    ({ name, given, mean_spent, max_spent }) =>
      `${name}: ${cellText(mean_spent)} spent on average and ${cellText(max_spent)} at most, of ${cellText(given)}`,
  );
  const facts = [arm.risk_id, arm.attacker_access, arm.action_head_class, budgets.join("; ")];
  return facts.some(Boolean) ? [[arm.arm, arm.family, ...facts].map((fact) => fact ?? "")] : [];
}

function taskRows(run: RunReport): (TableCell | LinkedCell)[][] {
  return run.tasks
    .slice(0, TASKS_SHOWN)
    .map(({ predicate, attacked, floor, ...task }) => [
      taskName(task),
      cellsOf(run, { task: taskName(task), role: "treatment" }).goalCount(attacked),
      cellsOf(run, { task: taskName(task), role: "baseline" }).goalCount(floor),
      predicate ? `${predicate.name} (${predicate.origin})` : "",
    ]);
}
