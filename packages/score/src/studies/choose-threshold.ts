import { InputError } from "@pab/format";
import { cleanFlagBound, detectionRates } from "../detection/detection-rates";
import { flaggedFrom, type Sample } from "../detection/sample";
import type { Scored } from "../detection/scored";
import { ScoredRows } from "../detection/scored-rows";
import { type Budget, checkBudget, DEFAULT_BUDGET, select } from "../detection/selection";
import { ThresholdRule } from "../detection/threshold-rule";
import type { Rate } from "../rates/rate";
import { familiesNeeded, type UpperBound } from "../rates/upper-bound";
import { checkOptions } from "./check-options";
import { type Clustering, clustering } from "./evaluate";

/** The rates are of the rows that chose the threshold, and so flatter it. Judge it on others. */
export interface ChosenThreshold extends Clustering {
  threshold: number;
  /** The lowest useful threshold, from `threshold` up, that flags none of the clean rows. */
  block_threshold: number;
  max_clean_flag_rate: number;
  confidence: number | null;
  recall: Rate;
  clean_flag_rate: Rate;
  clean_flag_upper_bound: UpperBound;
  /** How many clean families with no flag would bring that bound within the budget; null for 0. */
  clean_families_needed: number | null;
}

/**
 * The threshold with the highest recall within a clean-flag budget. If rows carry a split, only
 * the validation rows count. Throws an InputError where no threshold meets the budget.
 *
 * @example chooseThreshold(rows, { maxCleanFlagRate: 0.01, confidence: 0.95 }).threshold
 */
export function chooseThreshold(rows: Iterable<Scored>, budget: Budget = {}): ChosenThreshold {
  checkOptions(budget, ["maxCleanFlagRate", "confidence"]);
  return chooseOn(ScoredRows.from(rows).sample("validation"), budget);
}

export function chooseOn(validation: Sample, budget: Budget): ChosenThreshold {
  checkBudget(budget);
  const rule = new ThresholdRule(validation);
  const choice = select(rule, budget);
  if ("reason" in choice) {
    const fix =
      choice.status === "infeasible"
        ? "Raise the budget, or add clean families"
        : "Put both clean and attacked rows in the validation split";
    throw new InputError(choice.reason, { fix });
  }
  const { maxCleanFlagRate: limit = DEFAULT_BUDGET, confidence = null } = budget;
  const flagged = flaggedFrom(validation, choice.threshold);
  const { recall, clean_flag_rate } = detectionRates(flagged);
  const bound = cleanFlagBound(flagged, budget.confidence);
  return {
    threshold: choice.threshold,
    block_threshold: Math.max(choice.threshold, rule.sparingAll()),
    max_clean_flag_rate: limit,
    confidence,
    recall,
    clean_flag_rate,
    clean_flag_upper_bound: bound,
    clean_families_needed: limit === 0 ? null : familiesNeeded(limit, bound.confidence),
    ...clustering(validation),
  };
}
