import type { Range } from "@pab/format/internal";

export interface Token extends Range {
  text: string;
}

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const WORD = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}_]){1,200}`;
const TAG = "[<[{]{1,3}[/|]?[\\w-]{1,40}\\|?[>\\]}]{1,3}";
const ESCAPE = "\\\\+(?:x[\\da-fA-F]{2}|u[\\da-fA-F]{4}|U[\\da-fA-F]{8})";
/** The first group is skipped: line breaks as escapes, quotes and white space are only spelling. */
const TOKEN = new RegExp(
  `${ESCAPE}|(\\\\+[ntr]?|[\\s'"]+)|${TAG}|${WORD}(?:[.@/:-]{1,3}${WORD}){0,20}|.`,
  "gsu",
);

/** Words, whole addresses, tags and single symbols. A script without spaces goes by character. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: found, 1: spelling, index } of text.matchAll(TOKEN)) {
    if (!spelling) tokens.push({ text: found, start: index, end: index + found.length });
  }
  return tokens;
}

export function isTag(token: string): boolean {
  return token.length > 2 && "<[{".includes(token.charAt(0));
}
