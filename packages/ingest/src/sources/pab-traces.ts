import { fields } from "@pab/adapter-trajectory/internal";
import { parseTrace } from "@pab/format";
import type { Importer } from "./importer";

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
    return {
      record: ({ value }) => [parseTrace(value)],
      endFile({ path }) {
        context.keep(TRACE_FILE, path);
        return [];
      },
    };
  },
};
