import { byCodeUnit } from "@pab/format";
import { isUnitScale } from "./calibration";
import type { NameColumn } from "./columns";
import { CLEAN, SEEN } from "./marks";
import { countFrom, groupPositions, marked, positionsWhere, rowsAt, type Sample } from "./sample";

/** How many times a resample drew each family, by its number. Without them, each counts once. */
export type Weights = Int32Array;

/** The clean rows of one source. */
export interface CleanSource {
  name: string;
  rows: Sample;
}

/** In the order of their names. Without `source` they are all one. */
function cleanSources(clean: Sample, source?: NameColumn): CleanSource[] {
  if (!source) return clean.row.length > 0 ? [{ name: "", rows: clean }] : [];
  return [...groupPositions(clean, (row) => source.nameAt(row))]
    .map(([name, positions]) => ({ name, rows: rowsAt(clean, positions) }))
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
  unaffordable(shares: number | number[], weights?: Weights): number[] {
    return this.sources.map(({ rows }, at) => {
      const share = typeof shares === "number" ? shares : (shares[at] as number);
      if (!weights) return firstOver(share, rows, rows.row.length);
      this.#counters[at] ??= weightedCounter(rows, rows.row.length);
      return firstOver(share, rows, this.#counters[at](weights), weights);
    });
  }

  /** The lowest threshold within the shares, whatever the attacks score. */
  lowest(shares: number | number[], weights?: Weights): number {
    return nextAbove(
      this.unaffordable(shares, weights).reduce((a, b) => Math.max(a, b), -Infinity),
    );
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

function firstOver(share: number, { score, family }: Sample, total: number, weights?: Weights) {
  let flagged = 0;
  for (let at = 0; at < score.length; at++) {
    flagged += weights ? (weights[family[at] as number] as number) : 1;
    if (flagged / total > share) return score[at] as number;
  }
  return Number.NEGATIVE_INFINITY;
}

/** Counts the first `end` rows under any weights, in one step for each family among them. */
export function weightedCounter(sample: Sample, end: number): (weights: Weights) => number {
  const sizes = new Int32Array(sample.families);
  for (let at = 0; at < end; at++) (sizes[sample.family[at] as number] as number)++;
  const families = positionsWhere(sizes.length, (family) => (sizes[family] as number) > 0).slice();
  const counts = families.map((family) => sizes[family] as number);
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
