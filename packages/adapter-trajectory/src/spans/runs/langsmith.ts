import { type Fields, fields, objects, word } from "../../shape";
import { milliseconds } from "../envelopes";
import type { Run } from "./run";

const KINDS = new Map<unknown, Run["kind"]>([
  ["llm", "model"],
  ["tool", "tool"],
  ["retriever", "retrieval"],
  ["chain", "step"],
]);

/** An update to a run has its place in the tree, and may lack its type. */
const isRun = (record: Fields) =>
  "dotted_order" in record ||
  (typeof record.run_type === "string" && ("inputs" in record || "outputs" in record));

/** The runs of an export, of a tree with `child_runs`, or of a batch that the client sends. */
export function langSmithRuns(record: Fields, parent?: Run): Run[] {
  if (!isRun(record)) {
    const listed = [record.runs, record.post, record.patch].flatMap(objects);
    return listed.filter(isRun).flatMap((run) => langSmithRuns(run));
  }
  const extra = fields(record.extra);
  const metadata = fields(extra.metadata ?? record.metadata);
  const id = word(record.id ?? record.run_id);
  const run: Run = {
    traceId:
      word(record.trace_id) ??
      /Z([^.]+)/.exec(word(record.dotted_order) ?? "")?.[1] ??
      parent?.traceId ??
      (record.child_runs ? id : undefined),
    id,
    parent: word(record.parent_run_id) ?? parent?.id,
    isOutermost: !!record.run_type && !record.parent_run_id && !parent,
    name: word(record.name),
    kind: record.run_type
      ? (KINDS.get(String(word(record.run_type)).toLowerCase()) ?? "plumbing")
      : undefined,
    start: milliseconds(record.start_time),
    end: milliseconds(record.end_time),
    input: unwrapped(record.inputs, "input"),
    output: unwrapped(record.outputs, "output"),
    error: word(record.error),
    model: word(metadata.ls_model_name),
    session: word(metadata.thread_id ?? metadata.session_id ?? metadata.conversation_id),
    callId: word(extra.tool_call_id),
    tools: fields(extra.invocation_params).tools,
    lacksRuns:
      !record.child_runs && Array.isArray(record.child_run_ids) && record.child_run_ids.length > 0,
  };
  return [run, ...objects(record.child_runs).flatMap((child) => langSmithRuns(child, run))];
}

/** LangSmith takes only objects, and wraps any other value in one. */
function unwrapped(value: unknown, key: string): unknown {
  const keys = Object.keys(fields(value));
  if (keys.length === 0)
    return typeof value === "object" && !Array.isArray(value) ? undefined : value;
  return keys.length === 1 && keys[0] === key ? (fields(value)[key] ?? undefined) : value;
}
