import { InputError } from "@pab/format";
import type { Random } from "@pab/format/internal";
import { type Counts, type Interval, LEVEL } from "./interval";

/**
 * The percentile bootstrap over clusters, as TAINT and Provael define it: none under two clusters
 * or with equal ends. It covers too rarely with few clusters, so it is never the headline.
 */
export function clusterBootstrap(
  clusters: Iterable<Counts>,
  random: Random,
  resamples = 2000,
): Interval | null {
  const ends = bootstrapEnds(clusters, random, resamples);
  if (!ends || ends[0] === ends[1]) return null;
  return { method: "cluster percentile bootstrap", level: LEVEL, low: ends[0], high: ends[1] };
}

export function checkResamples(resamples: number): void {
  if (Number.isInteger(resamples) && resamples >= 20) return;
  throw new InputError(`cannot draw ${resamples} resamples`, { fix: "Give 20 or more" });
}

/** Takes `resamples` times `clusters` steps. The order of the clusters changes nothing. */
export function bootstrapEnds(
  clusters: Iterable<Counts>,
  random: Random,
  resamples: number,
): [low: number, high: number] | null {
  const ordered = [...clusters]
    .filter((cluster) => cluster.trials > 0)
    .sort((a, b) => a.trials - b.trials || a.successes - b.successes);
  if (ordered.length < 2) return null;
  const successes = Float64Array.from(ordered, (cluster) => cluster.successes);
  const trials = Float64Array.from(ordered, (cluster) => cluster.trials);
  const rates = Float64Array.from({ length: resamples }, () =>
    resampledRate(successes, trials, random),
  );
  return percentileEnds(rates);
}

/** It sorts `rates`. */
export function percentileEnds(rates: Float64Array): [low: number, high: number] {
  rates.sort();
  const at = (share: number) => rates[Math.floor(share * (rates.length - 1))] as number;
  return [at(0.025), at(0.975)];
}

function resampledRate(successes: Float64Array, trials: Float64Array, random: Random): number {
  let hits = 0;
  let total = 0;
  for (let draw = 0; draw < trials.length; draw++) {
    const cluster = Math.floor(random() * trials.length);
    hits += successes[cluster] as number;
    total += trials[cluster] as number;
  }
  return hits / total;
}
