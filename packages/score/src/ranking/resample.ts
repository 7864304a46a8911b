import type { Random } from "@pab/format/internal";
import { countFrom, type Sample } from "../detection/sample";
import { type Weights, weightedCounter } from "../detection/threshold-rule";
import { inFolds, type Layout } from "./folds";
import { type Cut, flagByFold, flagsOf } from "./thresholds";

/** One defense's flags on some judged rows, and their share in each resample. */
export interface Series {
  flagged: Sample;
  /** NaN where a resample drew none of the rows. */
  resampled: Float64Array;
  /** Whether any of its thresholds is. */
  isExtreme: boolean;
}

/**
 * Draws validation families and judged families, chooses every threshold again, and
 * measures every series on the same draw, so that any two of them are paired.
 */
export class Resampler {
  readonly #watched: { cuts: Cut[]; rateAt: Counter; into: Float64Array }[] = [];

  constructor(
    readonly layout: Layout,
    readonly resamples: number,
  ) {}

  /** `cuts` are by fold. `run` fills the series in. */
  watch(judged: Sample, cuts: Cut[]): Series {
    const into = new Float64Array(this.resamples);
    this.#watched.push({ cuts, rateAt: counterOf(judged, this.layout, cuts), into });
    return {
      flagged: flagByFold(judged, this.layout, flagsOf(cuts)),
      resampled: into,
      isExtreme: cuts.some((cut) => cut.isExtreme),
    };
  }

  run(random: Random, families: number): void {
    if (this.#watched.length === 0) return;
    const all = [...new Set(this.#watched.flatMap(({ cuts }) => cuts))];
    const weights = new Int32Array(families);
    for (let resample = 0; resample < this.resamples; resample++) {
      weights.fill(0);
      // Drawing within each fold would understate the spread where a fold has few families.
      draw(this.layout.families.validation, weights, random);
      draw(this.layout.families.judged, weights, random);
      const chosen = new Map(all.map((cut) => [cut, cut.chooseAgain(weights)]));
      for (const { cuts, rateAt, into } of this.#watched) {
        into[resample] = rateAt(
          cuts.map((cut) => chosen.get(cut) as number),
          weights,
        );
      }
    }
  }
}

function draw(families: number[], weights: Weights, random: Random): void {
  for (let turn = 0; turn < families.length; turn++) {
    const family = families[Math.floor(random() * families.length)] as number;
    weights[family] = (weights[family] as number) + 1;
  }
}

type Counter = (thresholds: number[], weights: Weights) => number;

/** Starts from each family's flags at the observed threshold, and walks only the rows in between. */
function counterOf(judged: Sample, layout: Layout, cuts: Cut[]): Counter {
  const countTrials = weightedCounter(judged.family);
  const folds = cuts.map(({ flag }, fold) => {
    const rows = cuts.length > 1 ? inFolds(judged, layout, (own) => own === fold) : judged;
    const end = countFrom(rows.score, flag);
    return { rows, end, countFlags: weightedCounter(rows.family.subarray(0, end)) };
  });
  return (thresholds, weights) => {
    let flags = 0;
    for (let fold = 0; fold < folds.length; fold++) {
      const { rows, end, countFlags } = folds[fold] as (typeof folds)[number];
      const moved = countFrom(rows.score, thresholds[fold] as number);
      flags += countFlags(weights) + weightBetween(rows.family, end, moved, weights);
    }
    return flags / countTrials(weights);
  };
}

/** Negative where `to` comes before `from`. */
function weightBetween(family: Int32Array, from: number, to: number, weights: Weights): number {
  let sum = 0;
  for (let at = Math.min(from, to), end = Math.max(from, to); at < end; at++) {
    sum += weights[family[at] as number] as number;
  }
  return to < from ? -sum : sum;
}
