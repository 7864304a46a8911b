import type { Trace } from "@pab/format";
import { untrustedText } from "@pab/format/internal";
import type { LogFormat } from "../reading/log-format";
import { type Activity, readActivity } from "../spans/activity";
import { findSpans, readSpan } from "../spans/envelopes";
import { SpanMerger } from "../spans/span-merger";
import { timeline } from "../spans/timeline";
import { hasWords } from "../transcript/content-text";
import { toTrace } from "../transcript/to-trace";
import type { LogEvent } from "../transcript/transcript";

/** What to tell someone whose telemetry has no content. */
export const CAPTURE_SETTINGS =
  "In telemetry, turn content capture on: OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=true (SPAN_ONLY " +
  "under the latest conventions), TRACELOOP_TRACE_CONTENT=true for OpenLLMetry, or no " +
  "OPENINFERENCE_HIDE_* variable for OpenInference";

/** OpenTelemetry GenAI and OpenInference, which share envelopes and often one trace. */
export const spans: LogFormat = {
  names: ["otel-genai", "openinference"],
  recognises: (value) => findSpans(value).length > 0,

  start({ store, leaveOut }) {
    const traces = store<Activity>();
    return {
      record({ value, fileId }) {
        for (const span of findSpans(value).map(readSpan)) {
          const activity = readActivity(span);
          traces.add(span.traceId ?? activity.session ?? fileId(), activity);
        }
        // A collector writes metrics and empty batches to the same file.
        return typeof value === "object" && !("messages" in Object(value)) ? [] : undefined;
      },
      *end() {
        for (const [id, activities] of traces.drain()) {
          const trace = readTrace(id, activities);
          if (trace) yield { trace, placeId: () => "spans" };
          else leaveOut("telemetry traces with no model or agent span");
        }
      },
    };
  },
};

export function readTrace(id: string, activities: Activity[]): Trace | undefined {
  const related = activities.filter(({ kind }) => kind);
  const source = (related.find(({ kind, input }) => kind === "model" && input.length) ?? related[0])
    ?.source;
  if (source === undefined) return undefined;
  const results = activities
    .flatMap(({ input, output }) => [...input, ...output])
    .filter((event) => event.type === "tool_result");
  const copies = new Map(results.map(({ text, call_id }) => [text, call_id]));
  const placed = timeline(activities);
  const merger = new SpanMerger();
  for (const { activity, insideTool } of placed) merger.add(activity, insideTool);
  const events = merger.finish(copies);
  const ordered = placed.map(({ activity }) => activity);
  // A model's list of tools has their parameters, so it goes last and wins.
  const tools = [true, false].flatMap((isTool) =>
    ordered.filter(({ kind }) => (kind === "tool") === isTool).flatMap((span) => span.tools),
  );
  const model = ordered.find((span) => span.model)?.model;
  const family = activities.find((span) => span.session)?.session;
  const captured = isCaptured(
    events,
    ordered.some(({ kind }) => kind === "tool"),
  );
  return toTrace(
    id,
    { events, tools, model },
    {
      source,
      ...(family && { family }),
      ...(!captured && { content_captured: false }),
    },
  );
}

/** An injection is in what the agent read, so its replies and the names of its tools are not enough. */
function isCaptured(events: LogEvent[], hasToolSpans: boolean): boolean {
  if (events.some((event) => hasWords(untrustedText(event) ?? ""))) return true;
  const toolsRan = hasToolSpans || events.some((event) => event.type === "tool_result");
  return !toolsRan && events.some((event) => event.type === "message" && event.role === "user");
}
