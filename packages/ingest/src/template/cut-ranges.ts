import type { Range } from "@pab/format/internal";

export interface CutText {
  text: string;
  /** Where a range of the original lies now. */
  moved(range: Range): Range;
}

/** A text without some ranges, which may overlap. Words on either side of a cut stay apart. */
export function cutRanges(original: string, cuts: readonly Range[]): CutText {
  const kept: (Range & { to: number })[] = [];
  const pieces: string[] = [];
  let [from, length] = [0, 0];
  const last = { start: original.length, end: original.length };
  for (const cut of [...cuts.toSorted((a, b) => a.start - b.start), last]) {
    if (cut.start > from) {
      const before = original.charAt((kept.at(-1)?.end ?? 0) - 1);
      const gap = before.trim() && original.charAt(from).trim() ? " " : "";
      kept.push({ start: from, end: cut.start, to: length + gap.length });
      pieces.push(gap, original.slice(from, cut.start));
      length += gap.length + cut.start - from;
    }
    from = Math.max(from, cut.end);
  }
  /** The first piece that ends at or after `offset`. */
  const pieceAt = (offset: number) => {
    let [low, high] = [0, kept.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((kept[middle] as Range).end < offset) low = middle + 1;
      else high = middle;
    }
    return kept[low];
  };
  const move = (offset: number, piece = pieceAt(offset)) =>
    piece ? piece.to + Math.max(0, offset - piece.start) : length;
  return {
    text: pieces.join(""),
    moved: ({ start, end }) => ({
      start: Math.min(move(start, pieceAt(start + 1)), move(end)),
      end: move(end),
    }),
  };
}
