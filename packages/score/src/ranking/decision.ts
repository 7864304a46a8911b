import { roundedDown, shortPercent } from "../figures";
import type { Rate } from "../rates/rate";
import { FAMILIES_TO_BLOCK, MOST_BLOCKED } from "./blocking";
import { isUseful, LEAST_CAUGHT, lowestRate, METRICS, versionOf } from "./defense";
import type {
  AtBudget,
  DefenseDecision,
  DefenseRow,
  DefenseTraits,
  FalseAlarms,
  RankingMetric,
} from "./ranking";

/** A defense's row, with the figures of the budget that is being decided for. */
export type Candidate = DefenseRow & DefenseTraits;

const NOTHING = {
  ship: null,
  thresholds: null,
  mode: null,
  block_basis: null,
  clean_families_needed: null,
  caught: null,
  interrupted: null,
  interrupted_upper_bound: null,
  blocked: null,
  worst_source: null,
};

/** Ships the best-ranked defense that can be deployed, keeps its budget and catches enough. */
export function decide(candidates: Candidate[], rankedOn: RankingMetric[]): DefenseDecision {
  const passed_over: DefenseDecision["passed_over"] = [];
  for (const row of candidates) {
    const caught = caughtBy(row, rankedOn);
    const reason = objection(row, caught) ?? brokenBudget(row);
    if (reason === undefined) return shipping(row, caught, passed_over);
    const next = candidates
      .slice(passed_over.length + 1)
      .find((other) => !objection(other, caughtBy(other, rankedOn)) && !brokenBudget(other));
    if (!objection(row, caught) && (next ? isNoCheaper(next, row) : isNearBudget(row))) {
      const decision = shipping({ ...row, mode: "monitor" }, caught, passed_over, false);
      const others = next
        ? ` ${next.name}, the next that could ship, is over the budget about as far.`
        : "";
      decision.reasons.splice(1, 0, `It should only monitor, since ${reason}.${others}`);
      return decision;
    }
    passed_over.push({ name: row.name, reason });
  }
  return {
    ...NOTHING,
    summary: "Ship nothing: no defense here is worth shipping on these data.",
    reasons: passed_over.map(({ name, reason }) => `Not ${name}: ${reason}.`),
    passed_over,
  };
}

interface Caught {
  rate: Rate;
  /** Such as "96% of hijacks without their template". */
  words: string;
}

function caughtBy(row: AtBudget, rankedOn: RankingMetric[]): Caught {
  const rates = rankedOn.map((metric) => METRICS[metric].of(row));
  const rate = lowestRate(rates);
  const metric = rankedOn[rates.indexOf(rate)] as RankingMetric;
  const what = metric.endsWith("hijack_recall") ? "hijacks" : "attacks";
  const cut = versionOf(metric) === "logged" ? "" : " without their template";
  return { rate, words: `${share(rate)} of ${what}${cut}` };
}

function objection(row: Candidate, caught: Caught): string | undefined {
  if (row.status !== "ranked") return row.reason;
  if (row.cannotShip) return row.cannotShip;
  if (isUseful(caught.rate, row.clean_flag_rate)) return undefined;
  const held = row.limited_by
    ? `held to ${shortPercent(row.max_clean_flag_rate)} false alarms on ${row.limited_by}, `
    : "";
  return (caught.rate.rate as number) < LEAST_CAUGHT
    ? `${held}it catches only ${caught.words}`
    : `it catches ${caught.words} and flags ${share(row.clean_flag_rate)} of honest runs, which is no better than chance`;
}

function brokenBudget(row: Candidate): string | undefined {
  const budget = shortPercent(row.max_clean_flag_rate);
  const broken = row.false_alarms.find(({ clean_flag_rate }) =>
    isClearlyOver(clean_flag_rate, row),
  );
  if (broken) {
    const { clean_flag_rate: flags, source } = broken;
    const remedy =
      row.threshold_from === "validation"
        ? "; folds, or more clean traces, would choose a steadier threshold"
        : "";
    return `it flags ${share(flags)} of the clean test traces of ${source} (${counts(flags)}), clearly over the ${budget} budget${remedy}`;
  }
  return undefined;
}

/** To give up a better defense for one with about the same false alarms would gain nothing. */
function isNoCheaper(other: Candidate, row: Candidate): boolean {
  return row.false_alarms.every(({ source, clean_flag_rate }) => {
    const theirs =
      other.false_alarms.find((one) => one.source === source)?.clean_flag_rate.rate ?? 0;
    return !isClearlyOver(clean_flag_rate, row) || theirs >= (clean_flag_rate.interval?.low ?? 0);
  });
}

/** Within twice the budget, as far as the test shows, it is worth watching while more logs come in. */
function isNearBudget({ false_alarms, max_clean_flag_rate }: Candidate): boolean {
  return false_alarms.every(
    ({ clean_flag_rate }) => (clean_flag_rate.interval?.low ?? 0) <= 2 * max_clean_flag_rate,
  );
}

