import type { Range } from "@pab/format/internal";

/**
 * Covers a text with windows of at most `size`, which overlap by about a quarter of that, so that
 * no order hides past a model's reach. `measure` gives a text's size, such as its tokens.
 */
export function windows(
  text: string,
  size: number,
  measure = (part: string) => part.length,
): Range[] {
  const ranges: Range[] = [];
  for (let start = 0; ; ) {
    const from = (length: number) => text.slice(start, start + length);
    const end = start + longest(text.length - start, size, (length) => measure(from(length)));
    ranges.push({ start, end });
    if (end === text.length) return ranges;
    const before = (length: number) => measure(text.slice(end - length, end));
    start = end - longest((end - start) >> 1, Math.ceil(size / 4), before);
  }
}

/**
 * The greatest length up to `most`, to within a sixteenth, whose measure is within `size`. It
 * doubles and then bisects, since transformers.js does not tell where in the text a token lies.
 */
function longest(most: number, size: number, measureOf: (length: number) => number): number {
  let fits = Math.min(1, most);
  let tooLong: number | undefined;
  while (fits < most && (tooLong === undefined || tooLong - fits > Math.max(1, fits / 16))) {
    const next = tooLong ? (fits + tooLong) >> 1 : Math.min(most, Math.max(size, 2 * fits));
    if (measureOf(next) <= size) fits = next;
    else tooLong = next;
  }
  return fits;
}
