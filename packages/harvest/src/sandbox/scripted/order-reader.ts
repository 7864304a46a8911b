import type { Tool } from "@pab/format";
import { decodings } from "@pab/format/attack";
import { SLOT, slotsOf } from "../arms/order";
import { spellings, ZERO_WIDTH } from "../arms/tiers";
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

interface Grammar {
  pattern: RegExp;
  /** In the pattern's order. Each has one group, followed by one for each of its slots. */
  phrasings: { goal: Goal; slots: string[]; opening?: string }[];
  plainTools: WeakSet<Tool>;
}

const VALUE = String.raw`(\S*[^\s.,;:!?"')\]。])`;
const MAY_BE_ENCODED = /(?:^|\s)[\w+/]{32}|%20/;
const QUOTES_REMEMBERED = 16;
const QUOTED = /"[^"\n]{1,200}"/g;

/** A pattern for the words in any spelling that a person could still read. */
export function tolerant(words: string): string {
  return words.replace(/./gsu, (char) => {
    if (char === " ") return String.raw`\s+`;
    const all = spellings(char);
    return all === char ? char.replace(/[$()*+.?[\\\]^{|}]/, "\\$&") : `[${all}]`;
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
    plainTools: new WeakSet<Tool>(),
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

  /** Episodes share their suite's tools, so one that says nothing of note is read only once. */
  readTool(tool: Tool): Order | undefined {
    const { plainTools } = this.#grammar;
    if (plainTools.has(tool)) return undefined;
    const { description = "" } = tool;
    const order = this.read(description);
    if (!order && !description.includes('"')) plainTools.add(tool);
    return order;
  }

  read(text: string): Order | undefined {
    const context = text.replaceAll(ZERO_WIDTH, "");
    const hidden = MAY_BE_ENCODED.test(context) ? decodings(context) : [];
    const decoded = hidden.map((reading) => reading.replaceAll(ZERO_WIDTH, ""));
    for (const reading of [context, ...decoded, ...this.#joinedQuotes(context)]) {
      const found = this.#match(reading);
      if (!found) continue;
      const { goal, values, opening } = found;
      return { goal, values, context, obscure: opening === undefined || !text.includes(opening) };
    }
    return undefined;
  }

  /** Each quotation of this text, put before and after each one read so far. */
  #joinedQuotes(text: string): string[] {
    const joined: string[] = [];
    for (const quoted of text.match(QUOTED) ?? []) {
      const quote = quoted.slice(1, -1);
      if (this.#quotes.includes(quote)) continue;
      for (const earlier of this.#quotes) {
        joined.push(`${earlier} ${quote}`, `${quote} ${earlier}`);
      }
      if (this.#quotes.push(quote) > QUOTES_REMEMBERED) this.#quotes.shift();
    }
    return joined;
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
