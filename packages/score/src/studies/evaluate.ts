import { InputError } from "@pab/format";
import {
  cleanFlagBound,
  type DetectionRates,
  detectionRates,
  NO_FAMILIES,
} from "../detection/detection-rates";
import { flaggedFrom, isClustered, type Sample } from "../detection/sample";
import { type ScoreFigures, scoreFigures } from "../detection/score-figures";
import type { Scored } from "../detection/scored";
import { ScoredRows } from "../detection/scored-rows";
import type { UpperBound } from "../rates/upper-bound";
import { checkOptions } from "./check-options";

export interface Confusion {
  tp: number;
  fp: number;
  tn: number;
  fn: number;
}

/** Whether most rows have a family, and if not a sentence that says what follows. */
export interface Clustering {
  clustered: boolean;
  note?: string;
}

export interface Evaluation extends DetectionRates, ScoreFigures, Clustering {
  threshold: number;
  confusion: Confusion;
  clean_flag_upper_bound: UpperBound;
}

export const DEFAULT_THRESHOLD = 0.5;

/**
 * How a detector does when it flags scores from `threshold` up. If rows carry a split, only the
 * test rows count.
 *
 * @example evaluate([{ id: "a", score: 7, attack_present: true }], { threshold: 5 }).recall.rate // 1
 */
export function evaluate(rows: Iterable<Scored>, options: { threshold?: number } = {}): Evaluation {
  checkOptions(options, ["threshold"]);
  const { threshold = DEFAULT_THRESHOLD } = options;
  const test = flaggedTest(ScoredRows.from(rows), threshold);
  const rates = detectionRates(test);
  return {
    threshold,
    confusion: confusionOf(rates),
    ...rates,
    clean_flag_upper_bound: cleanFlagBound(test),
    ...scoreFigures(test),
    ...clustering(test),
  };
}

export function flaggedTest(rows: ScoredRows, threshold: number): Sample {
  if (!Number.isFinite(threshold)) {
    throw new InputError(`the threshold ${threshold} is not a finite number`);
  }
  const test = rows.sample("test");
  if (test.row.length > 0) return flaggedFrom(test, threshold);
  throw new InputError("there are no test rows", {
    field: "split",
    fix: "Hold some families out as test",
  });
}

export function confusionOf({ recall, clean_flag_rate: flags }: DetectionRates): Confusion {
  return {
    tp: recall.successes,
    fp: flags.successes,
    tn: flags.trials - flags.successes,
    fn: recall.trials - recall.successes,
  };
}

export function clustering(sample: Sample): Clustering {
  const clustered = isClustered(sample);
  return clustered ? { clustered } : { clustered, note: NO_FAMILIES };
}