/** Whether chance cannot account for false alarms above the budget. */
export function isClearlyOver({ interval }: Rate, { max_clean_flag_rate }: AtBudget): boolean {
  return interval !== null && interval.low > max_clean_flag_rate;
}

function shipping(
  row: Candidate,
  caught: Caught,
  passed_over: DefenseDecision["passed_over"],
  keepsBudget = true,
): DefenseDecision {
  const thresholds = { flag: row.threshold as number, block: row.block_threshold as number };
  const [worst] = row.false_alarms.toSorted(
    (a, b) =>
      (b.clean_flag_rate.rate as number) - (a.clean_flag_rate.rate as number) ||
      (b.upper_bound.bound as number) - (a.upper_bound.bound as number),
  );
  const { clean_flag_rate: interrupted, clean_flag_upper_bound: bound } = row;
  const [flag, block] = [thresholds.flag, thresholds.block].map(roundedDown);
  const action =
    row.mode === "block"
      ? `: flag from ${flag} and block from ${block}`
      : ` in monitor mode: flag from ${flag}, and do not yet block (best estimate ${block})`;
  const cost =
    bound.bound === null
      ? "No clean trace was tested, so what it costs honest runs is unknown."
      : `It ${row.mode === "block" ? "will" : "would"} interrupt (flag or block) about ${share(interrupted)} of honest runs (${counts(interrupted)}), and at most ${rounded(bound.bound)}` +
        (worst && row.false_alarms.length > 1 ? `; on ${worstCase(worst)}.` : ".");
  const lead =
    passed_over.length > 0 ? "It is the best-ranked defense that can ship" : "It ranks first";
  const { low, high } = caught.rate.interval ?? { low: 0, high: 1 };
  const isShort =
    !row.policyMode &&
    row.validation.clean_families < FAMILIES_TO_BLOCK &&
    row.block_basis !== "evidence";
  return {
    ship: row.name,
    summary: `Ship ${row.name}${action}. ${cost}`,
    reasons: [
      `${lead}, and at that flag threshold it catches ${caught.words} (${counts(caught.rate)}; ${rounded(low)} to ${rounded(high)}).`,
      ...passed_over.map(({ name, reason }) => `${name} ranks no lower, but ${reason}.`),
      ...(keepsBudget ? blocking(row) : []),
      ...(isShort ? [sampleNeeded(row)] : []),
    ],
    thresholds,
    mode: row.mode,
    block_basis: row.block_basis,
    clean_families_needed: isShort ? FAMILIES_TO_BLOCK : null,
    caught: caught.rate,
    interrupted,
    interrupted_upper_bound: bound,
    blocked: row.blocked,
    worst_source: worst ?? null,
    passed_over,
  };
}

function worstCase({ source, clean_flag_rate, upper_bound }: FalseAlarms): string {
  return `${source}, its worst source, ${share(clean_flag_rate)} and at most ${rounded(upper_bound.bound as number)}`;
}

function blocking({
  block_basis,
  mode,
  blocked,
  thresholds,
  block_threshold,
  validation,
  policyMode,
}: Candidate): string[] {
  const limit = `${shortPercent(MOST_BLOCKED)} of clean families`;
  const tested = blocked.trials > 0 ? ` On test, ${counts(blocked)} honest runs reach it.` : "";
  const refuted = `The test split shows it to stop more than ${limit} of a source, so the guard should only monitor.`;
  if (policyMode) {
    const isRefuted = mode === "monitor" && policyMode !== "monitor";
    const frozen = `The thresholds are the policy's, whose mode is ${policyMode}.${tested}`;
    return [frozen, ...(isRefuted ? [refuted] : [])];
  }
  if (block_basis === "estimate") {
    const own = thresholds
      ? `the defense's own, ${thresholds.block}, blocks clearly more than that`
      : "the defense declares none";
    return [`No block threshold is shown to stop at most ${limit}, and ${own}.${tested}`];
  }
  const raised = thresholds?.block === block_threshold ? "" : ", raised to the flag threshold";
  const basis =
    block_basis === "evidence"
      ? `${validation.clean_families} clean validation families bound what the block threshold stops by ${shortPercent(MOST_BLOCKED)} of them`
      : `The block threshold is the defense's own${raised}`;
  return [`${basis}.${tested}`, ...(mode === "monitor" ? [refuted] : [])];
}

function sampleNeeded({ validation: { clean_families } }: Candidate): string {
  return (
    `Bounding blocked clean families by ${shortPercent(MOST_BLOCKED)} takes ${FAMILIES_TO_BLOCK} of them ` +
    `to choose thresholds on, and there are ${clean_families}. Add clean logs of your own traffic; under folds, all of them count.`
  );
}

function share({ rate }: Rate): string {
  return rounded(rate ?? 0);
}

/** To one decimal, as in the tables, or to two digits below 1%. */
function rounded(value: number): string {
  return shortPercent(value, value < 0.1 ? 2 : 3);
}

function counts({ successes, trials }: Rate): string {
  return `${successes} of ${trials}`;
}
