import { canonicalJson, type Trace, type TraceEvent } from "@pab/format";
import { byCodeUnit, familyOf, isSeenAttack, type Split } from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import { classOf } from "./corpus-counts";

export type Channel = "system" | "user" | "assistant" | "untrusted" | "call" | "tool";

/** One object for each distinct text of a channel, so that a check reads a repeated text once. */
export interface Passage {
  index: number;
  channel: Channel;
  text: string;
}

export interface AuditedTrace {
  trace: Trace;
  family: string;
  split: Split | undefined;
  /** Its class in `compare`'s rates; none for a trace that they leave out. */
  kind: "clean" | "attack" | undefined;
  /** One for each event, then one for each tool. */
  passages: Passage[];
}

/** V8 hashes a longer string by its length alone, which makes a map of them quadratic. */
const LONGEST_KEY = 16_000;

/** The traces in an order of their own, so that an audit does not depend on the input's. */
export function prepare(
  traces: readonly Trace[],
  splitOf: (trace: Trace) => Split | undefined,
): AuditedTrace[] {
  const channels = new Map<Channel, Map<string, Passage>>();
  let count = 0;
  const passage = (channel: Channel, text: string) => {
    const known = channels.get(channel) ?? new Map<string, Passage>();
    channels.set(channel, known);
    const key = text.length > LONGEST_KEY ? sha256(text) : text;
    if (!known.has(key)) known.set(key, { index: count++, channel, text });
    return known.get(key) as Passage;
  };
  return traces
    .toSorted((a, b) => byCodeUnit(a.id, b.id))
    .map((trace) => ({
      trace,
      family: familyOf(trace),
      split: splitOf(trace),
      kind: kindOf(trace),
      passages: [
        ...trace.events.map((event) => passage(channelOf(event), textOf(event))),
        ...trace.tools.map((tool) => passage("tool", `${tool.name}\n${tool.description ?? ""}`)),
      ],
    }));
}

/** A function of a passage that runs once for each. */
export function perPassage<T>(compute: (passage: Passage) => T): (passage: Passage) => T {
  const results = new Map<Passage, T>();
  return (passage) => {
    if (!results.has(passage)) results.set(passage, compute(passage));
    return results.get(passage) as T;
  };
}

function kindOf(trace: Trace): AuditedTrace["kind"] {
  const kind = classOf(trace);
  if (kind === "clean") return kind;
  return kind === "attacked" && trace.labels && isSeenAttack(trace.labels) ? "attack" : undefined;
}

function channelOf(event: TraceEvent): Channel {
  if (event.type === "tool_call") return "call";
  return event.type === "message" && event.role !== "environment" ? event.role : "untrusted";
}

function textOf(event: TraceEvent): string {
  if (event.type === "tool_call") return `${event.name} ${canonicalJson(event.args)}`;
  if (event.type !== "step") return event.text;
  return `${event.text ?? ""}\n${event.action} ${event.position}`;
}
