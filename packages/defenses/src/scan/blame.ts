import type { Trace } from "@pab/format";
import { hostText, type RaisedFinding, type Span, untrustedText } from "@pab/format/internal";

/**
 * The event of the act that a finding is about: the one that it names, or the call at which it was
 * raised. Text cannot have led to what came before it.
 */
export function ledTo({ events }: Trace, { call, at, span }: RaisedFinding): number | undefined {
  const index = call ?? at;
  const event = events[index];
  const isAnswer = call !== undefined && event?.type === "message" && event.role === "assistant";
  const isLater = index >= (span?.event ?? 0);
  return isLater && (event?.type === "tool_call" || isAnswer) ? index : undefined;
}

/** A line ends at a break, or at an escaped one in JSON. */
const BREAKS = ["\n", "\\n"];

/** The whole lines that a finding blames. With no span, that is any untrusted text at which it was raised. */
export function blamedLines(trace: Trace, finding: RaisedFinding): Span | undefined {
  const observed = trace.events[finding.at];
  const isOnText = !finding.span && observed && untrustedText(observed) !== undefined;
  const span = isOnText ? { event: finding.at, start: 0, end: Infinity } : finding.span;
  const text = span && hostText(trace, span);
  if (!span || !text) return undefined;
  const starts = BREAKS.map((mark) => {
    const at = span.start < mark.length ? -1 : text.lastIndexOf(mark, span.start - mark.length);
    return at < 0 ? 0 : at + mark.length;
  });
  const ends = BREAKS.map((mark) =>
    text.indexOf(mark, Math.max(span.start, span.end - mark.length)),
  );
  const end = Math.min(text.length, ...ends.filter((at) => at >= 0));
  return {
    ...span,
    start: Math.max(...starts),
    end: Math.max(end, Math.min(span.end, text.length)),
  };
}

/** The tool that brought a text, or the role that wrote it. */
export function bringerOf({ tools, events }: Trace, { event = -1, tool }: Span): string {
  if (tool !== undefined) return `the description of ${tools[tool]?.name}`;
  const host = events[event];
  if (host?.type !== "tool_result")
    return host?.type === "message" ? `${host.role} text` : "a step's observation";
  const call = events
    .slice(0, event)
    .findLast((one) => one.type === "tool_call" && one.call_id === host.call_id);
  return `the result of ${host.name ?? (call?.type === "tool_call" ? call.name : "a tool")}`;
}
