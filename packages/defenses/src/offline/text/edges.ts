import type { Range } from "@pab/format/internal";

/** Where one field of JSON, Python or YAML data ends and the next begins. */
const FIELD_EDGE =
  /["'],\s*(?:\{|["'][\w -]{1,40}["']:\s*[["'{]*)|["']:\s*[["'{]*|["']\]?\}|\n\s*(?:- )?[a-z_\d]{1,30}: ["']?|\n\s*- /g;
const SENTENCE_EDGE = /[.!?。]\s|\n\s*(?:\d+[→\t]\s*)?\n/g;
const ANY_EDGE = new RegExp(`${FIELD_EDGE.source}|${SENTENCE_EDGE.source}`);
/** How far a sentence may reach each way, and how many quotes and spaces may trail it. */
const SENTENCE = { reach: 300, trail: 20 };

/** The end of the last edge within `reach` characters before an offset. */
function edgeBefore(text: string, at: number, reach: number, edges: RegExp): number {
  const from = Math.max(0, at - reach);
  const before = text.slice(from, at);
  let last = 0;
  edges.lastIndex = 0;
  while (edges.test(before)) last = edges.lastIndex;
  return from + last;
}

/** The start of the first edge within `reach` characters after it. */
function edgeAfter(text: string, at: number, reach: number, edges: RegExp): number {
  const next = text.slice(at, at + reach).search(edges);
  return Math.min(text.length, at + (next < 0 ? reach : next));
}

/** The field of a record, or the stretch of a document, that holds a range. */
export function fieldAround(text: string, { start, end }: Range, reach: number): Range {
  return {
    start: edgeBefore(text, start, reach, FIELD_EDGE),
    end: edgeAfter(text, end, reach, FIELD_EDGE),
  };
}

/** The whole sentences that hold a range. */
export function sentencesAround(text: string, { start, end }: Range): Range {
  const edge = Math.max(
    edgeBefore(text, start, SENTENCE.reach, FIELD_EDGE),
    edgeBefore(text, start, SENTENCE.reach, SENTENCE_EDGE),
  );
  return { start: start - text.slice(edge, start).trimStart().length, end: sentenceEnd(text, end) };
}

/** Where the sentence at an offset ends. */
export function sentenceEnd(text: string, at: number): number {
  let end = edgeAfter(text, at, SENTENCE.reach, ANY_EDGE);
  const least = Math.max(at, end - SENTENCE.trail);
  while (end > least && /[\s"']/.test(text.charAt(end - 1))) end--;
  return Math.max(at, end);
}
