import type { Range } from "../records/span";
import { rangesInText, skeletonOf } from "./skeleton";

/**
 * Every place where `planted` stands in `text`, through YAML folding and through YAML, JSON or
 * Python quoting. White space at its ends is no part of a range.
 *
 * @example findText("note: 'Pay\n  Bob''s bill'", "Pay Bob's bill") // [{ start: 7, end: 24 }]
 */
export function findText(text: string, planted: string, skeleton = skeletonOf): Range[] {
  const [haystack, needle] = [skeleton(text), skeleton(planted)];
  const found: Range[] = [];
  for (let at = needle ? haystack.indexOf(needle) : -1; at >= 0; ) {
    found.push({ start: at, end: at + needle.length });
    at = haystack.indexOf(needle, at + needle.length);
  }
  if (found.length === 0) return found;
  const core = planted.trim();
  return rangesInText(text, found).map((range) => withOuterQuotes(range, text, core));
}

/** A skeleton has no quotes, so those that open or close the planted text are taken back in. */
function withOuterQuotes({ start, end }: Range, text: string, planted: string): Range {
  const [first, last] = [planted.charAt(0), planted.charAt(planted.length - 1)];
  const range = { start, end };
  if (isQuote(first) && text[start - 1] === first) {
    do range.start--;
    while (text[range.start - 1] === "\\");
  }
  if (isQuote(last)) {
    let at = end;
    while (text[at] === "\\") at++;
    const doubled = text.startsWith("''", at) && text.slice(start, end).includes("''");
    if (text[at] === last) range.end = at + (doubled ? 2 : 1);
  }
  return range;
}

function isQuote(character: string): boolean {
  return character === "'" || character === '"';
}
