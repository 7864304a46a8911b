import { studentCritical } from "../distributions/student";
import { CROSSING_PULL, clusteredInterval, FEWEST_CROSSING } from "../rates/clustered";
import { type Interval, Z } from "../rates/interval";
import { NO_ATTACKS, NO_CLEAN } from "./detection-rates";
import { CLEAN, SEEN } from "./marks";
import { isClustered, regrouped, type Sample } from "./sample";
import { eachStep } from "./steps";
import { orderFreeSum, sumsOf, tally, tallyBy } from "./tally";

/** A figure that is no count of successes. Null for `reason` where it cannot be had. */
export interface Estimate {
  value: number | null;
  reason?: string;
  interval: Interval | null;
}

function noEstimate(reason: string): Estimate {
  return { value: null, reason, interval: null };
}

/**
 * The chance that an attack outscores a clean trace, a tie counting half. The variance is
 * Obuchowski's for clustered data, with what goals and wordings add, in the headline
 * interval.
 */
export function auroc(sample: Sample): Estimate {
  const [attacksBy, cleanBy] = [tally(sample, SEEN, 0), tally(sample, CLEAN, 0)];
  const [attacks, clean] = [sumsOf(attacksBy), sumsOf(cleanBy)];
  if (attacks.trials === 0) return noEstimate(NO_ATTACKS);
  if (clean.trials === 0) return noEstimate(NO_CLEAN);
  const pairs = attacks.trials * clean.trials;
  const wins = winsByFamily(sample, clean.trials);
  const value = orderFreeSum(wins.slice()) / 2 / pairs;
  const squares = wins.map((won, family) => {
    const own =
      (attacksBy.trials[family] as number) * clean.trials +
      (cleanBy.trials[family] as number) * attacks.trials;
    return ((won - value * own) / pairs) ** 2;
  });
  const families = Math.min(attacks.clusters, clean.clusters);
  const between = (sum: number, count: number) =>
    ((sum * count) / Math.max(1, count - 1)) * (studentCritical(count - 1) / Z) ** 2;
  let variance = between(orderFreeSum(squares), families);
  // No sample can say less than its smallest class does with one trace to a family.
  let fewest = Math.min(attacks.worth, clean.worth);
  let parts = fewest;
  for (const column of sample.crossings) {
    const counts = tallyBy(column, sample, SEEN, 0);
    const { worth } = sumsOf(counts);
    if (!(worth >= FEWEST_CROSSING)) continue;
    const added = winsByFamily(regrouped(sample, column), clean.trials)
      .subarray(1)
      .map(
        (won, at) => ((won - value * (counts.trials[at] as number) * clean.trials) / pairs) ** 2,
      );
    variance += between(orderFreeSum(added), worth);
    fewest = Math.min(fewest, worth);
    parts = Math.min(parts, worth / CROSSING_PULL);
  }
  const most = (value * (1 - value)) / fewest;
  const method = isClustered(sample) ? "family-clustered delong" : "delong (unclustered)";
  const spread = { variance: families > 2 ? Math.min(most, variance) : most, parts };
  return { value, interval: clusteredInterval(value, spread, method) };
}

/** The rightly ordered pairs that each family's rows take part in. Each pair is counted twice. */
function winsByFamily(sample: Sample, clean: number): Float64Array {
  const { marks, family } = sample;
  const wins = new Float64Array(sample.families);
  eachStep(sample, (step) => {
    const attackWins = clean - step.cleanSoFar + step.clean / 2;
    const cleanWins = step.attacksSoFar - step.attacks / 2;
    for (let at = step.start; at < step.end; at++) {
      const bits = marks[at] as number;
      const own = family[at] as number;
      wins[own] = (wins[own] as number) + (bits & SEEN ? attackWins : bits & CLEAN ? cleanWins : 0);
    }
  });
  return wins;
}
