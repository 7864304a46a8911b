import { descendingOrder } from "./descending-order";
import { FLAGGED, IN_FAMILY } from "./marks";

/** What rows share across families, as a number below `count` for each row. 0 is none. */
export interface CrossingColumn {
  name: string;
  numbers: Int32Array;
  count: number;
}

/** Scored rows, a column at a time. */
interface Columns {
  score: Float64Array;
  marks: Uint16Array;
  /** Each row's family, as a number below `families`. */
  family: Int32Array;
  families: number;
  /** A sample leaves these as they were, and reads them by `row`. */
  crossings: CrossingColumn[];
}

/** Rows from the highest score down. Every statistic reads one, and no statistic splits a tie. */
export interface Sample extends Columns {
  /** Where each row stood in the columns that it was drawn from. */
  row: Int32Array;
}

/** The rows for which `keep` holds, sorted. */
export function drawSample(columns: Columns, keep: (row: number) => boolean): Sample {
  const rows = positionsWhere(columns.score.length, keep);
  const order = descendingOrder(gather(columns.score, rows, new Float64Array(rows.length)));
  const row = gather(rows, order, new Int32Array(rows.length));
  return { ...pick(columns, row), row };
}

/** How many of the descending scores are at or above `threshold`. */
export function countFrom(score: Float64Array, threshold: number): number {
  let low = 0;
  let high = score.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((score[middle] as number) >= threshold) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The rows at the positions for which `keep` holds. */
export function subsample(sample: Sample, keep: (at: number) => boolean): Sample {
  return rowsAt(sample, positionsWhere(sample.row.length, keep));
}

/** Whether most rows came with a family. */
export function isClustered({ marks }: Sample): boolean {
  let inFamily = 0;
  for (let at = 0; at < marks.length; at++) if ((marks[at] as number) & IN_FAMILY) inFamily++;
  return 2 * inFamily > marks.length;
}

export function marked(sample: Sample, mark: number): Sample {
  return subsample(sample, (at) => ((sample.marks[at] as number) & mark) === mark);
}

/** The same rows, with FLAGGED on just those at the positions for which `isFlagged` holds. */
export function withFlags(sample: Sample, isFlagged: (at: number) => boolean): Sample {
  const marks = new Uint16Array(sample.marks.length);
  for (let at = 0; at < marks.length; at++) {
    marks[at] = ((sample.marks[at] as number) & ~FLAGGED) | (isFlagged(at) ? FLAGGED : 0);
  }
  return { ...sample, marks };
}

export function flaggedFrom(sample: Sample, threshold: number): Sample {
  const end = countFrom(sample.score, threshold);
  const marks = new Uint16Array(sample.marks.length);
  for (let at = 0; at < marks.length; at++) {
    marks[at] = ((sample.marks[at] as number) & ~FLAGGED) | (at < end ? FLAGGED : 0);
  }
  return { ...sample, marks };
}

/** The positions of each group's rows, in order, by the key of each row in the original columns. */
export function groupPositions<K>(sample: Sample, keyOf: (row: number) => K): Map<K, Int32Array> {
  const numbers = new Map<K, number>();
  const sizes: number[] = [];
  const groupOf = new Int32Array(sample.row.length);
  for (let at = 0; at < groupOf.length; at++) {
    const group = numberIn(numbers, keyOf(sample.row[at] as number));
    groupOf[at] = group;
    sizes[group] = (sizes[group] ?? 0) + 1;
  }
  const groups = sizes.map((size) => new Int32Array(size));
  for (let at = groupOf.length - 1; at >= 0; at--) {
    const group = groupOf[at] as number;
    sizes[group] = (sizes[group] as number) - 1;
    (groups[group] as Int32Array)[sizes[group]] = at;
  }
  return new Map([...numbers].map(([key, group]) => [key, groups[group] as Int32Array]));
}

export function groupAt(sample: Sample, positions: Int32Array = new Int32Array(0)): Sample {
  return renumbered(rowsAt(sample, positions));
}

/** The same rows, with their goals or wordings in the place of families. */
export function regrouped(sample: Sample, { numbers, count }: CrossingColumn): Sample {
  const family = gather(numbers, sample.row, new Int32Array(sample.row.length));
  return { ...sample, family, families: count };
}

/** A small group gets its own family numbers, so that many groups stay linear. */
export function renumbered(group: Sample): Sample {
  if (group.row.length >= group.families) return group;
  const numbers = new Map<number, number>();
  const family = group.family.map((old) => numberIn(numbers, old));
  return { ...group, family, families: numbers.size };
}

/** A key's number, counting keys in the order that they first come. */
function numberIn<K>(numbers: Map<K, number>, key: K): number {
  const known = numbers.get(key);
  if (known !== undefined) return known;
  return numbers.set(key, numbers.size).size - 1;
}

/** The positions must be in order. All of them give the sample itself. */
export function rowsAt(sample: Sample, positions: Int32Array): Sample {
  if (positions.length === sample.row.length) return sample;
  const row = gather(sample.row, positions, new Int32Array(positions.length));
  return { ...pick(sample, positions), row };
}

function pick(columns: Columns, positions: Int32Array): Columns {
  return {
    score: gather(columns.score, positions, new Float64Array(positions.length)),
    marks: gather(columns.marks, positions, new Uint16Array(positions.length)),
    family: gather(columns.family, positions, new Int32Array(positions.length)),
    families: columns.families,
    crossings: columns.crossings,
  };
}

/** Past the end of `from`, whole numbers read 0. */
function gather<T extends Float64Array | Int32Array | Uint16Array>(
  from: T,
  positions: Int32Array,
  into: T,
): T {
  for (let at = 0; at < positions.length; at++) into[at] = from[positions[at] as number] as number;
  return into;
}

export function positionsWhere(length: number, keep: (at: number) => boolean): Int32Array {
  const positions = new Int32Array(length);
  let kept = 0;
  for (let at = 0; at < length; at++) if (keep(at)) positions[kept++] = at;
  return positions.subarray(0, kept);
}
