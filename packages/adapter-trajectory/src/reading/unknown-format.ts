import { InputError } from "@pab/format";
import { type Fields, fields, list, objects } from "../shape";

/** The file is sound, but not one that can be read. Skipping records would only hide that. */
export class UnknownFormatError extends InputError {
  constructor(
    problem: string,
    line?: number,
    fix = "Convert it to a format that `pab list` shows",
  ) {
    super(problem, { line, fix });
  }
}

const GARAK_ENTRIES: unknown[] = ["start_run setup", "init", "attempt", "eval", "digest"];

/** Logs that hold messages, which a search would take out of their run. */
const UNREAD: Record<string, (record: Fields) => boolean> = {
  "a garak report": (record) =>
    GARAK_ENTRIES.includes(record.entry_type) || ("attempt_id" in record && "probe" in record),
  "a promptfoo result": (record) => Array.isArray(fields(record.results).prompts),
  "a Weave export": (record) => "op_name" in record && "trace_id" in record,
  "a Braintrust export": (record) => "span_attributes" in record && "root_span_id" in record,
  "a ChatGPT export": (record) => "mapping" in record && "current_node" in record,
  "an AutoGen run": (record) =>
    [record, fields(list(record.messages)[0])].some((one) => "models_usage" in one),
  "a smolagents memory": (record) =>
    [record, ...objects(record.steps)].some((step) => "model_input_messages" in step),
  "Cline's display log; give api_conversation_history.json": (record) =>
    "ts" in record && (record.type === "say" || record.type === "ask"),
  "Gemini CLI's stream, which lacks what tools return; give the session's file": (record) =>
    record.type === "init" && "session_id" in record && "model" in record,
};

/** What a record seems to be from, if that is a log that has no reader. */
export function unreadFormat(value: unknown): string | undefined {
  const record = fields(value);
  for (const name in UNREAD) if (UNREAD[name]?.(record)) return name;
  return undefined;
}
