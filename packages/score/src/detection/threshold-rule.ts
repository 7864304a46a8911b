import { byCodeUnit } from "@pab/format/internal";
import { isUnitScale } from "./calibration";
import type { NameColumn } from "./columns";
import { CLEAN, SEEN } from "./marks";
import { countFrom, groupPositions, marked, renumbered, rowsAt, type Sample } from "./sample";

/** How many times a resample drew each family, by its number. Without them, each counts once. */
export type Weights = Int32Array;

/** The clean rows of one source. */
export interface CleanSource {
  name: string;
  rows: Sample;
  /** Each row's family by the number that weights know it by, which in `rows` it may have lost. */
  family: Int32Array;
}

/** In the order of their names. Without `source` they are all one. */
function cleanSources(clean: Sample, source?: NameColumn): CleanSource[] {
  if (!source) return clean.row.length > 0 ? [{ name: "", rows: clean, family: clean.family }] : [];
  return [...groupPositions(clean, (row) => source.nameAt(row))]
    .map(([name, positions]) => {
      const rows = rowsAt(clean, positions);
      return { name, rows: renumbered(rows), family: rows.family };
    })
    .sort((a, b) => byCodeUnit(a.name, b.name));
}

/**
 * Among thresholds within a clean-flag budget on every source: the highest recall, then the fewest
 * clean flags, then the highest threshold. That is the lowest score of an attack that lies above
 * every clean score that the budget cannot pay for, so a choice costs one short walk and no search
 * through candidates.
 */
export class ThresholdRule {
  readonly clean: Sample;
  readonly sources: CleanSource[];
  readonly attacks: Sample;
  /** The highest candidate: 1, or on any other scale the number just above every score. */
  readonly ceiling: number;
  readonly #counters: ((weights: Weights) => number)[] = [];

  constructor(sample: Sample, source?: NameColumn) {
    this.clean = marked(sample, CLEAN);
    this.sources = cleanSources(this.clean, source);
    this.attacks = marked(sample, SEEN);
    const top = sample.score.find(Number.isFinite) as number;
    this.ceiling = isUnitScale(sample) ? 1 : nextAbove(top);
  }

  /** For each source, the highest clean score that its share of flags cannot pay for. */
  #unaffordable(shares: number | number[], weights?: Weights): number[] {
    return this.sources.map(({ rows: { score }, family }, at) => {
      const share = typeof shares === "number" ? shares : (shares[at] as number);
      let total = score.length;
      if (weights) {
        this.#counters[at] ??= weightedCounter(family);
        total = this.#counters[at](weights);
      }
      for (let row = 0, flagged = 0; row < score.length; row++) {
        flagged += weights ? (weights[family[row] as number] as number) : 1;
        if (flagged / total > share) return score[row] as number;
      }
      return Number.NEGATIVE_INFINITY;
    });
  }

  /** The lowest threshold within the shares, whatever the attacks score. */
  lowest(shares: number | number[], weights?: Weights): number {
    return nextAbove(
      this.#unaffordable(shares, weights).reduce((a, b) => Math.max(a, b), -Infinity),
    );
  }

  /** The source that keeps the threshold from being lower, and whether its share pays for no flag at all. */
  limit(shares: number[]): CleanSource & { isExtreme: boolean } {
    const scores = this.#unaffordable(shares);
    const at = scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
    const source = this.sources[at] as CleanSource;
    return { ...source, isExtreme: 1 / source.rows.row.length > (shares[at] as number) };
  }

  /** The highest threshold that catches all the attacks that `lowest` does. Null past the ceiling. */
  raise(lowest: number, weights?: Weights, { score, family } = this.attacks): number | null {
    for (let at = countFrom(score, lowest) - 1; at >= 0; at--) {
      if (!weights || weights[family[at] as number]) return score[at] as number;
    }
    if (lowest > this.ceiling) return null;
    return score.length > 0 ? this.ceiling : lowest;
  }

  /** The choice for a budget of nothing, or else above every score. */
  sparingAll(): number {
    return (this.sources.length > 0 ? this.raise(this.lowest(0)) : null) ?? nextAbove(this.ceiling);
  }
}

/** Counts rows, given by their families, under any weights, in one step for each family among them. */
export function weightedCounter(family: Int32Array): (weights: Weights) => number {
  const sizes = new Map<number, number>();
  for (const own of family) sizes.set(own, (sizes.get(own) ?? 0) + 1);
  const families = Int32Array.from(sizes.keys()).sort();
  const counts = families.map((own) => sizes.get(own) as number);
  return (weights) => {
    let sum = 0;
    for (let at = 0; at < families.length; at++) {
      sum += (counts[at] as number) * (weights[families[at] as number] as number);
    }
    return sum;
  };
}

const float = new Float64Array(1);
const bits = new BigInt64Array(float.buffer);

/** The next floating-point number up. */
export function nextAbove(value: number): number {
  if (value === Number.POSITIVE_INFINITY) return value;
  float[0] = value + 0; // turns -0 into 0
  bits[0] = (bits[0] as bigint) + (value >= 0 ? 1n : -1n);
  return float[0];
}
