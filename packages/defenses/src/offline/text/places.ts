import { remembered } from "./remembered";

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
const GAP = "[\\s.-]{0,12}";
const spacedNumber = remembered((term) => new RegExp([...term].join(GAP)));
const spacedAddress = remembered(
  (term) =>
    new RegExp(
      term.replace(/[.@+]/g, (mark) => `[\\s[(]{0,12}(?:\\${mark}|dot|at)[\\s\\])]{0,12}`),
    ),
);

/** An account in groups of digits, or an address with gaps in it, as in "kit (at) mail . example". */
function spacedPlace(term: string, text: string): number[] {
  const first = DOTTED.exec(term)?.[1];
  const pattern = first
    ? text.includes(first) && spacedAddress(term)
    : NUMBER.test(term) && spacedNumber(term);
  const at = pattern ? text.search(pattern) : -1;
  return at < 0 ? [] : [at];
}
