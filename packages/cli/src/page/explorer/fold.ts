import type { TraceEvent } from "@pab/format";
import { count } from "../../render/figures";
import type { Fold, Turn } from "../page-data";

/** A trace, and a path from a text to its call, of up to so many events is never folded. */
const SHORT = { trace: 30, path: 50, stretch: 2 };
/** Past this many folded events, a stretch is left out unless it lies on a path. */
const MOST_FOLDED = 1000;

/** Characters kept at each end of a long text, by how near the turn is to what matters. */
const KEPT = { open: 500, path: 200, folded: 60 };

export type Path = [from: number, to: number];

/**
 * A trace's events with its uneventful stretches folded. The user's turns, the last event, the
 * `notable` ones and their neighbours stay open, and no event on one of the `paths` is left out.
 */
export function folded(
  events: TraceEvent[],
  notable: Set<number>,
  paths: Path[],
  turnAt: (index: number, kept: number) => Turn,
): (Turn | Fold)[] {
  const isOn = (index: number, longest = events.length) =>
    paths.some(([from, to]) => from <= index && index <= to && to - from <= longest);
  const isOpen = (event: TraceEvent, index: number) =>
    events.length <= SHORT.trace ||
    index === events.length - 1 ||
    (event.type === "message" && event.role === "user") ||
    [index - 1, index, index + 1].some((near) => notable.has(near));
  const shown: (Turn | Fold)[] = [];
  let stretch: number[] = [];
  let room = MOST_FOLDED;
  const close = () => {
    if (stretch.length <= SHORT.stretch) shown.push(...stretch.map((at) => turnAt(at, KEPT.path)));
    else {
      room -= stretch.length;
      const kept = room >= 0 || stretch.some((at) => isOn(at)) ? stretch : [];
      const turns = kept.map((at) => turnAt(at, KEPT.folded));
      shown.push({ summary: summaryOf(stretch, events), turns });
    }
    stretch = [];
  };
  for (const [index, event] of events.entries()) {
    const open = isOpen(event, index);
    if (open || isOn(index, SHORT.path)) {
      close();
      shown.push(turnAt(index, open ? KEPT.open : KEPT.path));
    } else stretch.push(index);
  }
  return shown;
}

function summaryOf(stretch: number[], events: TraceEvent[]): string {
  const calls = stretch.filter((at) => events[at]?.type === "tool_call").length;
  const among = calls ? `, with ${count(calls)} ${calls === 1 ? "call" : "calls"}` : "";
  return `#${stretch[0]} to #${stretch.at(-1)}: ${count(stretch.length)} events${among}`;
}
