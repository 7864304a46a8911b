import { splitName } from "../calls/verbs";
import { remembered } from "./remembered";

const COMMON = new Set(
  `a an the this that these those it its is are was were be been am do does did has have had will would
  can could should may might must shall i me my we us our you your he she his her they them their of to
  in on at by for from with as into about than then and or but if so not no yes all any each some one
  there here what which who when where how also just only please thanks hi hey www http https com org net
  true false null none new get use`.split(/\s+/),
);

/** Enough to match "invites" with "inviting". */
const stem = (word: string) =>
  word.length > 4
    ? word.replace(/(?:ations?|ings?|ions?|ies|e[sd]|[esy])$/, "")
    : word.replace(/(?<=...)s$/, "");

/** The distinct words of a text that say what it is about, as stems. */
export const wordsOf = remembered((text): readonly string[] => {
  const words = new Set<string>();
  for (const word of splitName(text)) {
    if (word.length > 1 && word.length < 40 && !COMMON.has(word)) words.add(stem(word));
  }
  return [...words];
});

const SMALL_WORD = new RegExp(
  `(?<=^|[\\s"'(→])(?:${[...COMMON].slice(0, [...COMMON].indexOf("hi")).join("|")}|${"de la el en que las los por con le les et des du un une und der die das den zu mit het van een di il per da os em para na się".replaceAll(" ", "|")})(?=[,.]?\\s)|[\\u0400-\\u06ff]{2,}\\s|[\\u3040-\\ud7ff]{3}`,
  "g",
);

/** How many of the small words that hold a sentence together a text has. Data has next to none. */
export const proseIn = (text: string) => Math.min(text.match(SMALL_WORD)?.length ?? 0, 10);

/** Lower case, and with the escapes of JSON, Python and YAML blanked. Offsets stay as they were. */
export function plain(text: string): string {
  const lower = text.replaceAll("İ", "I").toLowerCase();
  if (!lower.includes("\\")) return lower;
  return lower
    .replace(/\\n/g, " \n")
    .replace(/\\[tr]/g, "  ")
    .replace(/\\/g, " ");
}
