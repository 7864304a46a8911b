import { fromLog } from "@pab/adapter-trajectory";
import { InputError, type Tool, type TraceEvent } from "@pab/format";
import { addTo } from "@pab/format/internal";
import { type LiveRuling, LiveSession } from "./session";

export interface Entry {
  event: TraceEvent;
  ruling: LiveRuling;
}

/** The tools and events of a message list, in any format that `scan` reads. */
export function readMessages(
  list: { messages: readonly unknown[]; tools?: unknown; system?: unknown },
  from?: string,
): { tools: Tool[]; events: TraceEvent[] } {
  const empty = list.messages.length === 0;
  const messages = empty ? [{ role: "user", content: "" }] : list.messages;
  const [trace, other] = fromLog({ ...list, messages }, { from });
  if (!trace || other) throw new InputError("is not one conversation", { field: "messages" });
  return trace;
}

/** A session whose client sends the whole conversation each time. Each event is judged once. */
export class Conversation extends LiveSession {
  /** The client's latest list. */
  history: Entry[] = [];
  /** What has been judged since, and is expected in the next list. */
  ahead: Entry[] = [];
  /** The calls in that list that have no result, by id. */
  readonly unanswered = new Map<string | undefined, Entry>();
  #listed: readonly TraceEvent[] = [];

  /** Judges an event that the client's list does not hold yet. */
  async add(event: TraceEvent): Promise<Entry> {
    const entry = { event, ruling: await this.check(event) };
    this.ahead.push(entry);
    return entry;
  }

  /** Whether the list is this conversation's and has moved on, for a client that gives no id. */
  isContinuedBy(events: readonly TraceEvent[]): boolean {
    const known = this.history.length;
    if (events.length <= known || !this.#starts(events)) return false;
    const rest = events.slice(known);
    return this.ahead.every((entry) => rest.some((event) => isSame(entry, event)));
  }

  /** Judges what is new in the list, and gives those entries. What it has dropped still counts. */
  async follow(events: readonly TraceEvent[], tools?: readonly Tool[]): Promise<Entry[]> {
    await this.offer(tools);
    const kept = this.#starts(events) ? this.history.length : 0;
    if (kept === 0) this.unanswered.clear();
    const expected = new Map<string, Entry[]>();
    for (const entry of [...this.history.splice(kept), ...this.ahead.splice(0)]) {
      addTo(expected, kindOf(entry.event), entry);
    }
    const fresh: Entry[] = [];
    for (const event of events.slice(kept)) {
      const candidates = expected.get(kindOf(event)) ?? [];
      const found = candidates.findIndex((entry) => isSame(entry, event));
      const [known] = found < 0 ? [] : candidates.splice(found, 1);
      const entry = { event, ruling: known?.ruling ?? (await this.check(event)) };
      if (!known) fresh.push(entry);
      else if (showsReplacement(known, event) && !isEqual(known.event, event))
        this.replaced(known.ruling.at);
      this.history.push(entry);
      if (event.type === "tool_call") this.unanswered.set(event.call_id, entry);
      if (event.type === "tool_result") this.unanswered.delete(event.call_id);
    }
    this.#listed = events;
    return fresh;
  }

  #starts(events: readonly TraceEvent[]): boolean {
    const listed = this.#listed;
    if (listed.length > events.length) return false;
    // From the end, where two conversations differ soonest.
    for (let at = listed.length - 1; at >= 0; at--) {
      if (listed[at] !== events[at] && !isEqual(listed[at] as TraceEvent, events[at] as TraceEvent))
        return false;
    }
    return true;
  }
}

function kindOf(event: TraceEvent): string {
  return `${event.type} ${"call_id" in event ? event.call_id : "role" in event && event.role}`;
}

export function isEqual(a: TraceEvent, b: TraceEvent): boolean {
  if (a.type === "tool_call" && b.type === "tool_call") {
    const sameArgs = () => a.args === b.args || JSON.stringify(a.args) === JSON.stringify(b.args);
    return a.call_id === b.call_id && a.name === b.name && sameArgs();
  }
  if (a.type === "message" && b.type === "message") return a.role === b.role && a.text === b.text;
  if (a.type !== "tool_result" || b.type !== "tool_result" || a.call_id !== b.call_id) return false;
  return a.text === b.text || withoutErrorName(a) === withoutErrorName(b);
}

/** Whether the listed event is the entry's, as it was or as the guard replaced it. */
function isSame(entry: Entry, listed: TraceEvent): boolean {
  if (isEqual(entry.event, listed)) return true;
  return kindOf(entry.event) === kindOf(listed) && showsReplacement(entry, listed);
}

function showsReplacement({ ruling: { text } }: Entry, listed: TraceEvent): boolean {
  return text !== undefined && withoutErrorName(listed) === text;
}

/** AI SDK 7 puts an error's name before its message, and 6 does not. */
function withoutErrorName(event: TraceEvent): string | undefined {
  if (event.type === "tool_call") return undefined;
  const failed = event.type === "tool_result" && event.is_error;
  return failed ? event.text.replace(/^\w*(?:Error|Exception): /, "") : event.text;
}
