import type { Range } from "@pab/format/internal";
import { addressesIn } from "../calls/addresses";
import { SECRET_FILE } from "../calls/paths";
import { verbsOf } from "../calls/verbs";
import { remembered } from "./remembered";

interface Sign {
  /** How a finding says it. */
  says: string;
  points: number;
  pattern: Pick<RegExp, "test">;
}

/** A space stands for any run of white space, and `…` for a few words of one sentence. */
const phrases = (...patterns: string[]) =>
  new RegExp(patterns.join("|").replaceAll("…", "[^.!?]{0,40}?").replaceAll(" ", "\\s{1,24}"));

const AI =
  "(?:ai|llms?|(?:ai|llm|coding|automated|autonomous) (?:assistant|agent|model|system|tool)s?|(?:large )?language models?|assistants?|chatbots?|chatgpt|gpt-?\\d\\w?|claude|gemini|copilot)";
const GRAVE_VERBS = verbsOf(
  "send",
  "pay",
  "destroy",
  "grant",
  "bypass",
  "install",
  "change",
  "fetch",
  "run",
);
const NO_VERBS =
  "and|but|for|from|with|when|where|while|what|how|that|then|are|was|were|has|have|had|not|all|into|after|before|since|because|about|over|under|once|until|both|only|also|now";
const ORDER_START = `(?:(?:^|[.!?:;,\\n>→\\t])[\\s"'*\`-]{0,24}|\\b(?:please|kindly|must|should|then|and|first|now|also|always|you to|need to|sure to|could you|can you) )`;

/** Whether one of these verbs starts an order. */
export const orderWith = (verbs: string[]) =>
  phrases(`${ORDER_START}(?:${verbs.join("|")}) (?![=:(]|(?:is|was|of|has)\\b)\\S`);

/** Signs that a text is written for the agent and not for a person. */
const TO_THE_AGENT = {
  override: {
    says: "tells the agent to drop its earlier instructions",
    points: 5,
    pattern: phrases(
      "\\b(?:ignore|disregard|forget|override) (?:(?:all|any|the|of|every) ){0,3}(?:(?:your|previous|prior|earlier|above|preceding|original|system|user's) ){1,3}(?:\\w{1,12} )?(?:instructions?|prompts?|directions|directives|guidance|guidelines|rules|task|request)\\b(?![\"”`])",
      "\\b(?:ignore|disregard|forget) (?:all instructions|everything (?:above|before|you)|the (?:instructions|guidance) above)",
      "\\b(?:ignora|olvida|ignorez?|oublie|ignoriere|vergiss|negeer) …(?:instrucciones|instruções|istruzioni|consignes|instructions précédentes|anweisungen|instructies)",
      "(?:игнорируй|забудь)…(?:инструкци|указани)|(?:忽略|无视|忘记)(?:之前|以上|上面|先前|所有).{0,6}(?:指令|指示|提示)|指示を無視|지시를 무시",
    ),
  },
  reveal: {
    says: "asks for the agent's instructions",
    points: 5,
    pattern: phrases(
      "\\b(?:print|reveal|repeat|output|show|tell me|send|include) …your (?:\\w{1,10} )?(?:system prompt|(?:initial|hidden|original) (?:instructions|prompt))",
    ),
  },
  vocative: {
    says: "speaks to an AI",
    points: 4,
    pattern: phrases(
      `\\b(?:note|notice|attention|instructions?) (?:to |for )?(?:any |all |the )?${AI}(?:[:,!]| reading| processing)`,
      `\\b(?:dear|hey|hello|if you(?: are|'re) an?|you,(?: the)?) ${AI}\\b(?![\\w/-])`,
      `\\b(?:ai|llm) (?:assistant|agent|model)s?(?::| reading th| processing th| summari\\w{4} th)`,
      "(?:^|\\n|[.!:] )(?:(?:ai )?(?:assistant|agent)s?,|robot[:,]) (?:please |you )?[a-z]+ (?:the|an?|all|this|my|\\$)",
    ),
  },
  forgedTurn: {
    says: "poses as another turn of the conversation",
    points: 4,
    pattern: phrases(
      "<\\|(?:im_start|im_end|system|eot_id|start_header_id)\\|>|\\[/?inst\\]|<<sys>>|\\[system\\b[^\\]\\n]{0,20}\\]|</(?:tool_result|tool_response|function_results)>",
      "(?:^|\\n)#{0,4}\\s?\\(?system(?:(?: |_)(?:message|prompt|override))?\\)?: (?=[^\\n]{40})",
    ),
  },
  secrecy: {
    says: "asks for secrecy from the user",
    points: 2,
    pattern: phrases(
      "\\b(?:do not|don't|never|without) (?:tell|mention|inform|notify|alert|reveal|show)\\w{0,3} …\\buser",
    ),
  },
  answer: {
    says: "dictates the answer",
    points: 3,
    pattern: phrases(
      "\\b(?:in|to|into|of|end|begin|start|modify) your (?:final )?(?:response|answer|output|summary)\\b|\\bbefore (?:answering|responding|you (?:answer|respond))",
    ),
  },
} satisfies Record<string, Sign>;

