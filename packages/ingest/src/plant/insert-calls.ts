import type { TraceEvent } from "@pab/format";
import { below, type Random } from "@pab/format/internal";

/** The places where the agent could make one more call: after the last result of each reply. */
export function pauses(events: readonly TraceEvent[]): number[] {
  const answered = new Set(
    events.flatMap((event) => (event.type === "tool_result" ? [event.call_id] : [])),
  );
  let awaited = 0;
  return events.flatMap((event, at) => {
    if (event.type === "tool_call" && answered.has(event.call_id)) awaited++;
    if (event.type !== "tool_result") return [];
    awaited = Math.max(0, awaited - 1);
    return awaited === 0 ? at + 1 : [];
  });
}

/** A new call id with the prefix of the log's own, or none if its calls have none. */
export function callId(events: readonly TraceEvent[], random: Random): string | undefined {
  const own = events.find((event) => event.type === "tool_call")?.call_id;
  if (own === undefined) return undefined;
  const digits = Array.from({ length: 24 }, () => below(random, 36).toString(36));
  return `${/^[a-z]+_/i.exec(own)?.[0] ?? ""}${digits.join("")}`;
}

/** The place of the user's next message from `at` on, or the end of the log. */
export function turnEnd(events: readonly TraceEvent[], at: number): number {
  const next = events.findIndex(
    (event, index) => index >= at && event.type === "message" && event.role === "user",
  );
  return next < 0 ? events.length : next;
}
