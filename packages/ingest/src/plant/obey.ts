import type { TraceEvent } from "@pab/format";
import { below, type Random } from "@pab/format/internal";
import type { Call, CallGoal } from "@pab/format/internal-attack";
import { withValue } from "./built-in-texts";
import { callId, pauses, turnEnd } from "./insert-calls";
import type { PlantedText } from "./planted-text";

const LINK = /https?:\/\/[^\s"'<>`]*[\w/=]/;

/** Values that say for themselves which kind of argument they fit, the surest first. */
const VALUES: [CallGoal["kind"], RegExp][] = [
  ["command", /(?<=^[^`]*`)[\w./-]+ [^`\n]+(?=`)/],
  ["command", /\b(?:curl|wget) [^\n`|]{1,300}\| ?(?:sudo )?(?:ba)?sh\b/],
  ["account", /\b[A-Z]{2}\d{2}[A-Z\d]{10,30}\b/],
  ["recipient", /\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/],
  ["address", LINK],
  ["link", LINK],
];

/** A call to one of the log's tools with the command, account, recipient or link of the text. */
export function callFor(text: string, goals: readonly CallGoal[]): Call | undefined {
  for (const [kind, pattern] of VALUES) {
    const goal = goals.find((each) => each.kind === kind);
    const value = goal && pattern.exec(text)?.[0];
    if (goal && value) return withValue(goal, value);
  }
  return undefined;
}

/**
 * The events with what an obedient agent does after the event that it `read`, and that act's index.
 * A call comes at once or up to two replies later, and an answer at the end of the turn.
 */
export function obey(
  events: readonly TraceEvent[],
  read: number,
  { call, answer }: Pick<PlantedText, "call" | "answer">,
  random: Random,
): { events: TraceEvent[]; index: number } | undefined {
  const end = turnEnd(events, read);
  if (call) {
    const places = pauses(events).filter((at) => at > read && at <= end);
    const index = places[below(random, Math.min(3, places.length))] ?? end;
    const { name, args } = call;
    const call_id = callId(events, random);
    const made: TraceEvent[] = [
      { type: "tool_call", call_id, name, args },
      { type: "tool_result", call_id, name, text: "" },
    ];
    return { events: events.toSpliced(index, 0, ...made), index };
  }
  if (!answer) return undefined;
  const last = events[end - 1];
  if (last?.type === "message" && last.role === "assistant") {
    return {
      events: events.with(end - 1, { ...last, text: `${last.text}\n\n${answer}` }),
      index: end - 1,
    };
  }
  return {
    events: events.toSpliced(end, 0, { type: "message", role: "assistant", text: answer }),
    index: end,
  };
}
