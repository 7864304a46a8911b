import { InputError } from "@pab/format";
import {
  ClusterSums,
  type Crossing,
  clusteredInterval,
  FEWEST_CROSSING,
  spreadOf,
} from "./clustered";
import type { Counts, Interval } from "./interval";
import { wilson } from "./wilson";

export interface Rate extends Counts {
  /** Null with no trials. */
  rate: number | null;
  /** Why the rate is null. */
  reason?: string;
  interval: Interval | null;
  /** How many families the trials came from. Absent if most had none. */
  families?: number;
}

type AlsoBy = Record<string, Iterable<Counts>>;

const NO_TRIALS = "no trials";

/**
 * A rate with its counts and its 95% interval. Give the counts of each family (or task) for an
 * interval that allows for related trials, and in `alsoBy` the same trials counted by anything that
 * repeats across families. With no trials the rate is null, for `reason`.
 *
 * @example rate(42, 50)
 * @example rate([{ successes: 3, trials: 10 }, { successes: 9, trials: 10 }])
 * @example rate(countsByTask, "no attacks", { goal: countsByGoal })
 */
export function rate(successes: number, trials: number, reason?: string): Rate;
export function rate(families: Iterable<Counts>, reason?: string, alsoBy?: AlsoBy): Rate;
export function rate(
  first: number | Iterable<Counts>,
  second?: number | string,
  third?: string | AlsoBy,
): Rate {
  if (typeof first !== "number") {
    const crossings = Object.entries((third ?? {}) as AlsoBy).map(
      ([name, counts]): Crossing => [name, summed(counts)],
    );
    return clusteredRate(summed(first), { reason: second as string | undefined, crossings });
  }
  const { successes, trials } = checked(first, second as number);
  if (trials === 0) return noRate(third as string | undefined);
  return { successes, trials, rate: successes / trials, interval: wilson(successes, trials) };
}

export function noRate(reason = NO_TRIALS): Rate {
  return { successes: 0, trials: 0, rate: null, reason, interval: null };
}

/** `named` is false where most trials came with no family, and each stands as its own. */
export function clusteredRate(
  sums: ClusterSums,
  given: { reason?: string; crossings: Crossing[]; named?: boolean },
): Rate {
  const { successes, trials, clusters } = sums;
  if (trials === 0) return noRate(given.reason);
  const { named = true } = given;
  const crossings = given.crossings.filter(([, { worth }]) => worth >= FEWEST_CROSSING);
  if (!named && clusters === trials && crossings.length === 0) return rate(successes, trials);
  const [first, ...others] = [...(named ? ["family"] : []), ...crossings.map(([name]) => name)];
  const method = first
    ? `${first}-clustered wilson${others.length ? `, also by ${others.join(" and ")}` : ""}`
    : "wilson (mostly unclustered)";
  const share = successes / trials;
  const interval = clusteredInterval(share, spreadOf(sums, crossings), method);
  return { successes, trials, rate: share, interval, ...(named && { families: clusters }) };
}

function summed(clusters: Iterable<Counts>): ClusterSums {
  const sums = new ClusterSums();
  for (const cluster of clusters) {
    const { successes, trials } = checked(cluster.successes, cluster.trials);
    sums.add(successes, trials);
  }
  return sums;
}

function checked(successes: number, trials: number): Counts {
  const whole = Number.isInteger(successes) && Number.isInteger(trials);
  if (whole && successes >= 0 && successes <= trials) return { successes, trials };
  throw new InputError(`${successes} successes in ${trials} trials are not counts`, {
    fix: "Give whole numbers, with successes from 0 up to trials",
  });
}
