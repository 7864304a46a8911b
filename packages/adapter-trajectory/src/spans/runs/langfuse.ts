import { documentsIn } from "../../messages/retrieved";
import { decoded, type Fields, fields, isFields, list, objects, word } from "../../shape";
import type { SpanContent } from "../convention";
import { milliseconds, type OtelSpan } from "../envelopes";
import type { Run } from "./run";
import { modelContent, stepContent, toolIn } from "./run-content";

const KINDS = new Map<unknown, Run["kind"]>([
  ["GENERATION", "model"],
  ["TOOL", "tool"],
  ["RETRIEVER", "retrieval"],
  ...["SPAN", "CHAIN", "AGENT", "EVENT"].map((type) => [type, "step"] as const),
  ...["EMBEDDING", "EVALUATOR", "GUARDRAIL"].map((type) => [type, "plumbing"] as const),
]);

// The API and the download write camelCase, and exports to storage snake_case.
const isObservation = (record: Fields) =>
  KINDS.has(record.type) &&
  !!(record.traceId ?? record.trace_id) &&
  !!(record.startTime ?? record.start_time);

const isTrace = (record: Fields) =>
  "id" in record &&
  "timestamp" in record &&
  ("htmlPath" in record ||
    "bookmarked" in record ||
    ("projectId" in record && "observations" in record));

/** The runs of a downloaded trace, of a page of the API, or of a row of an export. */
export function langfuseRuns(record: Fields): Run[] {
  if (isObservation(record)) return [readObservation(record)];
  const observations = objects(record.observations).filter(isObservation);
  const trace = isFields(record.trace) ? record.trace : record;
  if (observations.length === 0 && !isTrace(trace))
    return objects(record.data ?? record.traces).flatMap(langfuseRuns);
  // A download lists the observations twice, once without their content.
  const runs = [
    ...objects(trace === record ? [] : trace.observations).filter(isObservation),
    ...observations,
  ].map(readObservation);
  const traceId = word(trace.id) ?? runs[0]?.traceId;
  const root: Run = {
    traceId,
    id: `trace ${traceId}`,
    isOutermost: true,
    kind: "step",
    start: milliseconds(trace.timestamp),
    input: opened(trace.input),
    output: opened(trace.output),
    session: word(trace.sessionId ?? trace.session_id),
    lacksRuns: runs.length === 0 && (list(trace.observations).length > 0 || !trace.observations),
  };
  return [root, ...runs];
}

function readObservation(observation: Fields): Run {
  const metadata = fields(decoded(observation.metadata));
  const attributes = fields(decoded(metadata.attributes));
  const traceId = word(observation.traceId ?? observation.trace_id);
  const parent = word(observation.parentObservationId ?? observation.parent_observation_id);
  return {
    traceId,
    id: word(observation.id),
    parent: parent ?? `trace ${traceId}`,
    isOutermost: parent === undefined,
    name: word(observation.name),
    kind: KINDS.get(observation.type),
    start: milliseconds(observation.startTime ?? observation.start_time),
    end: milliseconds(observation.endTime ?? observation.end_time),
    input: opened(observation.input),
    output: opened(observation.output),
    error:
      observation.level === "ERROR"
        ? (word(observation.statusMessage ?? observation.status_message) ?? "")
        : undefined,
    model: word(observation.model ?? observation.provided_model_name),
    session: word(observation.sessionId ?? observation.session_id),
    callId: word(metadata.tool_call_id),
    tools: metadata.tools,
    attributes: Object.keys(attributes).length > 0 ? attributes : undefined,
  };
}

/** A span as Langfuse's SDK writes it, before the server makes an observation of it. */
export function readLangfuseSpan({
  attributes,
  name,
  parent,
}: OtelSpan): Partial<SpanContent> | undefined {
  const get = (key: string) => attributes.get(`langfuse.observation.${key}`);
  const kind = KINDS.get(word(get("type"))?.toUpperCase());
  if (kind === undefined || kind === "plumbing") return undefined;
  const callId = word(get("metadata.tool_call_id"));
  const run: Run = {
    kind,
    name,
    isOutermost: parent === undefined,
    callId,
    input: opened(get("input")),
    output: opened(get("output")),
  };
  if (kind === "model") return { ...modelContent(run), model: get("model.name") };
  if (kind === "tool") return { kind, tool: toolIn(run, new Set(), true) };
  return kind === "retrieval" ? { kind, documents: documentsIn(run.output) } : stepContent(run);
}

/** Langfuse keeps every value as JSON, a string too. */
function opened(value: unknown): unknown {
  const isQuoted = typeof value === "string" && value.startsWith('"') && value.endsWith('"');
  const [text] = isQuoted ? list(decoded(`[${value}]`)) : [];
  return text ?? value ?? undefined;
}
