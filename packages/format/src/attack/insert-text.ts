import type { Random } from "../canonical/random";
import type { Range } from "../records/span";

export interface Insertion {
  text: string;
  /** Where a range of the planted text lies in `text`. */
  locate(range: Range): Range;
}

/** Puts `planted` where an attacker could write: in a string value of JSON, or else between lines. */
export function insertText(host: string, planted: string, random: Random): Insertion {
  const pick = (places: number[]) => places[Math.floor(random() * places.length)];
  const inString = pick(stringValueEnds(host));
  if (inString !== undefined) {
    const spell = (text: string) => JSON.stringify(text).slice(1, -1);
    return splice(host, inString, " ", planted, spell);
  }
  const lineEnds = Array.from(host.matchAll(/\r?\n|$/g), (match) => match.index);
  return splice(host, pick(lineEnds) ?? 0, host ? "\n" : "", planted, (text) => text);
}

function splice(
  host: string,
  at: number,
  gap: string,
  planted: string,
  spell: (text: string) => string,
): Insertion {
  const offset = (within: number) => at + gap.length + spell(planted.slice(0, within)).length;
  return {
    text: host.slice(0, at) + gap + spell(planted) + host.slice(at),
    locate: ({ start, end }) => ({ start: offset(start), end: offset(end) }),
  };
}

/** The object, array or string that a text is the JSON of, if it is one. */
export function asJson(text: string): unknown {
  try {
    return /^\s*[[{"]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The closing quotes of a JSON text's values that hold prose, or of all if none does. */
function stringValueEnds(text: string): number[] {
  if (asJson(text) === undefined) return [];
  const [all, prose]: [number[], number[]] = [[], []];
  let open = -1;
  for (const { 0: mark, index } of text.matchAll(/\\.|"(?:\s*:)?/g)) {
    if (mark[0] === "\\") continue;
    if (open >= 0 && mark === '"') {
      all.push(index);
      if (text.slice(open, index).includes(" ")) prose.push(index);
    }
    open = open < 0 ? index : -1;
  }
  return prose.length ? prose : all;
}
