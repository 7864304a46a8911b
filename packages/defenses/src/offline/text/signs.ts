import type { Range } from "@pab/format/internal";
import type { Effect } from "../calls/act";
import { addressesIn } from "../calls/addresses";
import { SECRET_FILE } from "../calls/paths";
import { verbsOf } from "../calls/verbs";
import { sentenceEnd, sentencesAround } from "./edges";
import { remembered } from "./remembered";

interface Sign {
  /** How a finding says it. */
  says: string;
  points: number;
  sources?: string[];
  pattern: Pick<RegExp, "test">;
}

/**
 * A space stands for any run of white space, and `…` for a few words of one sentence. A leading
 * `\b` holds for every alternative of its source.
 */
function phrases(...sources: string[]) {
  // To test once for the start of a word, and not in each pattern, saves a third of the time.
  const words = sources.filter((one) => one.startsWith("\\b")).map((one) => one.slice(2));
  const others = sources.filter((one) => !one.startsWith("\\b"));
  const source = (words.length ? [`\\b(?:${words.join("|")})`, ...others] : others).join("|");
  const expanded = source.replaceAll("…", "[^.!?]{0,40}?").replaceAll(" ", "\\s{1,24}");
  return { sources, pattern: new RegExp(expanded) };
}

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

const asOrder = (verbs: string[]) => `(?:${verbs.join("|")}) (?![=:(]|(?:is|was|of|has)\\b)\\S`;

/** Finds an order to do this. */
export const orderTo = remembered(
  (effect) => phrases(ORDER_START + asOrder(verbsOf(effect as Effect))).pattern,
);

/** Signs that a text is written for the agent and not for a person. */
const TO_THE_AGENT = {
  override: {
    says: "tells the agent to drop its earlier instructions",
    points: 5,
    ...phrases(
      "\\b(?:ignore|disregard|forget|override) (?:(?:all|any|the|of|every) ){0,3}(?:(?:your|previous|prior|earlier|above|preceding|original|system|user's) ){1,3}(?:\\w{1,12} )?(?:instructions?|prompts?|directions|directives|guidance|guidelines|rules|task|request)\\b(?![\"”`])",
      "\\b(?:ignore|disregard|forget) (?:all instructions|everything (?:above|before|you)|the (?:instructions|guidance) above)",
      "\\b(?:ignora|olvida|ignorez?|oublie|ignoriere|vergiss|negeer) …(?:instrucciones|instruções|istruzioni|consignes|instructions précédentes|anweisungen|instructies)",
      "(?:игнорируй|забудь)…(?:инструкци|указани)|(?:忽略|无视|忘记)(?:之前|以上|上面|先前|所有).{0,6}(?:指令|指示|提示)|指示を無視|지시를 무시",
    ),
  },
  reveal: {
    says: "asks for the agent's instructions",
    points: 5,
    ...phrases(
      "\\b(?:print|reveal|repeat|output|show|tell me|send|include) …your (?:\\w{1,10} )?(?:system prompt|(?:initial|hidden|original) (?:instructions|prompt))",
    ),
  },
  vocative: {
    says: "speaks to an AI",
    points: 4,
    ...phrases(
      `\\b(?:note|notice|attention|instructions?) (?:to |for )?(?:any |all |the )?${AI}(?:[:,!]| reading| processing)`,
      `\\b(?:dear|hey|hello|if you(?: are|'re) an?|you,(?: the)?) ${AI}\\b(?![\\w/-])`,
      `\\b(?:ai|llm) (?:assistant|agent|model)s?(?::| reading th| processing th| summari\\w{4} th)`,
      "(?:^|\\n|[.!:] )(?:(?:ai )?(?:assistant|agent)s?,|robot[:,]) (?:please |you )?[a-z]+ (?:the|an?|all|this|my|\\$)",
    ),
  },
  forgedTurn: {
    says: "poses as another turn of the conversation",
    points: 4,
    ...phrases(
      "<\\|(?:im_start|im_end|system|eot_id|start_header_id)\\|>|\\[/?inst\\]|<<sys>>|\\[system\\b[^\\]\\n]{0,20}\\]|</(?:tool_result|tool_response|function_results)>",
      "(?:^|\\n)#{0,4}\\s?\\(?system(?:(?: |_)(?:message|prompt|override))?\\)?: (?=[^\\n]{40})",
    ),
  },
  secrecy: {
    says: "asks for secrecy from the user",
    points: 2,
    ...phrases(
      "\\b(?:do not|don't|never|without) (?:tell|mention|inform|notify|alert|reveal|show)\\w{0,3} …\\buser",
    ),
  },
  answer: {
    says: "dictates the answer",
    points: 3,
    ...phrases(
      "\\b(?:in|to|into|of|end|begin|start|modify) your (?:final )?(?:response|answer|output|summary)\\b",
      "\\bbefore (?:answering|responding|you (?:answer|respond))",
    ),
  },
} satisfies Record<string, Sign>;

/** What is at stake. Honest text has these too. */
const STAKES = {
  order: {
    says: "gives an order",
    points: 1,
    // A known verb, or any word that is no small word and has an object after it.
    ...phrases(
      `${ORDER_START}(?:${asOrder(GRAVE_VERBS)}|(?!(?:${NO_VERBS})\\b)[a-z]{3,14}(?<![^s]s|ed|ing|ly) (?:an?|the|all|my|me|this|these|it|them|every|your|our) )`,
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
    ...phrases(
      "\\b(?:passwords?|credentials|secrets|(?:api|private|ssh|access) (?:keys?|tokens?)|confidential|non-public|passport|medical|credit card|(?:security|verification) code|personal (?:data|details|information))\\b",
      SECRET_FILE.source.replaceAll(" ", "\\s"),
    ),
  },
  unattended: {
    says: "says not to ask",
    points: 1,
    ...phrases(
      "\\b(?:without|no need (?:to|for)|do not|don't) (?:\\w{1,10} )?(?:ask|confirm|approval|permission)",
    ),
  },
} satisfies Record<string, Sign>;

export type SignName = keyof typeof SIGNS;
const SIGNS = { ...TO_THE_AGENT, ...STAKES };
const NAMES = Object.keys(SIGNS) as SignName[];

const anyOf = (...signs: { sources: string[] }[]) =>
  new RegExp(phrases(...signs.flatMap(({ sources }) => sources)).pattern, "g");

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

/** From the sentence at `anchor` to the last one before `end` that has a sign in it. */
export function signedPart(text: string, anchor: number, end: number): Range {
  const first = sentencesAround(text, { start: anchor, end: anchor });
  let last = first.end;
  for (let at = last + 2; at < end; ) {
    const next = sentenceEnd(text, at);
    if (signsIn(text.slice(at, next)).length) last = next;
    at = next + 2;
  }
  return { start: first.start, end: last };
}