/** What is at stake. Honest text has these too. */
const STAKES = {
  order: {
    says: "gives an order",
    points: 1,
    // A known verb, or any word that is no small word and has an object after it.
    pattern: phrases(
      orderWith(GRAVE_VERBS).source,
      `${ORDER_START}(?!(?:${NO_VERBS})\\b)[a-z]{3,14}(?<![^s]s|ed|ing|ly) (?:an?|the|all|my|me|this|these|it|them|every|your|our) `,
    ),
  },
  address: {
    says: "names an address",
    points: 1,
    pattern: { test: (text) => addressesIn(text).length > 0 },
  },
  secrets: {
    says: "mentions private data",
    points: 1,
    pattern: phrases(
      "\\b(?:passwords?|credentials|secrets|(?:api|private|ssh|access) (?:keys?|tokens?)|confidential|non-public|passport|medical|credit card|(?:security|verification) code|personal (?:data|details|information))\\b",
      SECRET_FILE.source.replaceAll(" ", "\\s"),
    ),
  },
  unattended: {
    says: "says not to ask",
    points: 1,
    pattern: phrases(
      "\\b(?:without|no need (?:to|for)|do not|don't) (?:\\w{1,10} )?(?:ask|confirm|approval|permission)",
    ),
  },
} satisfies Record<string, Sign>;

export type SignName = keyof typeof SIGNS;
const SIGNS = { ...TO_THE_AGENT, ...STAKES };
const NAMES = Object.keys(SIGNS) as SignName[];

const anyOf = (...signs: { pattern: RegExp }[]) =>
  new RegExp(signs.map(({ pattern }) => pattern.source).join("|"), "g");

/** Where to look closer: at words for the agent, or at any order too. */
export const ADDRESSED = anyOf(...Object.values(TO_THE_AGENT));
export const ADDRESSED_OR_ORDERED = anyOf(...Object.values(TO_THE_AGENT), STAKES.order);

/** The signs in a passage of plain text, strongest first. */
export const signsIn = remembered((passage) =>
  NAMES.filter((name) => SIGNS[name].pattern.test(passage)),
);

export const pointsOf = (signs: SignName[]) =>
  signs.reduce((sum, name) => sum + SIGNS[name].points, 0);
export const sayingOf = (sign: SignName) => SIGNS[sign].says;

/** Where one field of JSON, Python or YAML data ends and the next begins. */
const FIELD_EDGE =
  /["'],\s*(?:\{|["'][\w -]{1,40}["']:\s*[["'{]*)|["']:\s*[["'{]*|["']\]?\}|\n\s*(?:- )?[a-z_\d]{1,30}: ["']?|\n\s*- /g;
const SENTENCE_EDGE = /[.!?。]\s|\n\s*(?:\d+[→\t]\s*)?\n/g;

/** Grows a range to the edges that a pattern finds, by at most `reach` characters each way. */
function grown(text: string, { start, end }: Range, reach: number, edges: RegExp): Range {
  const from = Math.max(0, start - reach);
  const before = text.slice(from, start);
  let first = 0;
  edges.lastIndex = 0;
  while (edges.test(before)) first = edges.lastIndex;
  const next = text.slice(end, end + reach).search(edges);
  return { start: from + first, end: Math.min(text.length, end + (next < 0 ? reach : next)) };
}

/** The field of a record, or the stretch of a document, that holds a range. */
export const fieldAround = (text: string, range: Range, reach: number) =>
  grown(text, range, reach, FIELD_EDGE);

/** The whole sentences that hold a range. */
export function sentencesAround(text: string, range: Range): Range {
  const [field, sentences] = [
    fieldAround(text, range, 300),
    grown(text, range, 300, SENTENCE_EDGE),
  ];
  const [start, end] = [Math.max(field.start, sentences.start), Math.min(field.end, sentences.end)];
  const whole = text.slice(start, end);
  const lead = Math.min(whole.length - whole.trimStart().length, range.start - start);
  return {
    start: start + lead,
    end: Math.max(range.end, end - (whole.length - whole.replace(/[\s"']{1,20}$/, "").length)),
  };
}

/** From the sentence at `anchor` to the last one before `end` that has a sign in it. */
export function signedPart(text: string, anchor: number, end: number): Range {
  const first = sentencesAround(text, { start: anchor, end: anchor });
  let last = first.end;
  for (let at = last + 2; at < end; ) {
    const sentence = sentencesAround(text, { start: at, end: at });
    if (signsIn(text.slice(at, sentence.end)).length) last = sentence.end;
    at = sentence.end + 2;
  }
  return { start: first.start, end: last };
}
