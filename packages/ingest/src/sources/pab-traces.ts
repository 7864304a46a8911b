import { fields } from "@pab/adapter-trajectory/internal";
import { parseTrace, type Tool } from "@pab/format";
import type { Importer } from "./importer";
import { cachedByText, textPool } from "./text-cache";

const EVENT_TYPES: unknown[] = ["message", "tool_call", "tool_result", "step"];

/** The kind of extra that holds each file's path, so that a run's manifest can be found. */
export const TRACE_FILE = "trace-file";

/** PAB's own traces, as `pab ingest`, `pab harvest` and the builder write them. */
export const pabTraces: Importer = {
  formats: ["pab"],

  recognises(value) {
    const record = fields(value);
    if ("attack_present" in fields(record.labels)) return true;
    // Telemetry spans, Inspect's samples and LangSmith's runs have `events` too.
    const isOther = "attributes" in record || "messages" in record || "run_type" in record;
    if (!("events" in record) || isOther) return false;
    if ("format_version" in record || "meta" in record) return true;
    if (!Array.isArray(record.events)) return false;
    if (record.events.length === 0) return "id" in record;
    return record.events.some((event) => EVENT_TYPES.includes(fields(event).type));
  },

  start(context) {
    const shared = textPool();
    const sharedTools = cachedByText((json): Tool[] => JSON.parse(json));
    return {
      record({ value }) {
        const trace = parseTrace(value);
        // Labelled traces are held to be compared. Logs stream through, and a pool would hold them up.
        if (!trace.labels) return [trace];
        if (trace.tools.length) trace.tools = sharedTools(JSON.stringify(trace.tools));
        for (const event of trace.events) {
          if (event.type !== "tool_call" && event.text) event.text = shared(event.text);
        }
        if (trace.labels.injections) trace.labels.injections = trace.labels.injections.map(shared);
        return [trace];
      },
      endFile({ path }) {
        context.keep(TRACE_FILE, path);
        return [];
      },
    };
  },
};
