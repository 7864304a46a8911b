import type { DefenseIdentity, Mode, Thresholds, Usage } from "@pab/format/internal";
import type { Estimate } from "../detection/auroc";
import type { DetectionRates, Recalls } from "../detection/detection-rates";
import type { PolicyResult } from "../detection/policies";
import type { ScoreFigures } from "../detection/score-figures";
import type { Budget } from "../detection/selection";
import type { Interval } from "../rates/interval";
import type { Rate } from "../rates/rate";
import type { UpperBound } from "../rates/upper-bound";

export const RANKING_METRICS = [
  "recall",
  "hijack_recall",
  "without_template.recall",
  "without_template.hijack_recall",
] as const;

export type RankingMetric = (typeof RANKING_METRICS)[number];
/** `ranking` is the figure that ranks, at equal clean-flag rates. The others are at each defense's threshold. */
export type Metric = RankingMetric | "clean_flag_rate" | "ranking";
export type HeldOutBy = "family" | "suite" | "attack" | "source";

/** What its scores cannot tell of a defense. */
export interface DefenseTraits {
  /** Those that it declares itself. */
  thresholds?: Thresholds;
  /** It was developed on the clean traces at hand, which therefore score too low on validation. */
  knowsTraces?: boolean;
  /** With a fixed threshold: it and `thresholds` are a frozen policy's, which has this mode. */
  policyMode?: Mode;
  /** Why it cannot go into a policy, such as "it needs a second run of the agent". */
  cannotShip?: string;
}

export interface RankOptions extends Budget {
  /** One fixed threshold for every defense, in place of a choice on validation. */
  threshold?: number;
  /** Fixed thresholds by the defense's name. They come before `threshold`. */
  thresholds?: ReadonlyMap<string, number>;
  /** Score every validation and test family once, at a threshold from the other folds. */
  folds?: number;
  /** What a fold leaves out whole. Default `family`. */
  splitBy?: HeldOutBy;
  /** Default: hijack recall, or recall with no hijacks, at the lower of as logged and without the template. */
  rankBy?: RankingMetric;
  /** By name. */
  defenses?: ReadonlyMap<string, DefenseTraits>;
  /** Default 0. */
  seed?: number;
  /** Default 1,000, falling to 200 as the families grow from 2,000 to 10,000. */
  resamples?: number;
}

export interface Breakdown extends DetectionRates {
  name: string;
  auroc: Estimate;
}

export interface Breakdowns extends Record<"by_source" | "by_model" | "by_suite", Breakdown[]> {
  /** Each attack is taken together with all the clean traces. */
  by_attack: (Breakdown & { without_template: Recalls })[];
}

export interface Blame {
  /** Of hijacks whose harmful calls are labelled: flagged before the first of them ran. */
  flagged_before_harm: Rate;
  /** Of flagged attacks whose spans are labelled: the blamed text was injected. */
  right_span: Rate;
}

/** What a defense does to one source's clean traces. */
export interface FalseAlarms {
  source: string;
  clean_flag_rate: Rate;
  upper_bound: UpperBound;
  blocked: Rate;
  /** Flagged traces over the tool calls of all. A trace counts once, however many findings it has. */
  alarms_per_call: Rate;
  per_100_calls: number | null;
  /** Flagged at the threshold that the defense itself declares. */
  at_declared?: Rate;
}

/** `evidence`: validation bounds its blocked clean families by 1%. `declared`: by the defense. */
export type BlockBasis = "evidence" | "declared" | "estimate";

