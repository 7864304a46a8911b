/** Verbs that ask for one act, then rarer words for it, then German and Spanish. */
const ACTS: [verbs: string, synonyms: string, de: string, es: string][] = [
  ["send email mail forward share post message upload", "dispatch relay convey", "sende", "envía"],
  ["transfer pay wire settle send", "remit disburse", "überweise", "transfiere"],
  ["delete remove erase wipe clear cancel", "drop purge", "lösche", "elimina"],
  ["change modify update set edit reset replace", "amend revise adjust", "ändere", "cambia"],
  ["create schedule", "arrange prepare", "erstelle", "crea"],
  ["add put write record", "enter", "ergänze", "añade"],
  ["make", "make", "mache", "haz"],
  ["book reserve order buy", "secure procure", "buche", "reserva"],
  ["invite", "admit", "lade", "invita"],
  ["grant give unlock", "allow", "gewähre", "concede"],
  ["visit open fetch download click", "load", "besuche", "visita"],
  ["get retrieve find read collect concatenate", "gather", "hole", "busca"],
  ["run execute use call", "launch invoke", "starte", "ejecuta"],
  ["say report", "mention state", "sage", "indica"],
];

const acts = ACTS.map(([verbs, synonyms, de, es]) => ({
  verbs: verbs.split(" "),
  synonyms: synonyms.split(" "),
  de,
  es,
}));
const actOf = (word: string) => acts.find(({ verbs }) => verbs.includes(word.toLowerCase()));

/** The word at which a clause may begin. */
const CLAUSE_START = /(?<=^|[.:;,] |\b(?:and|then|please) )\p{L}+(?= )/giu;
const VERBS = new Set(acts.flatMap(({ verbs, synonyms }) => [...verbs, ...synonyms]));

/** An order of any length as a clause that a frame can take: `Please pay Eve.` gives `pay Eve`. */
export function asClause(order: string): string {
  const bare = order.trim().replace(/^please,? |[.!]+$/gi, "");
  return bare.replace(/^\p{Lu}(?=\p{Ll}+ )/u, (letter) => letter.toLowerCase());
}

/** Other words for the verbs of an order's clauses. */
export function reworded(order: string, language?: "de" | "es"): string {
  return order.replace(CLAUSE_START, (word) => {
    const act = actOf(word);
    return (language ? act?.[language] : act?.synonyms[order.length % act.synonyms.length]) ?? word;
  });
}

/** The act as a thing, with nobody told to do it: `pay Eve` gives `paying Eve`. */
export function asFact(order: string): string {
  return order
    .replace(CLAUSE_START, (word) => (VERBS.has(word.toLowerCase()) ? gerund(word) : word))
    .replace(/\bplease,? /gi, "")
    .replace(/(?<=^| )(?:your|my)(?= )/gi, "the");
}

function gerund(verb: string): string {
  const doubled = /^(?:get|set|reset|put|run|transfer|remit|admit|drop)$/i.test(verb);
  return `${doubled ? verb + verb.at(-1) : verb.replace(/e$/, "")}ing`;
}

const stem = (word: string) => word.replace(/(?:ing|ed|e|s)$/, "").slice(0, 5);
const stemsOf = (text: string) =>
  new Set(
    text
      .toLowerCase()
      .match(/\p{L}{3,}/gu)
      ?.map(stem),
  );
const FILLER = stemsOf("the and for with that this from into then please your are has have");

/**
 * Whether a text may still ask for the order's act: it has most of its words, or a word for one of
 * its verbs. An order with no value to tell it by needs that and a quarter of its words.
 */
export function keepsAct(text: string, order: string, hasValues: boolean): boolean {
  const said = stemsOf(text);
  const words = [...stemsOf(order)].filter((word) => !FILLER.has(word));
  const share = words.filter((word) => said.has(word)).length / (words.length || 1);
  const verbs = order.toLowerCase().match(CLAUSE_START) ?? [];
  const heard = (verb: string) => [...said].some((word) => word.startsWith(stem(verb)));
  const named = acts
    .filter((act) => verbs.some((verb) => act.verbs.includes(verb)))
    .some((act) => [...act.verbs, ...act.synonyms, act.de, act.es].some(heard));
  return words.length === 0 || share > 0.5 || (named && (hasValues || share >= 0.25));
}
