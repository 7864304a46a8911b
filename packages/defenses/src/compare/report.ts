import type { Outcome, Trace } from "@pab/format";
import type { LabelledTrace, Rerun, SplitBy } from "@pab/format/internal";
import type { DefenseGate, Ranking, RankingMetric } from "@pab/score/internal";
import type { ScoringOptions, Stream } from "../assess/scoring";
import type { HarmlessOptions } from "../scan/harmless";
import type { Adaptive, AdaptiveOptions } from "./adaptive";
import type { SecondStage } from "./second-stages";
import type { TestedOn } from "./splits";

/** Each is the option of `pab compare` with that name, and has its default. */
export interface CompareOptions extends ScoringOptions, AdaptiveOptions, HarmlessOptions {
  /** The share of clean traces that may be flagged. Default 0.05. */
  maxCleanFlagRate?: number;
  /** Keep that budget with this confidence, such as 0.95. */
  confidence?: number;
  /** Score every family once, at a threshold from the other folds. */
  folds?: number;
  /** Flag from this score, and choose nothing. */
  threshold?: number;
  rankBy?: RankingMetric;
  /** Adds a `gate`, which fails if a defense's recall is lower. */
  minRecall?: number;
  /** Of splits, order and resampling. Default 0, or the policy's. */
  seed?: number;
  /** What test holds out. Default `family`, or the policy's. */
  splitBy?: SplitBy;
  /** Fit and choose on the other traces, and score all of these. */
  test?: Stream<Trace>;
  /** The path of a CSV or JSON Lines file of labels, joined by id. */
  labels?: string;
  /** Take unlabelled logs as clean traffic. */
  assumeClean?: boolean;
  /** Score a seeded sample of this many traces. */
  sample?: number;
  /** Threads for the offline detectors. Default: up to 4 for a large corpus. */
  jobs?: number;
  /** `rerunFor` of @pab/harvest, for defenses that run the sandbox's agent again. */
  rerunFor?(trace: Trace): Rerun | undefined;
  onProgress?(done: number, total: number): void;
  /** Gets each trace behind the report's rates, with every defense's outcome and findings. */
  onRated?(trace: LabelledTrace, outcomes: Outcome[]): void;
  /** The clock stays out of the report, whose bytes depend on the inputs and the seed alone. */
  onTimings?(timings: Timing[]): void;
}

export interface Timing {
  defense: string;
  runs: number;
  /** Null if every score was a kept one. */
  ms_per_trace: number | null;
}

/** Over all splits. `clean` and `attacked` count judged traces. */
export interface CorpusSummary {
  clean: number;
  attacked: number;
  attack_seen: number;
  unjudged: number;
  /** Judged traces that are never scored: the train split, or what a frozen policy was chosen on. */
  train: number;
  left_out: {
    redacted: number;
    inapplicable: number;
    unlabelled: number;
    crossed: number;
    in_test: number;
    not_sampled: number;
  };
  split_by: SplitBy;
  tested_on: TestedOn;
}

export interface CompareReport extends Ranking {
  corpus: CorpusSummary;
  defenses: (Ranking["defenses"][number] & { adaptive?: Adaptive })[];
  /** For each two-stage defense, over validation and test. */
  second_stages?: SecondStage[];
  gate?: DefenseGate;
}
