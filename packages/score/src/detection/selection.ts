import { InputError } from "@pab/format";
import { shortPercent } from "../figures";
import { familiesNeeded, isBoundedBy } from "../rates/upper-bound";
import { CLEAN } from "./marks";
import { countFrom, type Sample } from "./sample";
import { sumsOf, tally } from "./tally";
import type { CleanSource, ThresholdRule } from "./threshold-rule";

export interface Budget {
  /** The share of clean traces that may be flagged. Default 0.05. */
  maxCleanFlagRate?: number;
  /** Hold the upper bound at this confidence to the budget, and not only the observed rate. */
  confidence?: number;
}

export const DEFAULT_BUDGET = 0.05;

export interface Choice {
  threshold: number;
  /** The observed clean-flag rate that each source was allowed: the budget, or less under a confidence. */
  allowances: number[];
}

export interface NoChoice {
  status: "no_threshold" | "infeasible";
  reason: string;
}

export function checkBudget({ maxCleanFlagRate = DEFAULT_BUDGET, confidence }: Budget): void {
  if (!(maxCleanFlagRate >= 0 && maxCleanFlagRate <= 1)) {
    throw new InputError(`the clean-flag budget ${maxCleanFlagRate} is not from 0 to 1`, {
      fix: "Give a share, such as 0.05",
    });
  }
  if (confidence !== undefined && !(confidence >= 0.5 && confidence < 1)) {
    throw new InputError(`the confidence ${confidence} is not from 0.5 to below 1`, {
      fix: "Give a level, such as 0.95",
    });
  }
}

export function select(rule: ThresholdRule, budget: Budget): Choice | NoChoice {
  const lacksAttacks = rule.sources.length > 0 && rule.attacks.row.length === 0;
  return lacksAttacks ? lacking("attacks that the agent saw") : selectByClean(rule, budget);
}

/** Where the rule has no attacks, this takes the lowest threshold within the budget. */
export function selectByClean(rule: ThresholdRule, budget: Budget): Choice | NoChoice {
  const { maxCleanFlagRate: limit = DEFAULT_BUDGET, confidence } = budget;
  const { sources } = rule;
  if (sources.length === 0) return lacking("clean traces");
  const of = ({ name }: CleanSource) => (sources.length > 1 ? ` of ${name}` : "");
  const allowances: number[] = [];
  for (const source of sources) {
    const allowance = confidence ? confidentAllowance(source.rows, limit, confidence) : limit;
    if (allowance === null)
      return infeasible(tooFewFamilies(source.rows, limit, confidence as number, of(source)));
    allowances.push(allowance);
  }
  const threshold = rule.raise(rule.lowest(allowances));
  if (threshold !== null) return { threshold, allowances };
  const limiting = rule.limit(allowances);
  const least = `${countFrom(limiting.rows.score, rule.ceiling)} of ${limiting.rows.row.length}`;
  const at = confidence ? ` at ${shortPercent(confidence)} confidence` : "";
  return infeasible(
    `no threshold meets the clean-flag budget of ${shortPercent(limit)}${at}: ` +
      `the strictest still flags ${least} clean validation traces${of(limiting)}`,
  );
}

/**
 * The highest observed rate whose bound meets the limit. Thresholds are tried from the strictest
 * and the first that fails ends the search, so trying many costs none of the confidence.
 */
function confidentAllowance(clean: Sample, limit: number, confidence: number): number | null {
  const { successes, trials } = tally(clean, CLEAN, 0);
  const sums = sumsOf({ successes, trials });
  let allowance: number | null = null;
  for (let at = 0; isBoundedBy(limit, sums, confidence); ) {
    allowance = at / sums.trials;
    if (at === sums.trials) break;
    for (const end = countFrom(clean.score, clean.score[at] as number); at < end; at++) {
      const family = clean.family[at] as number;
      const before = successes[family] as number;
      sums.addSuccesses(1, { successes: before, trials: trials[family] as number });
      successes[family] = before + 1;
    }
  }
  return allowance;
}

function tooFewFamilies(clean: Sample, limit: number, confidence: number, whose: string): string {
  if (limit === 0) return "no number of clean families can bound the clean-flag rate by 0%";
  const sums = sumsOf(tally(clean, CLEAN, 0));
  const [families, worth] = [sums.clusters, Math.floor(sums.worth)];
  return (
    `bounding the clean-flag rate by ${shortPercent(limit)} at ${shortPercent(confidence)} confidence takes ` +
    `${familiesNeeded(limit, confidence)} clean families with no flag, and validation has ${families}${whose}` +
    (worth < families ? `, of unequal sizes that are worth ${worth}` : "")
  );
}

function lacking(what: string): NoChoice {
  const reason = `validation holds no ${what}, so no threshold can be chosen`;
  return { status: "no_threshold", reason };
}

function infeasible(reason: string): NoChoice {
  return { status: "infeasible", reason };
}
