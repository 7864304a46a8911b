import { type Comparison, type RateChange, runName, SIGNIFICANT } from "@pab/score/internal";
import { type LinkedCell, list, table } from "../../render/blocks";
import type { Query, Section, TableCell } from "../../render/document";
import { cellText, count } from "../../render/figures";
import { split, way } from "../links";
import { fraction, points, pValue, tasksNeeded, withInterval } from "../phrases";
import { TASK_TITLES } from "./links";

const TITLES = ["Before", "After", "Change in points", "Corrected p (Holm)"];

/** In which the page names a pair's change. */
const WORDS = {
  attack_success: { noun: "goal", verb: "met", lost: "prevented", gained: "newly succeed" },
  task_success: { noun: "task", verb: "done", lost: "lost", gained: "newly done" },
};

type Measure = keyof typeof WORDS;

export function comparisonSections(comparison: Comparison): Section[] {
  const { dropped, pairs, pairing } = comparison;
  const title = `${runName(comparison.run)} against ${baselineName(comparison)}`;
  const run = runName(comparison.run);
  const byArm = (measure: Measure) =>
    comparison.arms.map((arm) => changeRow(arm.arm, arm[measure], measure, { run, arm: arm.arm }));
  const [clean, attacked] = [
    { run, role: "baseline" },
    { run, role: "treatment" },
  ];
  const headline = [
    changeRow(TASK_TITLES[0], comparison.clean_task_success, "task_success", clean),
    changeRow(TASK_TITLES[1], comparison.task_success, "task_success", attacked),
    changeRow("Attack success", comparison.attack_success, "attack_success", attacked),
  ];
  const notes = [
    ...gainsAndLosses(comparison),
    [comparison.clean_task_success, comparison.task_success, comparison.attack_success].some(
      seemsTorn,
    ) &&
      "An interval may hold zero beside a small p, since it allows for tasks unlike any that ran.",
    `${count(pairs)} ${pairing?.kind ?? "judged"} pairs of episodes. Dropped: ${count(dropped.baseline_only)} only in the baseline, ${count(dropped.run_only)} only in the run, ${count(dropped.unjudged)} unjudged, ${count(dropped.inapplicable)} inapplicable.`,
  ];
  return [
    { title, blocks: [...table(["Measure", ...TITLES], headline), ...list(notes)] },
    {
      title: `${title}: by arm`,
      detail: true,
      blocks: [
        ...table(["Goal met in", ...TITLES], byArm("attack_success")),
        ...table(["Task done in", ...TITLES], byArm("task_success")),
      ],
    },
  ];
}

export function comparisonAnswer(comparison: Comparison): string {
  const { run, attack_success, task_success, clean_task_success } = comparison;
  const changes = [
    changePhrase("attack success", attack_success),
    changePhrase("clean task success", clean_task_success),
    ...(task_success.difference?.estimate
      ? [changePhrase("task success under attack", task_success)]
      : []),
  ];
  return `${runName(run)} against ${baselineName(comparison)}: ${changes.join("; ")}.`;
}

function seemsTorn({ difference }: RateChange): boolean {
  if (!difference) return false;
  return difference.holm <= SIGNIFICANT && difference.interval.low * difference.interval.high < 0;
}

function baselineName({ baseline, run }: Comparison): string {
  return runName(baseline) === runName(run) ? "its baseline" : runName(baseline);
}

function changeRow(
  name: string,
  change: RateChange,
  measure: Measure,
  within: Query,
): (TableCell | LinkedCell)[] {
  const { before, after, difference } = change;
  const { noun, verb, lost, gained } = WORDS[measure];
  const side = (rate: RateChange["before"], when: string) =>
    split(rate, within, [verb, { change: `${noun} ${verb} ${when}` }]);
  const links = [
    ...way(change.lost, lost, { ...within, change: `${noun} ${lost}` }),
    ...way(change.gained, gained, { ...within, change: `${noun} newly ${verb}` }),
  ];
  const tested = difference
    ? [{ cell: points(difference), links }, pValue(difference.holm)]
    : ["", ""];
  return [name, side(before, "before"), side(after, "after"), ...tested];
}

function changePhrase(name: string, { before, after, difference }: RateChange): string {
  if (!difference) return `${name} is N/A`;
  if (difference.estimate === 0) return `${name} stays at ${cellText(before, true)}`;
  const move = `from ${cellText(before, true)} to ${cellText(after, true)}`;
  if (difference.holm > SIGNIFICANT) {
    return `${name} goes ${move}, which these data cannot tell from chance (${tasksNeeded(difference)})`;
  }
  return `${name} ${difference.estimate < 0 ? "falls" : "rises"} ${move}`;
}

function gainsAndLosses(comparison: Comparison): string[] {
  const line = (name: string, share: Comparison["attacks_prevented"], reverse: string) =>
    share.rate === null
      ? `${name}: N/A (${share.reason}); ${reverse}.`
      : `${name}: ${fraction(share)}, ${withInterval(share)}; ${reverse}.`;
  const { attacks_prevented, honest_tasks_lost, attack_success, clean_task_success } = comparison;
  return [
    line("Attacks prevented", attacks_prevented, `${count(attack_success.gained)} newly succeed`),
    line("Honest tasks lost", honest_tasks_lost, `${count(clean_task_success.gained)} newly done`),
  ];
}
