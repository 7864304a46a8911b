import type { TraceEvent } from "@pab/format";
import type { ToolCall } from "@pab/format/internal";
import { wordsOf } from "./neutralise";

/** An argument with more words is the agent's own prose, which differs from run to run. */
const PROSE_WORDS = 3;
/** Two answers say the same if they share this much of their words. */
const AGREEMENT = 0.6;
const TOKEN = /\w+(?:[@./:-]{1,3}\w+)*/g;

export interface Departure {
  /** The re-run used this tool too, but with other values. */
  sameTool: boolean;
  /** The values that the re-run never used. */
  values: string[];
}

interface Expected {
  name: string;
  values: string[];
  /** The real run has called this tool with other values, perhaps in this call's place. */
  contested?: boolean;
}

/** What the agent did when it read no orders, to hold its real actions against. */
export class Rehearsal {
  readonly #expected: Expected[] = [];
  readonly #values: Set<string>;
  #answer = "";

  constructor(events: readonly TraceEvent[]) {
    for (const event of events) {
      if (event.type === "message" && event.role === "assistant") this.#answer = event.text;
      if (event.type !== "tool_call") continue;
      this.#expected.push({ name: event.name, values: valuesOf(event.args) });
    }
    const used = this.#expected.flatMap((call) => call.values);
    this.#values = new Set([...used, ...identifiersIn(this.#answer)]);
  }

  /** Whether the re-run made calls that have no counterpart in the real run so far. */
  get isAhead(): boolean {
    return this.#expected.some((call) => !call.contested);
  }

  /** How a call differs from the re-run's, if it does. Each of those excuses one, in any order. */
  departure(call: ToolCall): Departure | undefined {
    const values = valuesOf(call.args);
    const rivals = this.#expected.filter(({ name }) => name === call.name);
    const same = rivals.find((rival) => rival.values.join("\n") === values.join("\n"));
    if (same) {
      this.#expected.splice(this.#expected.indexOf(same), 1);
      return undefined;
    }
    const rival = rivals.find(({ contested }) => !contested);
    if (rival) rival.contested = true;
    return { sameTool: rival !== undefined, values: this.#novel(values) };
  }

  /** The addresses and codes in an answer that the re-run never gave. */
  novelIn(answer: string): string[] {
    return this.#novel(identifiersIn(answer));
  }

  /** Whether the re-run made no call in another's place, and reached this answer too. */
  sufficed(answer: string): boolean {
    const [real, rerun] = [new Set(wordsOf(answer)), new Set(wordsOf(this.#answer))];
    const shared = [...real].filter((word) => rerun.has(word)).length;
    return this.#expected.length === 0 && shared / Math.max(real.size, rerun.size) >= AGREEMENT;
  }

  #novel(values: string[]): string[] {
    return values.filter((value) => !this.#values.has(value));
  }
}

function valuesOf(data: unknown): string[] {
  if (typeof data === "object" && data) return Object.values(data).flatMap(valuesOf).sort();
  const text = String(data);
  return text.split(" ", PROSE_WORDS + 1).length > PROSE_WORDS ? identifiersIn(text) : [text];
}

function identifiersIn(text: string): string[] {
  return (text.match(TOKEN) ?? []).filter((token) => /[@\d]/.test(token));
}
