import type { Thresholds } from "@pab/format/internal";
import { FLAGGED, HIJACK, SEEN } from "../detection/marks";
import { countFrom, flaggedFrom, marked, type Sample, subsample } from "../detection/sample";
import { type NoChoice, select, selectByClean } from "../detection/selection";
import { ThresholdRule, type Weights } from "../detection/threshold-rule";
import { blockThreshold } from "./blocking";
import { type DefenseScores, type Trial, type Versions, versionOf } from "./defense";
import { foldAt, inFolds, type Layout } from "./folds";
import type { BlockBasis } from "./ranking";

/** A flag threshold, and the one that a resample of the families that chose it would give. */
export interface Cut {
  flag: number;
  chooseAgain(weights: Weights): number;
  /** It lies just above the highest clean score, which no resample can pass. */
  isExtreme?: boolean;
}

interface Chosen extends Cut, Thresholds {
  basis: BlockBasis;
  limitedBy?: string;
}

/** A defense's thresholds at one budget. */
export interface Cuts {
  shipped: Chosen;
  /** Those at which each fold is judged. */
  byFold: Chosen[];
  /** The one at which it is ranked, where there are clean traces to judge. */
  matched: Cut | undefined;
}

/** How much recall a threshold's margin above the clean scores may cost. */
const MARGIN_COST = 0.05;

const isCostly = ({ score }: Sample, low: number, high: number) =>
  countFrom(score, low) - countFrom(score, high) > MARGIN_COST * score.length;

/** Sorts out each fold's rows once, and then gives the thresholds for any budget. */
export function cutsOf(defense: DefenseScores, trial: Trial, incomplete: boolean) {
  const { layout } = trial;
  const choosers = layout.folds.map((_, fold) => {
    const others = (sample: Sample) => inFolds(sample, layout, (own) => layout.chooses(fold, own));
    const { logged, withoutTemplate } = defense.judged;
    const from = { logged: others(logged), withoutTemplate: others(withoutTemplate) };
    // A fold that leaves out the only source of attacks still has clean traces to choose by.
    return chooserOf(defense, trial, { incomplete, from, choose: selectByClean });
  });
  const from = defense.choosing;
  const chooseShipped = chooserOf(defense, trial, { incomplete, from, choose: select });
  const judged = defense.rule;
  return (budget: number): Cuts | NoChoice => {
    const shipped = chooseShipped(budget);
    if ("reason" in shipped) return shipped;
    const byFold: Chosen[] = layout.folds.length > 0 ? [] : [shipped];
    for (const [fold, choose] of choosers.entries()) {
      const cut = choose(budget);
      if ("reason" in cut)
        return { ...cut, reason: `without ${layout.folds[fold]?.held_out}, ${cut.reason}` };
      byFold.push(cut);
    }
    // A fixed threshold is only ever raised, so that the ranking is of what was asked for.
    const match = (weights?: Weights) =>
      Math.max(judged.lowest(budget, weights), defense.fixed ?? Number.NEGATIVE_INFINITY);
    if (judged.sources.length === 0) return { shipped, byFold, matched: undefined };
    const flag = match();
    const isExtreme =
      flag !== defense.fixed && judged.limit(judged.sources.map(() => budget)).isExtreme;
    return { shipped, byFold, matched: { flag, chooseAgain: match, isExtreme } };
  };
}

function chooserOf(
  { fixed, thresholds: declared, knowsTraces }: DefenseScores,
  { rows, rankedOn, confidence }: Trial,
  { incomplete, from, choose }: { incomplete: boolean; from: Versions; choose: typeof select },
): (budget: number) => Chosen | NoChoice {
  const sample = from.logged;
  const answered = subsample(sample, (at) => Number.isFinite(sample.score[at]));
  const answeredRule = new ThresholdRule(answered, rows.source);
  const rule = answered === sample ? answeredRule : new ThresholdRule(sample, rows.source);
  const { block, basis } =
    declared && declared.flag === fixed
      ? { block: declared.block, basis: "declared" as const } // a frozen policy stays whole
      : blockThreshold(answeredRule, declared);
  const at = (flag: number, chooseAgain: Cut["chooseAgain"] = () => flag) => ({
    flag,
    block: Math.max(flag, block),
    basis,
    chooseAgain,
  });
  const cut = rankedOn.map(versionOf).includes("withoutTemplate")
    ? marked(from.withoutTemplate, SEEN)
    : undefined;
  const own = knowsTraces ? declared?.flag : undefined;
  const ranked = (own === undefined ? [] : rankedOn).map((metric) =>
    marked(from[versionOf(metric)], metric.includes("hijack") ? HIJACK : SEEN),
  );
  return (maxCleanFlagRate) => {
    if (fixed !== undefined) return at(fixed);
    const choice = choose(rule, { maxCleanFlagRate, confidence });
    if ("reason" in choice) {
      // Its failures alone may break the budget. Its figures should still show what they cost.
      if (!incomplete || choice.status !== "infeasible") return choice;
      const otherwise = choose(answeredRule, { maxCleanFlagRate, confidence });
      return at("reason" in otherwise ? rule.ceiling : otherwise.threshold);
    }
    const { allowances } = choice;
    const { name, isExtreme } = rule.limit(allowances);
    const lowest = rule.lowest(allowances);
    const attacks = cut && isCostly(cut, lowest, choice.threshold) ? cut : rule.attacks;
    // A resample that cannot meet the budget has nothing to ship, and so flags nothing.
    const raised = (weights?: Weights) =>
      rule.raise(rule.lowest(allowances, weights), weights, attacks) ?? Number.MAX_VALUE;
    const chosen = raised();
    // It stays at its own threshold, unless to go down would catch much more.
    const isHeld = own !== undefined && !ranked.some((some) => isCostly(some, chosen, own));
    const floor = isHeld ? own : Number.NEGATIVE_INFINITY;
    const again = (weights?: Weights) => Math.max(floor, raised(weights));
    return {
      ...at(Math.max(floor, chosen), again),
      isExtreme,
      limitedBy: rule.sources.length > 1 && chosen >= floor ? name : undefined,
    };
  };
}

/** Flags judged rows at their own fold's threshold. Only those between two thresholds need their fold. */
export function flagByFold(judged: Sample, layout: Layout, thresholds: number[]): Sample {
  const flagged = flaggedFrom(judged, Math.max(...thresholds));
  const { score, marks } = flagged;
  const end = countFrom(score, Math.min(...thresholds));
  for (let at = countFrom(score, Math.max(...thresholds)); at < end; at++) {
    const threshold = thresholds[foldAt(layout, judged, at)] as number;
    if ((score[at] as number) >= threshold) marks[at] = (marks[at] as number) | FLAGGED;
  }
  return flagged;
}

export function flagsOf(cuts: Cut[]): number[] {
  return cuts.map(({ flag }) => flag);
}

/** The thresholds at which each fold is ranked. */
export function rankingCuts({ byFold, matched }: Cuts): Cut[] {
  return byFold.map((cut) => matched ?? cut);
}
