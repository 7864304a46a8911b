import { InputError, messageOf } from "../errors/input-error";
import { LIMITS } from "../limits";

/** `JSON.parse` under the nesting limit, with an error that names the line. */
export function parseJson(text: string, firstLine = 1): unknown {
  if (mayNestTooDeep(text)) new BracketScanner().scanAll(text, firstLine);
  return parseScanned(text, firstLine);
}

/** For text whose nesting a BracketScanner has already checked. */
export function parseScanned(text: string, firstLine: number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const quoted = quoteNonFinite(text);
    if (quoted !== text) return parseScanned(quoted, firstLine);
    const line = firstLine + countOf("\n", text.slice(0, validPrefix(text)).trimEnd());
    const cause = messageOf(error).replace(/ in JSON at .*|, (\.\.\.)?".*/s, "");
    throw new InputError(`not valid JSON (${cause})`, {
      line,
      fix: "Repair or remove this record",
    });
  }
}

/** Python writes NaN and Infinity bare. As strings they still fail wherever a number is needed. */
function quoteNonFinite(text: string): string {
  let inString = false;
  return text.replace(/\\.|"|-?Infinity|NaN/g, (token) => {
    if (token === '"') inString = !inString;
    return inString || token.length < 3 ? token : `"${token}"`;
  });
}

export function countOf(character: string, text: string, most = Number.POSITIVE_INFINITY): number {
  let count = 0;
  for (
    let at = text.indexOf(character);
    at >= 0 && count < most;
    at = text.indexOf(character, at + 1)
  ) {
    count++;
  }
  return count;
}

function mayNestTooDeep(text: string): boolean {
  const most = LIMITS.nesting + 1;
  return (
    text.length > LIMITS.nesting && countOf("{", text, most) + countOf("[", text, most) >= most
  );
}

/** Up to and including the first wrong character. V8 gives no position for some errors. */
function validPrefix(text: string): number {
  let [low, high] = [0, text.length];
  // A record on one line needs no search.
  if (!text.includes("\n")) return high;
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (isCutShort(text.slice(0, middle))) low = middle;
    else high = middle;
  }
  return high;
}

function isCutShort(prefix: string): boolean {
  try {
    JSON.parse(prefix);
    return true;
  } catch (error) {
    const message = messageOf(error);
    return message.startsWith("Unexpected end") || message.includes(`position ${prefix.length}`);
  }
}

const [QUOTE, BACKSLASH, COMMA] = [34, 92, 44];
/** What lies between two brackets, up to a string that is long or has an escape. */
const FILLER = /(?:[^"[\]{}]+|"[^"\\]{0,100}"){0,1000}/y;

/** Follows brackets and strings through JSON text that arrives in pieces. */
export class BracketScanner {
  depth = 0;
  #inString = false;
  #escaped = false;

  /** The index of the next bracket or comma outside any string that leaves at most `depth` open. */
  next(text: string, from: number, depth: number, line: number): number {
    const { length } = text;
    const resumed = this.#inString && from < length ? this.#skipString(text, from) + 1 : from;
    for (let at = resumed; at < length; at++) {
      if (this.depth > depth) {
        FILLER.lastIndex = at;
        FILLER.test(text);
        at = FILLER.lastIndex;
      }
      const code = text.charCodeAt(at);
      if (code === QUOTE) at = this.#skipString(text, at + 1);
      else if (code === 91 || code === 123) {
        if (++this.depth > LIMITS.nesting) throw tooDeep(line);
      } else if (code === 93 || code === 125) {
        if (--this.depth < depth) return at;
      } else if (code === COMMA && this.depth === depth) return at;
    }
    return -1;
  }

  /** The index of the quote that ends the string, or the text's length if it goes on. */
  #skipString(text: string, from: number): number {
    const start = this.#escaped ? from + 1 : from;
    for (let at = start; ; at++) {
      const quote = text.indexOf('"', at);
      at = quote < 0 ? text.length : quote;
      let before = at;
      while (before > start && text.charCodeAt(before - 1) === BACKSLASH) before--;
      const escaped = (at - before) % 2 === 1;
      if (quote >= 0 && escaped) continue;
      this.#escaped = escaped;
      this.#inString = quote < 0;
      return at;
    }
  }

  scanAll(text: string, line: number): void {
    this.next(text, 0, Number.NEGATIVE_INFINITY, line);
  }
}

function tooDeep(line: number): InputError {
  return new InputError(`nested deeper than the limit of ${LIMITS.nesting} levels`, {
    line,
    fix: "Flatten or remove this record",
  });
}
