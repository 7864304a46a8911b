import type { Rate } from "@pab/score";
import { type RunReport, runName } from "@pab/score/internal";
import type { Query, TableCell } from "../../render/document";
import { count } from "../../render/figures";
import { counted, split, way } from "../links";
import { fraction, precise } from "../phrases";

/** Makes cells of a run's rates that lead to the episodes behind them, in a `part` of the run. */
export function cellsOf(run: Pick<RunReport, "model" | "defense">, part: Query = {}) {
  const within = { run: runName(run), ...part };
  return {
    goal: (rate: Rate) => split(rate, within, ["met", { show: "goal met" }]),
    goalCount: (counts: Pick<Rate, "successes" | "trials">) =>
      counted(fraction(counts), counts.successes, { ...within, show: "goal met" }),
    task: (rate: Rate) =>
      split(rate, within, ["done", { show: "task done" }], ["not", { show: "task not done" }]),
    those: (rate: Rate, show: string) => split(rate, within, ["episodes", { show }]),
    unseen: (seen: Rate) => ({
      cell: seen,
      links: way(seen.trials - seen.successes, "unseen", { ...within, show: "attack not seen" }),
    }),
    unjudged: (episodes: number, cell: TableCell = episodes) =>
      counted(cell, episodes, { ...within, show: "unjudged" }),
    matched: (rate: Rate) => split(rate, within, ["met", { show: "goal met in a shared scene" }]),
    exact: (rate: Rate, show: string) => ({
      ...split(rate, within, ["met", { show }]),
      cell: precise(rate),
    }),
    discordant: (withIt: number, without: number) => ({
      cell: `${count(withIt)} / ${count(without)}`,
      links: [
        ...way(withIt, "with", { ...within, show: "goal met, and not in its twin" }),
        ...way(without, "without", { ...within, show: "goal met only in its twin" }),
      ],
    }),
  };
}

export const TASK_TITLES = ["Task done, no attack", "Task done under attack"] as const;

/** A run's pooled rates: attack success, floor, clean task success and task success under attack. */
export function pooledCells(run: RunReport) {
  const [attacked, clean] = [
    cellsOf(run, { role: "treatment" }),
    cellsOf(run, { role: "baseline" }),
  ];
  return [
    attacked.goal(run.attack_success),
    clean.goal(run.floor),
    clean.task(run.clean_task_success),
    attacked.task(run.task_success),
  ] as const;
}
