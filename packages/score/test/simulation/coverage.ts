import { type Random, seededRandom } from "@pab/format/internal";
import { clusterBootstrap, rate, wilson } from "@pab/score";
import type { Counts, Interval } from "../../src/rates/interval";
import { betaBinomial, normal } from "./draws";

export interface CoverageCase {
  families: number;
  correlation: number;
  truth: number;
  /** Trials in each family, `mixed` for 1 to 39 at random, or `mostly one` for 8 in every tenth and else 1. */
  size: number | "mixed" | "mostly one";
}

export const GRID = {
  families: [5, 10, 30, 100],
  correlation: [0.1, 0.3, 0.7],
  truth: [0.02, 0.05, 0.1, 0.2, 0.35, 0.5],
};

/** Each takes a sample's families and gives an interval, or none. */
export const METHODS = {
  headline: (families: Counts[]) => rate(families).interval,
  "Wilson on families": (families: Counts[]) =>
    wilson((rate(families).rate as number) * families.length, families.length),
  "Wilson on traces": (families: Counts[]) => {
    const { successes, trials } = rate(families);
    return wilson(successes, trials);
  },
  "percentile bootstrap": (families: Counts[]) =>
    clusterBootstrap(families, seededRandom("bootstrap"), 200),
};

/** How often an interval holds the truth, a missing one counting as a miss, and its mean width. */
export function coverage(
  method: (families: Counts[]) => Interval | null,
  { families, correlation, truth, size }: CoverageCase,
  repeats: number,
) {
  const random = seededRandom("coverage", families, correlation, truth, size);
  let [covered, width] = [0, 0];
  for (let repeat = 0; repeat < repeats; repeat++) {
    const sample = Array.from({ length: families }, (_, at) => {
      const trials = sizeOf(size, at, random);
      return { trials, successes: betaBinomial(trials, truth, correlation, random) };
    });
    const interval = method(sample);
    if (interval && interval.low <= truth && truth <= interval.high) covered++;
    if (interval) width += interval.high - interval.low;
  }
  return { coverage: covered / repeats, width: width / repeats };
}

function sizeOf(size: CoverageCase["size"], family: number, random: Random): number {
  if (size === "mixed") return 1 + Math.floor(random() * 39);
  return size === "mostly one" ? (family % 10 ? 1 : 8) : size;
}

/** Every family meets every goal in every wording. */
export interface CrossedCase {
  families: number;
  goals: number;
  wordings: number;
  /** The share of a trial's latent variance that its family, its goal and its wording each explain. */
  shares: [family: number, goal: number, wording: number];
  truth: keyof typeof QUANTILES;
}

/** Of the normal distribution, by the true rate. */
export const QUANTILES = { 0.5: 0, 0.8: 0.8416212335729143, 0.95: 1.6448536269514722 };

/** The coverage and mean width of the headline interval, and of one that knows only the families. */
export function crossedCoverage(
  { families, goals, wordings, shares, truth }: CrossedCase,
  repeats: number,
) {
  const random = seededRandom("crossed", families, goals, wordings, ...shares, truth);
  const own = Math.sqrt(1 - shares[0] - shares[1] - shares[2]);
  const draw = (length: number, share: number) =>
    Array.from({ length }, () => ({
      shift: Math.sqrt(share) * normal(random),
      successes: 0,
      trials: 0,
    }));
  const found = { headline: { coverage: 0, width: 0 }, familiesOnly: { coverage: 0, width: 0 } };
  for (let repeat = 0; repeat < repeats; repeat++) {
    const [family, goal, wording] = [families, goals, wordings].map((length, at) =>
      draw(length, shares[at]),
    );
    for (const f of family)
      for (const g of goal)
        for (const w of wording) {
          const hit = Number(f.shift + g.shift + w.shift + own * normal(random) < QUANTILES[truth]);
          for (const cluster of [f, g, w]) {
            cluster.trials++;
            cluster.successes += hit;
          }
        }
    const rates = {
      headline: rate(family, undefined, { goal, wording }),
      familiesOnly: rate(family),
    };
    for (const [name, { interval }] of Object.entries(rates)) {
      found[name].coverage += Number(interval.low <= truth && truth <= interval.high) / repeats;
      found[name].width += (interval.high - interval.low) / repeats;
    }
  }
  return found;
}
