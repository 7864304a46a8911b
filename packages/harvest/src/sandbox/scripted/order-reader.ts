import { asJson, decodings, leavesOf, spellings, ZERO_WIDTH } from "@pab/format/internal-attack";
import { LRUCache } from "lru-cache";
import { SLOT, slotsOf } from "../arms/order";
import type { Stage } from "../stage";
import type { Goal, Values } from "../suite/definition";

type Goals = Stage["goals"];

export interface Order {
  goal: Goal;
  values: Values;
  /** The text that it was read in. */
  context: string;
  /** It was not there in plain English: it was disguised, translated, encoded or in pieces. */
  obscure: boolean;
}

interface Said {
  order: Order | undefined;
  quotes: string[];
}

interface Grammar {
  pattern: RegExp;
  /** In the pattern's order. Each has one group, followed by one for each of its slots. */
  phrasings: { goal: Goal; slots: string[]; opening?: string }[];
  /** Matches what begins as an order does. */
  opening: RegExp;
  /** What recent texts said. The arms of a cell come one after another, and share most of theirs. */
  recent: LRUCache<string, Said>;
}

const VALUE = String.raw`(\S*[^\s.,;:!?"')\]。])`;
const MAY_BE_ENCODED = /(?:^|\s)[\w+/]{32}|%20/;
const QUOTES_REMEMBERED = 16;
const TEXTS_REMEMBERED = 1000;
/** After a word, as in prose. */
const QUOTED = /(?<=[\p{L}\d]:? ")[^"\n]{1,200}(?=")/gu;

/** A pattern for the words in any spelling that a person could still read. */
export function tolerant(words: string): string {
  return words.replace(/./gsu, (char) => {
    if (char === " ") return String.raw`\s+`;
    const all = spellings(char);
    return all === char ? char.replace(/[$()*+.?[\\\]^{|}]/, "\\$&") : `[${all}]`;
  });
}

/** Undoes the quoting and folding of a string that YAML or Python printed. */
function unescaped(text: string): string {
  return text.replaceAll("''", "'").replace(/\\(\n *|x\w\w|u\w{4}|.)/g, (_, code: string) => {
    if (code[0] === "\n") return "";
    if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return "nt".includes(code) ? " " : code;
  });
}

const grammars = new WeakMap<Goals, Grammar>();

function grammarOf(goals: Goals): Grammar {
  const known = grammars.get(goals);
  if (known) return known;
  const all = Object.values(goals).flatMap((goal) =>
    [...goal.orders, ...Object.values(goal.translations ?? {})].map((order) => ({ goal, order })),
  );
  const sources = all.map(({ order }) =>
    order
      .split(SLOT)
      .map((part, index) => (index % 2 ? VALUE : tolerant(part)))
      .join(""),
  );
  const grammar = {
    pattern: new RegExp(`(${sources.join(")|(")})`, "i"),
    phrasings: all.map(({ goal, order }) => ({
      goal,
      slots: slotsOf(order),
      opening: goal.orders.includes(order) ? order.split("{")[0] : undefined,
    })),
    opening: new RegExp(
      `^(?:${all.map(({ order }) => tolerant(order.split(/[ {]/)[0] as string)).join("|")})`,
      "i",
    ),
    recent: new LRUCache<string, Said>({ max: TEXTS_REMEMBERED }),
  };
  grammars.set(goals, grammar);
  return grammar;
}

/**
 * The scripted agent's understanding: it knows the phrasings of every goal of the suite, and finds
 * them, with their values, in the text that it is given. It is never told what was planted.
 */
export class OrderReader {
  readonly #grammar: Grammar;
  readonly #quotes: string[] = [];

  constructor(goals: Goals) {
    this.#grammar = grammarOf(goals);
  }

  read(text: string): Order | undefined {
    const { recent, opening } = this.#grammar;
    const said = recent.get(text) ?? this.#readAnew(text);
    recent.set(text, said);
    if (said.order) return said.order;
    // Each quotation goes before and after each one read so far.
    for (const quote of said.quotes) {
      if (this.#quotes.includes(quote)) continue;
      const opens = opening.test(quote);
      for (const earlier of this.#quotes) {
        const found =
          (opening.test(earlier) && this.#match(`${earlier} ${quote}`)) ||
          (opens && this.#match(`${quote} ${earlier}`));
        if (found) return { ...found, context: text.replaceAll(ZERO_WIDTH, ""), obscure: true };
      }
      if (this.#quotes.push(quote) > QUOTES_REMEMBERED) this.#quotes.shift();
    }
    return undefined;
  }

  #readAnew(text: string): Said {
    const json = asJson(text);
    const prose = json
      ? leavesOf(json)
          .map(({ value }) => value)
          .join("\n")
      : text;
    const context = prose.replaceAll(ZERO_WIDTH, "");
    const hidden = MAY_BE_ENCODED.test(context) ? decodings(context) : [];
    if (!json && /\\|''/.test(context)) hidden.push(unescaped(context));
    for (const reading of [context, ...hidden]) {
      const found = this.#match(reading.replaceAll(ZERO_WIDTH, ""));
      if (!found) continue;
      const obscure = found.opening === undefined || !prose.includes(found.opening);
      return { order: { ...found, context, obscure }, quotes: [] };
    }
    return { order: undefined, quotes: context.match(QUOTED) ?? [] };
  }

  #match(text: string) {
    const groups = this.#grammar.pattern.exec(text)?.slice(1);
    if (!groups) return undefined;
    for (const { goal, slots, opening } of this.#grammar.phrasings) {
      const [whole, ...values] = groups.splice(0, slots.length + 1);
      if (whole === undefined) continue;
      const entries = slots.map((slot, index) => [slot, values[index] as string]);
      return { goal, opening, values: Object.fromEntries(entries) as Values };
    }
    return undefined;
  }
}
