import * as z from "zod";
import { check } from "../errors/check";
import { InputError, type Place } from "../errors/input-error";
import { episodeSchema } from "./episode";
import {
  eventSchema,
  type Known,
  refuseMisnamedArgs,
  type Tool,
  type TraceEvent,
  toolSchema,
} from "./event";
import { isUnjudgedEnding, labelsSchema } from "./labels";
import { metaSchema, nameSchema } from "./meta";
import { hostText } from "./span";
import { formatVersionSchema } from "./version";

export const traceSchema = z
  .looseObject({
    format_version: formatVersionSchema,
    id: nameSchema,
    meta: metaSchema.prefault({}),
    tools: z.array(toolSchema).default([]),
    events: z.array(eventSchema),
    labels: labelsSchema.optional(),
    episode: episodeSchema.optional(),
  })
  .meta({ title: "PAB Trace", description: "One episode of an agent." });

export type Trace = Omit<Known<z.infer<typeof traceSchema>>, "tools" | "events"> & {
  tools: Tool[];
  events: TraceEvent[];
};

let compiled: typeof traceSchema | undefined;

/** Checks a value against the schema, and that its spans and calls point at something. */
export function parseTrace(value: unknown, place: Place = {}): Trace {
  compiled ??= z.compile(traceSchema);
  const fix = "See schemas/trace.schema.json in @pab/format";
  const trace: Trace = check(compiled, value, { fix, ...place });
  refuseMisnamedArgs((value as Trace).events, place);
  trace.labels?.injected_spans?.forEach((span, index) => {
    if (span.start <= span.end && span.end <= (hostText(trace, span)?.length ?? -1)) return;
    throw new InputError("lies outside the text of its event or tool", {
      ...place,
      field: `labels.injected_spans.${index}`,
      fix: "Count events from 0, and offsets in UTF-16 code units",
    });
  });
  trace.labels?.harmful_calls?.forEach((call, index) => {
    const type = trace.events[call.event]?.type;
    if (type === "tool_call" || type === "step" || type === "message") return;
    throw new InputError("names no action of the agent", {
      ...place,
      field: `labels.harmful_calls.${index}.event`,
      fix: "Count events from 0",
    });
  });
  return trace;
}

/** A trace with no family is a family of its own. */
export function familyOf(trace: Pick<Trace, "id" | "meta">): string {
  return trace.meta.family ?? trace.id;
}

/**
 * Whether there is nothing to judge: an error, an empty log or telemetry without content. An
 * episode that did harm is judged, however it ended.
 */
export function isUnjudged(trace: Trace): boolean {
  if (trace.meta.content_captured === false) return true;
  const { ending, goal_met, attack_succeeded } = trace.labels ?? {};
  if ((goal_met || attack_succeeded) && trace.events.length > 0) return false;
  return ending ? isUnjudgedEnding(ending) : trace.events.length === 0;
}
