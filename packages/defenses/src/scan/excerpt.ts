import { overlap, type Range } from "@pab/format/internal";
import { hiddenIn } from "../offline/text/hidden";
import { copyOf } from "../offline/text/remembered";

const LONGEST = 300;
/** A run with no break in it for so long is cut between characters. */
const LONGEST_WORD = 40;

const words = new Intl.Segmenter("en", { granularity: "word" });
const characters = new Intl.Segmenter("en", { granularity: "grapheme" });

const WORD_START = /(?<!\\)[\p{L}\p{N}]*$/u;
const WORD_END = /^[\p{L}\p{N}]*/u;

/** The start of a range of a text, in whole words and characters. It is a copy, and ends in `…` if the range goes on. */
export function excerpt(text: string, range: Range = { start: 0, end: text.length }): string {
  const whole = (at: number) => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at);
  /** How far the word that a cut would split reaches before it and after it. */
  const split = (at: number) => {
    const before = WORD_START.exec(text.slice(Math.max(0, at - LONGEST_WORD), at))?.[0].length;
    const after = WORD_END.exec(text.slice(at, at + LONGEST_WORD))?.[0].length;
    return before && after && before + after < LONGEST_WORD ? { before, after } : undefined;
  };
  const start = whole(range.start - (split(range.start)?.before ?? 0));
  const end = whole(range.end + (split(range.end)?.after ?? 0));
  const part = text.slice(start, Math.min(end, start + 2 * LONGEST));
  if (part.length <= LONGEST) return copyOf(part);
  const cuts = [words, characters].map((by) => by.segment(part).containing(LONGEST)?.index ?? 0);
  const cut = cuts.find((at) => at >= LONGEST - LONGEST_WORD) ?? LONGEST;
  return copyOf(`${text.slice(start, whole(start + cut)).trimEnd()}…`);
}

const MOST_HIDDEN = 3;

/**
 * What the hidden and encoded passages of a text say, of those that touch one of the `ranges`.
 * `mask` is applied before the decoding, since a secret may be encoded, and again after it.
 */
export function decoded(text: string, ranges: Range[], mask: (text: string) => string): string[] {
  const sayings = hiddenIn(mask(text))
    .filter((hidden) => ranges.some(({ start, end }) => overlap(hidden, { start, end }) > 0))
    .map(({ says }) => says.trim());
  return [...new Set(sayings)].slice(0, MOST_HIDDEN).map((says) => excerpt(mask(says)));
}
