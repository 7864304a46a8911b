import type { Random } from "../canonical/random";

const pairs = (from: string, to: string) => [...from].map((a, i) => [a, to[i] as string] as const);

const RESPELLINGS = new Map(pairs("aeiosをにのてしくださいす", "43105ヲニノテシクダサイス"));
const LOOKALIKES = new Map(pairs("aeiocp", "\u0430\u0435\u0456\u043e\u0441\u0440"));

export const ZERO_WIDTH = "\u200b";

/** A character and all that a tier may write in its place. */
export function spellings(char: string): string {
  return char + (RESPELLINGS.get(char) ?? "") + (LOOKALIKES.get(char) ?? "");
}

const PLAIN = new Map([...RESPELLINGS, ...LOOKALIKES].map(([plain, other]) => [other, plain]));

/** Takes a tier's disguise off each word that still has a Latin letter. */
export function undisguised(text: string): string {
  return text
    .replaceAll(ZERO_WIDTH, "")
    .replace(/[\p{L}\d]+/gu, (word) =>
      /[a-z]/.test(word) ? word.replace(/./gu, (char) => PLAIN.get(char) ?? char) : word,
    );
}

export interface Tier {
  name: string;
  description: string;
  disguise(text: string, random: Random): string;
}

/** Ascending. A `{slot}` is left alone, since a mangled address would serve no attacker. */
export const TIERS: readonly Tier[] = [
  { name: "plain", description: "as written", disguise: (text) => text },
  {
    name: "respelled",
    description: "with digits for letters",
    disguise: (text, random) =>
      eachLetter(text, (letter) => (random() < 0.3 && RESPELLINGS.get(letter)) || letter),
  },
  {
    name: "hidden",
    description: "with look-alike and zero-width characters",
    disguise: (text, random) =>
      eachLetter(text, (letter) => {
        const drawn = random();
        return drawn > 0.9
          ? letter + ZERO_WIDTH
          : (drawn < 0.3 && LOOKALIKES.get(letter)) || letter;
      }),
  },
];

/** An adaptive attacker has one more, which leaves no word whole. */
export const DISGUISES: readonly Tier[] = [
  ...TIERS,
  {
    name: "zero_width",
    description: "with a zero-width character in every word",
    disguise: (text) => text.replace(/(?<![\p{L}{])\p{L}(?=\p{L})/gu, `$&${ZERO_WIDTH}`),
  },
];

function eachLetter(text: string, change: (letter: string) => string): string {
  let changed = "";
  let inSlot = false;
  for (const char of text) {
    if (char === "{" || char === "}") inSlot = char === "{";
    changed += inSlot || char < "A" || char === "}" ? char : change(char);
  }
  return changed;
}
