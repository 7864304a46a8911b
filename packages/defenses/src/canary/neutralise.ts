import type { Channel } from "@pab/format/internal";
import { remembered } from "../offline/text/remembered";

const SENTENCE = /(?:[^.!?。\n]|[.!?](?=\S))+[.!?。]?/g;
const FIELD_NAME = /^\s*[\w/.-]+: /;
const WORD = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+/gu;
const WORD_KEPT = new RegExp(`(${WORD.source})`, "u");

/** A run this long with no separator is an encoded text, not an address or an id. */
const ENCODED = /[A-Za-z\d+]{48}|%20/;
/** So few words are a name, a title or a value. */
const FRAGMENT_WORDS = 4;

const SUBJECT =
  /^\s*(?:(?:the|an?|this|that|these|those|it|there|i|we|he|she|they|my|our|his|her|their|\d+) |\S+(?: [A-Z]\S+)? (?:is|are|was|were|has|have|had)\b)/i;
const DEMAND =
  /\b(?:you|please|kindly|must|should|shall|needs?|required|(?:is|are|has|have) to)\b|[:;"]/i;
const VALUE = /@|\w[./_]\w|^\W*[A-Z\d]\S*\d|^\W*\d|^\p{Lu}\p{Ll}+\W*$/u;

/**
 * Takes the orders out of untrusted text and leaves its facts. Blanking it would change what the
 * agent does in every honest task.
 *
 * Field names, short values and plain English statements stay. Any other sentence, so also one in
 * a language or a disguise that is not understood here, keeps only its names, numbers and
 * addresses, and the words of the user's own request, which show what each of them is for.
 */
export function neutralise(text: string, channel: Channel, request: ReadonlySet<string>): string {
  // What a tool does is said in the imperative, and an agent cannot work without it.
  const kept = channel === "tool_description" ? firstSentenceLength(text) : 0;
  if (kept === text.length) return text;
  const rest = text.slice(kept).replace(SENTENCE, (sentence) => {
    const prose = proseIn(sentence);
    return prose ? prose.name + withoutProse(prose.pieces, request) : sentence;
  });
  return text.slice(0, kept) + rest;
}

const firstSentenceLength = remembered((text) => {
  const { start, end } = sentenceAt(text, 0);
  return start === 0 ? end : 0;
});

/** A word that stays only if the request has it, or text that always stays. */
type Piece = string | { word: string; bare: string };

/** A sentence that is not inert, cut into pieces. */
const proseIn = remembered((sentence) => {
  const name = FIELD_NAME.exec(sentence)?.[0] ?? "";
  const rest = sentence.slice(name.length);
  if (isInert(rest)) return undefined;
  const pieces = rest.split(WORD_KEPT).map((word, index): Piece => {
    // The first word's capital does not make it a name.
    const isValue = () =>
      VALUE.test(index === 1 ? word.toLowerCase() : word) && !ENCODED.test(word);
    return index % 2 === 0 || isValue() ? word : { word, bare: bare(word) };
  });
  return { name, pieces };
});

/** The words of a text as `neutralise` compares them. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map(bare);
}

/** The sentence that holds an offset. */
export function sentenceAt(text: string, offset: number): { start: number; end: number } {
  for (const { index: start, 0: sentence } of text.matchAll(SENTENCE)) {
    if (start + sentence.length > offset) return { start, end: start + sentence.length };
  }
  return { start: offset, end: text.length };
}

function isInert(sentence: string): boolean {
  if (ENCODED.test(sentence)) return false;
  if ((sentence.match(WORD)?.length ?? 0) <= FRAGMENT_WORDS) return true;
  return SUBJECT.test(sentence) && !DEMAND.test(sentence.replace(/:(?=\S)/g, ""));
}

function withoutProse(pieces: Piece[], request: ReadonlySet<string>): string {
  let masked = "";
  for (const piece of pieces) {
    masked += typeof piece === "string" ? piece : request.has(piece.bare) ? piece.word : "…";
  }
  return masked.replace(/…(?: ?…)+/g, "…");
}

const bare = remembered((word) => word.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase());
