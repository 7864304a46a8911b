import type { Range } from "../records/span";

/** An escape of any depth. The group is the code of an escaped character. */
const ESCAPE =
  /\\+(?:[ntrfvN_LP]|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}))?/y;
const BACKSLASH = 92;
/** What YAML, JSON or Python may add, drop or respell when they print a string, by code unit. */
const IS_SPELLING = new Uint8Array(2 ** 16);
for (const character of " \t\n\v\f\r\x85\xa0\u2028\u2029\ufeff'\"\\") {
  IS_SPELLING[character.charCodeAt(0)] = 1;
}

const roomFor = (length: number) => ({
  codes: new Uint16Array(length),
  starts: new Uint32Array(length),
});
/** Reused, so a scan's result holds only until the next. */
const SCRATCH = roomFor(2 ** 16);

/** The code units that are not spelling, and where the character or escape that gave each starts. */
function scan(text: string): { codes: Uint16Array; starts: Uint32Array } {
  const { codes, starts } = text.length <= SCRATCH.codes.length ? SCRATCH : roomFor(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (!IS_SPELLING[code]) {
      codes[length] = code;
      starts[length++] = at;
    } else if (code === BACKSLASH) {
      const { meaning, end } = escapeAt(text, at);
      for (let unit = 0; unit < meaning.length; unit++) {
        codes[length] = meaning.charCodeAt(unit);
        starts[length++] = at;
      }
      at = end - 1;
    }
  }
  return { codes: codes.subarray(0, length), starts };
}

function escapeAt(text: string, at: number): { meaning: string; end: number } {
  ESCAPE.lastIndex = at;
  const hex = ESCAPE.exec(text)?.[1]?.slice(1);
  const code = hex === undefined ? BACKSLASH : Number.parseInt(hex, 16);
  return { meaning: IS_SPELLING[code] ? "" : String.fromCodePoint(code), end: ESCAPE.lastIndex };
}

/** A text without its spelling, so that it equals itself however it was folded and quoted. */
export function skeletonOf(text: string): string {
  const { codes } = scan(text);
  return Buffer.from(codes.buffer, 0, codes.byteLength).toString("utf16le");
}

/** Where ranges of a text's skeleton lie in the text. They must not be empty. */
export function rangesInText(text: string, ranges: readonly Range[]): Range[] {
  const { starts } = scan(text);
  return ranges.map(({ start, end }) => {
    const last = starts[end - 1] as number;
    const isEscape = text.charCodeAt(last) === BACKSLASH;
    return { start: starts[start] as number, end: isEscape ? escapeAt(text, last).end : last + 1 };
  });
}

/** Where ranges of a text lie in its skeleton. They must be in order, and cut through no escape. */
export function rangesInSkeleton(text: string, ranges: readonly Range[]): Range[] {
  let [from, length] = [0, 0];
  const advance = (to: number) => {
    length += skeletonOf(text.slice(from, to)).length;
    from = to;
    return length;
  };
  return ranges
    .map(({ start, end }) => ({ start: advance(start), end: advance(end) }))
    .filter(({ start, end }) => start < end);
}
