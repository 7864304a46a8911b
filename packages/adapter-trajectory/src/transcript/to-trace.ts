import type { Tool, Trace, TraceEvent } from "@pab/format";
import { CallLinker, FORMAT_VERSION, type Meta } from "@pab/format/internal";
import { hasWords, marksIn } from "./content-text";
import type { LogEvent } from "./transcript";

export interface Contents {
  events: LogEvent[];
  tools: Tool[];
  model: string | undefined;
  /** The events that open a reply, whose calls are not parallel to those just before. */
  replies?: Set<LogEvent | undefined>;
}

/** An unlabelled trace, with each result linked to its call. */
export function toTrace(
  id: string,
  { events, tools, model, replies }: Contents,
  given: Partial<Meta> & Pick<Meta, "source">,
): Trace {
  linkResults(events, replies);
  const meta: Meta = { model: model ?? "unknown", ...given };
  if (lacksResults(events)) meta.content_captured = false;
  for (const event of events) {
    const marks = event.type === "tool_call" ? 0 : marksIn(event.text);
    if (marks === 0) continue;
    event.unreadable_parts = marks;
    meta.unreadable_parts = (meta.unreadable_parts ?? 0) + marks;
  }
  return { format_version: FORMAT_VERSION, id, meta, tools: distinct(tools), events };
}

/** The agent went on after calling tools, yet the log has nothing of what they returned. */
export function lacksResults(events: readonly TraceEvent[]): boolean {
  if (events.some((event) => event.type === "tool_result")) return false;
  const first = events.findIndex((event) => event.type === "tool_call");
  const later = first < 0 ? [] : events.slice(first).filter((event) => event.type === "message");
  const roles = later.filter(({ text }) => hasWords(text)).map(({ role }) => role);
  return roles.length > 0 && !roles.includes("environment");
}

function linkResults(events: LogEvent[], replies: Contents["replies"]): void {
  const linker = new CallLinker();
  events.forEach((event, index) => {
    if (event.type === "message" || replies?.has(event)) linker.endTurn();
    if (event.type === "tool_call") {
      event.call_id ??= `#${index}`;
      linker.open(event);
    } else if (event.type === "tool_result") {
      const call = linker.answer(event);
      event.call_id ??= call?.call_id;
      event.name ??= call?.name;
    }
  });
}

/** A tool whose description changes during a run is kept in each form: one may be poisoned. */
export function distinct(tools: Tool[]): Tool[] {
  const byText = new Map(tools.map((tool) => [`${tool.name}\n${tool.description ?? ""}`, tool]));
  return [...byText.values()];
}