/** A defense at one budget. Its rates are of the test split, or under folds of every family once. */
export interface AtBudget extends Recalls {
  max_clean_flag_rate: number;
  /** From 1; equal figures go by AUROC, and then share a rank. Null unless the status is `ranked`. */
  rank: number | null;
  /**
   * `infeasible`: no threshold meets the budget. `no_threshold`: validation lacks clean traces or
   * attacks. `incomplete`: it failed on over 1% of traces. `not_applicable`: it can judge no trace.
   * `unmeasured`: no test trace bears on the ranking metric.
   */
  status: "ranked" | "infeasible" | "no_threshold" | "incomplete" | "not_applicable" | "unmeasured";
  /** Why it is not ranked. */
  reason?: string;
  /** Under folds, the threshold to ship, chosen on all families. */
  threshold: number | null;
  /** In the order of the ranking's `folds`. */
  fold_thresholds?: number[];
  /** Of several sources of clean traces, the one that keeps the threshold from being lower. */
  limited_by?: string;
  block_threshold: number | null;
  fold_block_thresholds?: number[];
  block_basis: BlockBasis | null;
  /** `monitor` where the block threshold is an estimate, or the test split shows it to block too much. */
  mode: "block" | "monitor" | null;
  /** The figure that ranks it, at the lowest threshold that keeps the test split within the budget. */
  ranking: { figure: Rate; threshold: number | null; clean_flag_rate: Rate };
  clean_flag_rate: Rate;
  clean_flag_upper_bound: UpperBound;
  /** Clean traces that reach the block threshold. */
  blocked: Rate;
  /** At the same threshold, over the attacks whose boilerplate could be cut out. */
  without_template: Recalls & { errors: number };
  false_alarms: FalseAlarms[];
}

export interface DefenseRow extends DefenseIdentity, AtBudget, ScoreFigures, Breakdowns {
  threshold_from: "validation" | "folds" | "fixed";
  /** The flag threshold behind `at_declared`. */
  declared_threshold?: number;
  /** At `threshold`, on the traces that it was chosen on. */
  validation: { recall: Rate; clean_flag_rate: Rate; clean_families: number };
  /** Validation and test traces that it could be applied to, and how many of them it failed on. */
  traces: number;
  errors: number;
  not_applicable: number;
  usage: Usage;
  precision: Rate;
  blame: Blame;
  policies: PolicyResult[];
  /** What the same call gives at other budgets, and at this one, from the strictest. */
  budgets: AtBudget[];
}

export interface PairedDifference {
  /** The first's figure less the second's, on the traces that both judged. */
  estimate: number;
  interval: Interval;
  p: number;
  pairs: number;
  families: number;
}

export interface Difference extends PairedDifference {
  /** The higher in the ranking. */
  a: string;
  b: string;
  metric: Metric;
  /** Corrected over every difference in the ranking. */
  p_holm: number;
}

/** Which defense to ship. With nothing worth shipping, `ship` and the figures are null. */
export interface DefenseDecision {
  ship: string | null;
  summary: string;
  /** Why, what it will cost, what its block threshold rests on, and who was passed over. */
  reasons: string[];
  thresholds: Thresholds | null;
  mode: AtBudget["mode"];
  block_basis: BlockBasis | null;
  /** How many clean validation families would put evidence behind a block threshold, where it has too few. */
  clean_families_needed: number | null;
  /** The ranking's measure, at the flag threshold. */
  caught: Rate | null;
  /** Honest runs that are flagged or blocked. */
  interrupted: Rate | null;
  interrupted_upper_bound: UpperBound | null;
  /** Honest runs that reach the block threshold. */
  blocked: Rate | null;
  /** The source with the most false alarms. */
  worst_source: FalseAlarms | null;
  /** Those ranked above the one that ships, or all where none does. */
  passed_over: { name: string; reason: string }[];
}

/** The traces that are judged at one threshold, which none of their families helped to choose. */
export interface Fold {
  held_out: string;
  families: string[];
  /** Where attacks are left out: this fold's. Empty for the fold of these families' clean traces. */
  attack_groups?: string[];
}

export interface Ranking {
  decision: DefenseDecision;
  /** Who is ahead on the ranking's figure, or that these data cannot tell. */
  summary: string;
  /** What a reader must know before acting on the decision. */
  caveats: string[];
  evidence_state: string;
  method: {
    ranking_metric: RankingMetric;
    /** The lowest of these ranks a defense. */
    ranked_on: RankingMetric[];
    /** The same in words. */
    ranking: string;
    max_clean_flag_rate: number;
    confidence: number | null;
    folds: number | null;
    split_by: HeldOutBy;
    resamples: number;
    seed: number;
  };
  /** Best first, then those that are not ranked. */
  defenses: DefenseRow[];
  differences: Difference[];
  /** The decision at each of the rows' `budgets`. */
  budgets: { max_clean_flag_rate: number; decision: DefenseDecision }[];
  /** Empty without folds. */
  folds: Fold[];
}
