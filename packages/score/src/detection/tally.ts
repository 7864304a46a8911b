import { ClusterSums, type Crossing } from "../rates/clustered";
import { clusteredRate, type Rate } from "../rates/rate";
import { IN_FAMILY } from "./marks";
import { type CrossingColumn, regrouped, type Sample } from "./sample";

/** Counts by the number of a family, goal or wording. */
export interface Tally {
  successes: Int32Array;
  trials: Int32Array;
}

/** The rows that have every mark of `among` are trials, and successes if they have `hit` too. */
export function tally({ marks, family, families }: Sample, among: number, hit: number) {
  const successes = new Int32Array(families);
  const trials = new Int32Array(families);
  let inFamily = 0;
  for (let at = 0; at < marks.length; at++) {
    const bits = marks[at] as number;
    if ((bits & among) !== among) continue;
    const own = family[at] as number;
    trials[own] = (trials[own] as number) + 1;
    if (bits & hit) successes[own] = (successes[own] as number) + 1;
    if (bits & IN_FAMILY) inFamily++;
  }
  return { successes, trials, inFamily };
}

/** The same by goal or wording, less the rows that have none. */
export function tallyBy(column: CrossingColumn, sample: Sample, among: number, hit: number): Tally {
  const counts = tally(regrouped(sample, column), among, hit);
  return { successes: counts.successes.subarray(1), trials: counts.trials.subarray(1) };
}

export function sumsOf({ successes, trials }: Tally): ClusterSums {
  const sums = new ClusterSums();
  for (let at = 0; at < trials.length; at++)
    sums.add(successes[at] as number, trials[at] as number);
  return sums;
}

export function rateOf(sample: Sample, among: number, hit: number, reason: string): Rate {
  const counts = tally(sample, among, hit);
  const sums = sumsOf(counts);
  const crossings = sample.crossings.map(
    (column): Crossing => [column.name, sumsOf(tallyBy(column, sample, among, hit))],
  );
  return clusteredRate(sums, { reason, crossings, named: 2 * counts.inFamily > sums.trials });
}

/** A sum of fractions whose last digits do not depend on their order. It sorts `values`. */
export function orderFreeSum(values: Float64Array): number {
  let sum = 0;
  for (const value of values.sort()) sum += value;
  return sum;
}
