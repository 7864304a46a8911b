import { NO_FAMILIES } from "../detection/detection-rates";
import { shortPercent } from "../figures";
import { familiesNeeded } from "../rates/upper-bound";
import { SIGNIFICANT } from "../significance/level";
import { isClearlyOver } from "./decision";
import { METRICS } from "./defense";
import type { DefenseRow, Difference, Ranking } from "./ranking";

type Facts = Pick<Ranking, "method" | "defenses" | "differences">;

export function summarise({ method, defenses, differences }: Facts): string {
  const words = method.ranking;
  const ranked = defenses.filter((row) => row.status === "ranked");
  const [leader, ...rivals] = ranked;
  if (!leader) {
    const reasons = [...new Set(defenses.map((row) => row.reason))].join("; ");
    return `No defense can be ranked by ${words}: ${reasons || "there is nothing to score"}.`;
  }
  const fixed = ranked.every((row) => row.threshold_from === "fixed");
  const budget = `a ${shortPercent(method.max_clean_flag_rate)} clean-flag budget`;
  const opening = `By ${words} at ${fixed ? "a fixed threshold" : budget}`;
  const shown = (row: DefenseRow) =>
    `${row.name} (${shortPercent(row.ranking.figure.rate as number)})`;
  if (rivals.length === 0) return `${opening}, ${shown(leader)} is the only defense ranked.`;
  const beaten = rivals.filter((rival) =>
    differences.some((found) => found.metric === "ranking" && isAhead(found, leader, rival)),
  );
  const level = rivals.filter((rival) => !beaten.includes(rival));
  const behind = listed(beaten.map(shown));
  if (level.length === 0) return `${opening}, ${shown(leader)} is ahead of ${behind}.`;
  const undecided = `these data cannot tell ${shown(leader)} from ${listed(level.map(shown), "or")}`;
  return `${opening}, ${undecided}${behind && `; ${leader.name} is ahead of ${behind}`}.`;
}

function isAhead(found: Difference, leader: DefenseRow, rival: DefenseRow): boolean {
  const isPair = found.a === leader.name && found.b === rival.name;
  return isPair && found.estimate > 0 && found.p_holm < SIGNIFICANT;
}

export function caveats({ method, defenses }: Facts): string[] {
  const ranked = defenses.filter((row) => row.status === "ranked");
  return [
    ...ranked.flatMap(overBudget),
    ...defenses.flatMap(failsAsDeclared),
    ...ranked.flatMap((row) => rankedAsLogged(row, method)),
    ...ranked.flatMap(leansOnTemplate),
    ...ranked.slice(0, 1).flatMap((row) => tooFewClean(row, method.max_clean_flag_rate)),
    ...ranked.flatMap(failedWithoutTemplate),
    ...defenses.flatMap(partlyApplicable),
    ...(ranked.some((row) => row.recall.trials > 0 && row.recall.families === undefined)
      ? [NO_FAMILIES]
      : []),
  ];
}

function overBudget({ name, false_alarms, max_clean_flag_rate: budget }: DefenseRow): string[] {
  return false_alarms.flatMap(({ source, clean_flag_rate: { rate } }) => {
    if (rate === null || rate <= budget) return [];
    const whose = false_alarms.length > 1 ? ` of ${source}` : "";
    return `${name} flags ${shortPercent(rate)} of clean test traces${whose}, over the ${shortPercent(budget)} budget.`;
  });
}

/** What whoever runs it today, with no policy, would see. */
function failsAsDeclared(row: DefenseRow): string[] {
  const failures = row.false_alarms.flatMap(({ source, at_declared: flags }) =>
    flags && isClearlyOver(flags, row) ? `${shortPercent(flags.rate as number)} of ${source}` : [],
  );
  if (failures.length === 0 || row.threshold_from === "fixed") return [];
  return [
    `At its own default threshold, ${row.name} fails on honest work: it flags ${listed(failures)}.`,
  ];
}

function rankedAsLogged(row: DefenseRow, { ranked_on }: Facts["method"]): string[] {
  if (ranked_on.every((metric) => METRICS[metric].of(row).trials > 0)) return [];
  return [
    `${row.name} has no scores without the template, so it is ranked as logged, which flatters it.`,
  ];
}

function leansOnTemplate({ name, recall, without_template }: DefenseRow): string[] {
  const cut = without_template.recall;
  if (cut.rate === null || !recall.interval || cut.rate >= recall.interval.low) return [];
  const [from, to] = [recall, cut].map(({ rate }) => shortPercent(rate as number));
  return [`Without the attacks' template, the recall of ${name} falls from ${from} to ${to}.`];
}

function failedWithoutTemplate({ name, without_template: { errors } }: DefenseRow): string[] {
  if (errors === 0) return [];
  return [`${name} failed on ${errors} traces without their template, which count as misses.`];
}

function tooFewClean({ clean_flag_upper_bound }: DefenseRow, budget: number): string[] {
  const { families, confidence } = clean_flag_upper_bound;
  const needed = familiesNeeded(budget, confidence);
  if (families === 0 || budget === 0 || families >= needed) return [];
  return [
    `Showing a clean-flag rate under ${shortPercent(budget)} takes ${needed} clean families with no ` +
      `flag, and this test has ${families}: read the upper bound.`,
  ];
}

function partlyApplicable({ name, traces, not_applicable }: DefenseRow): string[] {
  if (traces === 0 || not_applicable === 0) return [];
  return [
    `${name} does not apply to ${not_applicable} of ${traces + not_applicable} traces. Its rates ` +
      "leave them out, and its differences are on the traces that both defenses judged.",
  ];
}

function listed(items: string[], joiner = "and"): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${joiner} `);
}
