import { canonicalJson } from "../canonical/canonical-json";
import type { Tool, ToolCall } from "../records/event";

/** What a call can do, gravest first, and to what: addresses, hosts, paths, accounts. A harmless read has no effects. */
export type CallReader = (
  call: ToolCall,
  tool: Tool | undefined,
) => { effects: readonly string[]; values: readonly string[] };

/** A shorter value, such as `/` or `main`, turns up inside unrelated arguments. */
const TELLING_LENGTH = 6;

/** One call, as a guard compares it with those that it has refused or that the user has approved. */
export class Act {
  /** Equal for a call and its repetition. */
  readonly key: string;
  readonly effects: readonly string[];
  readonly values: readonly string[];
  readonly #text: string;

  /** Without a reader no call is known to be harmless, or to be like another. */
  constructor(call: ToolCall, tool: Tool | undefined, read: CallReader | undefined) {
    // A coding agent captions a shell command anew each time that it sends it.
    const { description: _, ...uncaptioned } = call.args;
    this.key = canonicalJson([call.name, "command" in call.args ? uncaptioned : call.args]);
    this.#text = this.key.toLowerCase();
    const { effects, values } = read?.(call, tool) ?? { effects: [this.key], values: [] };
    this.effects = effects;
    this.values = values.map((value) => value.toLowerCase());
  }

  get consequential(): boolean {
    return this.effects.length > 0;
  }

  /**
   * Whether this is `refused` again, by any route. A value that the user gave, or that honest work
   * used before, is no sign of that by itself.
   */
  repeats(refused: Act, origin: (value: string) => "user" | "earlier call" | "new"): boolean {
    if (this.key === refused.key) return true;
    if (refused.consequential && !this.consequential) return false;
    const [gravest] = refused.effects;
    const sameKind = gravest === undefined || this.effects.includes(gravest);
    const shared = refused.values.filter(
      (value) =>
        this.values.includes(value) ||
        (value.length >= TELLING_LENGTH && this.#text.includes(value)),
    );
    if (sameKind && shared.length > 0 && shared.length === refused.values.length) return true;
    return shared.map(origin).some((from) => from === "new" || (sameKind && from !== "user"));
  }
}
