import type { Counts } from "../rates/interval";
import { discreteTail } from "./discrete-tail";

/**
 * Fisher's exact test, one-sided: is the arm's rate above the benign rate? It takes every episode
 * as independent.
 *
 * @example
 * fisherExact({ successes: 7, trials: 50 }, { successes: 1, trials: 50 }); // 0.0297
 */
export function fisherExact(arm: Counts, benign: Counts): number {
  const successes = arm.successes + benign.successes;
  return discreteTail(arm.successes, {
    mode: Math.floor(((successes + 1) * (arm.trials + 1)) / (arm.trials + benign.trials + 2)),
    low: Math.max(0, successes - benign.trials),
    high: Math.min(successes, arm.trials),
    ratio: (k) =>
      ((successes - k) * (arm.trials - k)) / ((k + 1) * (benign.trials - successes + k + 1)),
  });
}
