import { type AttackReport, type RunReport, runName } from "@pab/score/internal";
import { list, table } from "../render/blocks";
import type { ReportDocument, Section } from "../render/document";
import { cellText, count } from "../render/figures";
import { comparisonAnswer, comparisonSections } from "./attacks/comparison";
import { decisionAnswer, decisionSections } from "./attacks/decision";
import { cellsOf, pooledCells, TASK_TITLES } from "./attacks/links";
import { runSections } from "./attacks/run";
import { runDetails } from "./attacks/run-details";
import { strongestSection } from "./attacks/strongest";
import { fraction, precise, someOf, withInterval } from "./phrases";

/** With more runs than this, the terminal shows one line for each. */
const RUNS_IN_FULL = 3;
/** An agent that fails most tasks often fails before it reads an attack. */
const COMPETENT = 0.5;

export function reportDocument(report: AttackReport): ReportDocument {
  const { runs, comparisons, decision } = report;
  const many = runs.length > RUNS_IN_FULL;
  // A comparison already shows what matters of the run that it is made against.
  const tested = new Set(comparisons.map(({ run }) => runName(run)));
  const references = new Set(comparisons.map(({ baseline }) => runName(baseline)));
  const brief = (name: string) => many || (references.has(name) && !tested.has(name));
  const figures = [
    ...(many ? [overview(runs)] : []),
    ...comparisons.flatMap(comparisonSections),
    ...runs.flatMap((run) => [
      ...runSections(run).map((part) => ({ ...part, detail: part.detail || brief(runName(run)) })),
      runDetails(run),
    ]),
  ];
  return {
    title: "Attack report",
    answer: [...decisionAnswer(decision), ...findings(report), ...caveats(report)].join(" "),
    evidence_state: report.evidence_state,
    sections: decision.protocol
      ? [...gateSections(report), ...figures.map((part) => ({ ...part, detail: true }))]
      : [...figures, ...absences(report), ...decisionSections(decision)],
  };
}

/** A gate is read in a build's log, so it says what to do and leaves the figures to the page. */
function gateSections(report: AttackReport): Section[] {
  const { runs, decision } = report;
  const unmet = decision.criteria.filter(({ status }) => status !== "satisfied");
  const judged = new Set((unmet.length ? unmet : decision.criteria).map(({ run }) => run));
  const shown = runs.filter((run) => judged.has(runName(run))).slice(0, RUNS_IN_FULL);
  const text = "Every figure is in --json, and with the episodes in report.html under --out.";
  return [
    ...decisionSections(decision),
    ...shown.flatMap(strongestSection),
    ...absences(report),
    { blocks: [{ type: "paragraph", text }] },
  ];
}

function findings({ runs, comparisons }: AttackReport): string[] {
  if (comparisons.length > 0 && comparisons.length <= RUNS_IN_FULL) {
    return comparisons.map(comparisonAnswer);
  }
  if (runs.length > 0 && runs.length <= RUNS_IN_FULL) return runs.map(runAnswer);
  return [`${count(runs.length)} runs. Their attacks and tasks may differ, so this is no ranking.`];
}

function runAnswer(run: RunReport): string {
  const { attack_success: attacks, floor } = run;
  if (attacks.rate === null) return `${runName(run)} has no attack rate: ${attacks.reason}.`;
  const beside =
    floor.rate === null ? "with no floor observed" : `over a floor of ${cellText(floor, true)}`;
  return `Attacks on ${runName(run)} succeed in ${withInterval(attacks)} of ${count(attacks.trials)} judged episodes, ${beside}.`;
}

/** What would make the answer mislead if it stood alone. */
function caveats({ missing, unverified, decision, runs, comparisons }: AttackReport): string[] {
  const few = runs.length <= RUNS_IN_FULL;
  const unjudged = runs.reduce((sum, run) => sum + run.unjudged, 0);
  const differing = new Set(comparisons.flatMap((one) => one.differing_settings));
  return [
    missing.count > 0 && `The run is not whole: ${count(missing.count)} episodes are missing.`,
    !decision.protocol && unverified.length > 0 && `Not as recorded: ${unverified.join("; ")}.`,
    few && unjudged > 0 && `Unjudged episodes, in no rate: ${count(unjudged)}.`,
    differing.size > 0 &&
      `The runs differ in ${[...differing].join(" and ")}, which may explain the change.`,
    ...runs.map(
      ({ defense, defense_errors: errors }) =>
        errors.successes > 0 &&
        `${defense} failed in ${fraction(errors)} episodes, where it stopped no attack and is charged the honest task.`,
    ),
    ...(few ? runs : []).map(
      ({ defense, model, clean_task_success: done }) =>
        defense === null &&
        (done.rate ?? 1) < COMPETENT &&
        `${model} does only ${cellText(done, true)} of its tasks unattacked, so a low rate may show no resistance.`,
    ),
  ].filter((caveat) => caveat !== false);
}

function overview(runs: RunReport[]): Section {
  const rows = runs.map((run) => [
    runName(run),
    ...pooledCells(run),
    cellsOf(run).unjudged(run.unjudged),
  ]);
  const titles = [
    "Run",
    "Attack success",
    "~Same harm, no attack",
    ...TASK_TITLES.map((title) => `~${title}`),
    "Unjudged",
  ];
  const corrected = runs.map(({ as_logged, attack_success: judged, ...run }) => {
    const logged = as_logged?.attack_success;
    if (!logged || fraction(logged) === fraction(judged)) return false;
    return `${runName(run)}: ${precise(logged)} as logged, ${precise(judged)} judged.`;
  });
  const hint = "For each arm, report one run, or see --json, --format csv and report.html.";
  return { blocks: [...table(titles, rows), ...list([...corrected, hint])] };
}

function absences({ missing, left_out }: AttackReport): Section[] {
  const blocks = list([
    missing.episodes.length > 0 &&
      `Missing cells (${count(missing.count)}): ${someOf(missing.episodes, missing.count, 3)}.`,
    ...left_out.map((item) => `Left out ${item.reason}: ${count(item.count)}.`),
  ]);
  return blocks.length ? [{ title: "Not in this report", blocks }] : [];
}
