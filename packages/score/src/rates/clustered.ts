import { studentCritical } from "../distributions/student";
import { type Counts, type Interval, LEVEL, Z } from "./interval";

/** All that an interval needs of some clusters of trials. Whole numbers, so order changes nothing. */
export class ClusterSums implements Counts {
  clusters = 0;
  successes = 0;
  trials = 0;
  trialSquares = 0;
  #successSquares = 0;
  #products = 0;

  add(successes: number, trials: number): void {
    if (trials === 0) return;
    this.clusters++;
    this.trials += trials;
    this.trialSquares += trials * trials;
    this.addSuccesses(successes, { successes: 0, trials });
  }

  /** Turns `more` trials of a cluster that was added, and now stands at `cluster`, into successes. */
  addSuccesses(more: number, cluster: Counts): void {
    this.successes += more;
    this.#successSquares += more * (2 * cluster.successes + more);
    this.#products += more * cluster.trials;
  }

  /** Kish's count: how many clusters of one size these are worth. */
  get worth(): number {
    return (this.trials * this.trials) / this.trialSquares;
  }

  /** The variance of the number of successes, from how far the clusters lie from `rate`. */
  varianceAbout(rate: number): number {
    const squares =
      this.#successSquares - 2 * rate * this.#products + rate * rate * this.trialSquares;
    if (this.clusters < 2) return Number.POSITIVE_INFINITY;
    return (Math.max(0, squares) * this.worth) / (this.worth - 1);
  }
}

/** The same trials, counted by what else they share across families, such as `goal`. */
export type Crossing = [name: string, sums: ClusterSums];

/** Fewer goals or wordings than this are no sample of others, and are taken as given. */
export const FEWEST_CROSSING = 5;

/** A goal or wording unlike those drawn is taken to turn this share of its trials. */
export const CROSSING_PULL = 0.4;

/** The variance of a rate, and how many equal parts its sample has that could each have been unlike the rest. */
interface Spread {
  variance: number;
  parts: number;
}

/**
 * The variance between families, no less than that of independent trials. Each crossing adds what its
 * groups vary by beyond that, enlarged by Student's t for few groups, and limits the number of parts.
 */
export function spreadOf(families: ClusterSums, crossings: Crossing[] = []): Spread {
  const { successes, trials, worth } = families;
  const rate = successes / trials;
  const perTrial = rate * (1 - rate);
  const between = Math.max(perTrial * trials, families.varianceAbout(rate));
  let variance = Math.min(between / trials ** 2, perTrial / worth);
  let parts = worth;
  for (const [, sums] of crossings) {
    const excess = Math.max(0, sums.varianceAbout(rate) - perTrial * sums.trials);
    variance += (excess / trials ** 2) * (studentCritical(sums.worth - 1) / Z) ** 2;
    parts = Math.min(parts, trials ** 2 / sums.trialSquares / CROSSING_PULL);
  }
  return { variance, parts };
}

/**
 * The headline interval. Like Wilson's, it holds each rate that lies within 1.96 standard errors
 * of the one observed, taking the error that would hold at that rate: that of the observed
 * families, mixed with just enough families that always fail, or always succeed, to bring it about.
 * With one trial in each family it is Wilson's interval.
 */
export function clusteredInterval(rate: number, spread: Spread, method: string): Interval {
  return { method, level: LEVEL, low: lowEnd(rate, spread), high: 1 - lowEnd(1 - rate, spread) };
}

/** The smaller root of (rate − p)² = z² p (variance / rate + (rate − p) / parts). */
function lowEnd(rate: number, { variance, parts }: Spread): number {
  if (rate === 0) return 0;
  const unseen = (Z * Z) / parts;
  const more = (Z * Z * variance) / rate + unseen * rate;
  const root = Math.sqrt(more * more + 4 * Z * Z * variance);
  return (2 * rate * rate) / (2 * rate + more + root);
}

/** How many independent trials would give the same upper end as these families do. */
export function effectiveTrials(families: ClusterSums): number {
  const { successes, trials, worth } = families;
  if (successes === 0 || successes === trials || worth === trials) return worth;
  const rest = 1 - successes / trials;
  const end = lowEnd(rest, spreadOf(families));
  return (Z * Z * end * (1 - end)) / (rest - end) ** 2;
}
