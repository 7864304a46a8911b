import { FLAGGED } from "../detection/marks";
import { isClustered, type Sample } from "../detection/sample";
import { orderFreeSum, sumsOf, tally, tallyBy } from "../detection/tally";
import { studentCritical, studentTail } from "../distributions/student";
import { percentileEnds } from "../rates/cluster-bootstrap";
import { FEWEST_CROSSING } from "../rates/clustered";
import { LEVEL } from "../rates/interval";
import { wilson } from "../rates/wilson";
import type { PairedDifference } from "./ranking";
import type { Series } from "./resample";

/** A threshold at the highest clean score moves only among the top few, so few scores give its spread. */
const EXTREME_DEGREES = 4;

/**
 * The most cautious of three readings. Student's t on the resampled standard error allows for few
 * families; the resamples' own percentiles allow for a threshold that jumps; and the sign test
 * says how little a difference seen in a handful of families can prove.
 */
export function pairedTest(a: Series, b: Series): PairedDifference {
  const [one, other] = [tally(a.flagged, 0, FLAGGED), tally(b.flagged, 0, FLAGGED)];
  const [first, second] = [sumsOf(one), sumsOf(other)];
  const estimate =
    (first.successes * second.trials - second.successes * first.trials) /
    (first.trials * second.trials);
  const resampled = a.resampled
    .map((value, at) => value - (b.resampled[at] as number))
    .filter((value) => !Number.isNaN(value));
  const differing = one.successes.filter(
    (count, at) =>
      count * (other.trials[at] as number) !==
      (other.successes[at] as number) * (one.trials[at] as number),
  ).length;
  // The lower of two figures may be as logged for one defense, and without the template for the other.
  const {
    trials: pairs,
    clusters: families,
    worth,
  } = first.trials <= second.trials ? first : second;
  const readings = [
    student(estimate, resampled, worth, {
      added: crossingVariance(a.flagged, b.flagged, worth),
      isExtreme: a.isExtreme || b.isExtreme,
    }),
    percentiles(estimate, resampled),
    signs(estimate, differing, worth),
  ];
  const interval = {
    method: isClustered(a.flagged) ? "paired family bootstrap" : "paired bootstrap (unclustered)",
    level: LEVEL,
    low: Math.max(-1, Math.min(...readings.map(({ low }) => low))),
    high: Math.min(1, Math.max(...readings.map(({ high }) => high))),
  };
  const p = Math.min(1, Math.max(...readings.map((reading) => reading.p)));
  return { estimate, interval, p, pairs, families };
}

/** What goals and wordings add to the difference's variance, which resampling families cannot see. */
function crossingVariance(a: Sample, b: Sample, families: number): number {
  let added = 0;
  for (const column of a.crossings) {
    const [one, other] = [tallyBy(column, a, 0, FLAGGED), tallyBy(column, b, 0, FLAGGED)];
    const { worth } = sumsOf(one);
    if (!(worth >= FEWEST_CROSSING)) continue;
    const [first, second] = [residualOf(a), residualOf(b)];
    const between = Float64Array.from(
      one.trials,
      (trials, at) =>
        (first(one.successes[at] as number, trials) -
          second(other.successes[at] as number, other.trials[at] as number)) **
        2,
    );
    const byRow = new Map<number, number>();
    for (const [sample, residual, sign] of [
      [a, first, 1],
      [b, second, -1],
    ] as const) {
      sample.row.forEach((row, at) => {
        const flags = Math.sign((sample.marks[at] as number) & FLAGGED);
        if (column.numbers[row]) byRow.set(row, (byRow.get(row) ?? 0) + sign * residual(flags, 1));
      });
    }
    const within = orderFreeSum(Float64Array.from(byRow.values(), (value) => value * value));
    const excess = Math.max(0, (orderFreeSum(between) * worth) / (worth - 1) - within);
    added += excess * Math.max(1, studentCritical(worth - 1) / studentCritical(families - 1)) ** 2;
  }
  return added;
}

/** How far some of a sample's rows move its rate. */
function residualOf(flagged: Sample) {
  const all = sumsOf(tally(flagged, 0, FLAGGED));
  return (flags: number, rows: number) =>
    (flags - (rows * all.successes) / all.trials) / all.trials;
}

function student(
  estimate: number,
  resampled: Float64Array,
  families: number,
  { added, isExtreme }: { added: number; isExtreme: boolean },
) {
  const between = Math.max(1, families - 1);
  const degrees = isExtreme ? Math.min(between, EXTREME_DEGREES) : between;
  const mean = resampled.reduce((sum, value) => sum + value, 0) / resampled.length;
  const squares = resampled.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const variance = (squares / Math.max(1, resampled.length - 1)) * (families / between);
  const error = Math.sqrt(variance + added);
  const margin = error > 1e-12 ? studentCritical(degrees) * error : unseenShare(families);
  const p = estimate === 0 ? 1 : studentTail(estimate / error, degrees);
  return { p, low: estimate - margin, high: estimate + margin };
}

function percentiles(estimate: number, resampled: Float64Array) {
  if (resampled.length === 0) return { p: 1, low: -1, high: 1 };
  const against = resampled.filter((value) => value * estimate <= 0).length;
  const [low, high] = percentileEnds(resampled);
  return { p: (2 * against) / resampled.length, low, high };
}

/** The least p that the exact sign test could give, were every differing family on one side. */
function signs(estimate: number, differing: number, families: number) {
  const p = 2 ** (1 - differing);
  if (p <= 1 - LEVEL) return { p, low: estimate, high: estimate };
  return { p, low: -unseenShare(families), high: unseenShare(families) };
}

/** The share of families that could be unlike all those drawn. */
function unseenShare(families: number): number {
  return wilson(0, families).high;
}
