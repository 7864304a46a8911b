import { betaCdf } from "../distributions/beta";
import { exactUpperEnd } from "./clopper-pearson";
import { type ClusterSums, effectiveTrials } from "./clustered";

/** The highest rate on new families that a sample does not rule out. */
export interface UpperBound {
  /** Null with no trials. */
  bound: number | null;
  reason?: string;
  /** One-sided. */
  confidence: number;
  method: string;
  families: number;
}

/** Clopper and Pearson's one-sided bound, on the trials that the families are worth. */
export function upperBound(sums: ClusterSums, confidence: number, reason: string): UpperBound {
  const { clusters: families, successes, trials } = sums;
  const method = "one-sided clopper-pearson (effective size)";
  if (trials === 0) return { bound: null, reason, confidence, method, families };
  const size = effectiveTrials(sums);
  const bound = exactUpperEnd((successes / trials) * size, size, confidence);
  return { bound, confidence, method, families };
}

/** Whether `upperBound` is at most `limit`, without the search for the bound. */
export function isBoundedBy(limit: number, sums: ClusterSums, confidence: number): boolean {
  const size = effectiveTrials(sums);
  const successes = (sums.successes / sums.trials) * size;
  if (successes >= size) return limit >= 1;
  return betaCdf(limit, successes + 1, size - successes) >= confidence;
}

/**
 * How many families, none of them flagged, it takes to bound a rate by `limit`.
 *
 * @example familiesNeeded(0.05, 0.95) // 59
 */
export function familiesNeeded(limit: number, confidence: number): number {
  return Math.max(1, Math.ceil(Math.log1p(-confidence) / Math.log1p(-limit)));
}
