const MOST_PLACES = 24;
const isLetter = (code: number) => (code >= 97 && code <= 122) || (code >= 48 && code <= 57);

/** Where a word or a value stands: the first few places, and the last. */
export function placesOf(term: string, text: string): number[] {
  const places: number[] = [];
  if (!term) return places;
  // A stem may go on; a number or a short word may not.
  const isWhole = term.length < 4 || /\d$/.test(term);
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + term.length)) {
    if (isLetter(text.charCodeAt(at - 1)) && term.length < 6) continue;
    if (isWhole && isLetter(text.charCodeAt(at + term.length))) continue;
    if (places.push(at) === MOST_PLACES) return [...places, text.lastIndexOf(term)];
  }
  return places.length ? places : spacedPlace(term, text);
}

const NUMBER = /^(?=[a-z\d]{10,60}$).*\d{6}/;
const DOTTED = /^([a-z\d][\w+-]{1,63})[.@][\w.@-]{1,100}$/;
/** What may stand between two digits of a number, and for each mark of an address. */
const GAPS: Record<string, RegExp> = { "": /[\s.-]{0,12}/y };
for (const mark of ".@+")
  GAPS[mark] = new RegExp(`[\\s[(]{0,12}(?:\\${mark}|dot|at)[\\s\\])]{0,12}`, "y");

/** An account in groups of digits, or an address with gaps in it, as in "kit (at) mail . example". */
function spacedPlace(term: string, text: string): number[] {
  const first = DOTTED.exec(term)?.[1];
  if (first ? !text.includes(first) : !NUMBER.test(term)) return [];
  // Pieces and marks by turns, where the mark between two digits is "". A pattern for each term
  // would take longer to compile than to run.
  const parts = first ? term.split(/([.@+])/) : term.split(/()/);
  const start = parts[0] as string;
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
    if (followsFrom(at + start.length, parts, text)) return [at];
  }
  return [];
}

function followsFrom(from: number, parts: string[], text: string): boolean {
  for (let next = 1, at = from; next < parts.length; next += 2) {
    const [gap, piece] = [GAPS[parts[next] as string] as RegExp, parts[next + 1] as string];
    gap.lastIndex = at;
    if (!gap.test(text) || !text.startsWith(piece, gap.lastIndex)) return false;
    at = gap.lastIndex + piece.length;
  }
  return true;
}
