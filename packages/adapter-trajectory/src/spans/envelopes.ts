import { decoded, type Fields, fields, isFields, list, objects, word } from "../shape";
import { type Attributes, anyValue, attributesOf } from "./attributes";

export interface SpanEvent {
  name: string;
  attributes: Attributes;
  body?: unknown;
}

/** A span in the one shape that the rest reads. A log record is a piece of a span: one event. */
export interface OtelSpan {
  traceId?: string;
  id?: string;
  parent?: string;
  name?: string;
  /** In milliseconds, or 0 if the export has no times. */
  start: number;
  end: number;
  attributes: Attributes;
  events: SpanEvent[];
  error?: string;
  isPiece: boolean;
}

/** Only these keys are searched, so spans quoted in a tool's result do not make a log telemetry. */
const ENVELOPE =
  /^(?:(?:resource|scope|instrumentation_?library)_?(?:spans|logs)|log_?records|spans|batches|traces?|data|result)$/i;

const CONVENTION = /^(?:attributes\.)?(?:gen_ai|openinference)\./;

/** The objects that are spans or log records, in OTLP, Tempo, Jaeger, Zipkin or flat exports. */
export function findSpans(value: unknown): Fields[] {
  if (Array.isArray(value)) return value.flatMap(findSpans);
  if (!isFields(value)) return [];
  if (isSpan(value)) return [value, ...findSpans(value.children)];
  return Object.keys(value).flatMap((key) => (ENVELOPE.test(key) ? findSpans(value[key]) : []));
}

function isSpan(record: Fields): boolean {
  if ("messages" in record) return false;
  const carried = record.attributes ?? record.startTimeUnixNano ?? record.timeUnixNano;
  const isTagged = "tags" in record && "duration" in record;
  if ((carried !== undefined || isTagged) && traceIdOf(record) !== undefined) return true;
  const names = Array.isArray(record.attributes)
    ? objects(record.attributes).map((attribute) => word(attribute.key) ?? "")
    : Object.keys(fields(record.attributes ?? record));
  return names.some((name) => CONVENTION.test(name));
}

function traceIdOf(span: Fields): string | undefined {
  const context = fields(span.context ?? span._spanContext);
  return hexId(
    span.traceId ??
      span.trace_id ??
      span.traceID ??
      span["context.trace_id"] ??
      context.trace_id ??
      context.traceId,
  );
}

export function readSpan(span: Fields): OtelSpan {
  const context = fields(span.context ?? span._spanContext);
  const attributes = attributesOf(decoded(span.attributes ?? span.tags) ?? columns(span));
  const eventName = word(span.eventName ?? span.event_name ?? attributes.get("event.name"));
  const isPiece = eventName !== undefined || "body" in span;
  const start = milliseconds(
    span.startTimeUnixNano ??
      span.start_time_unix_nano ??
      span.start_time ??
      span.startTime ??
      span.timeUnixNano ??
      span.observedTimeUnixNano ??
      span.timestamp,
  );
  const end = span.endTimeUnixNano ?? span.end_time_unix_nano ?? span.end_time ?? span.endTime;
  const microseconds = typeof span.duration === "number" ? span.duration : 0;
  const [reference] = objects(span.references);
  return {
    traceId: traceIdOf(span),
    id: hexId(
      span.spanId ??
        span.span_id ??
        span.spanID ??
        span["context.span_id"] ??
        context.span_id ??
        context.spanId ??
        span.id,
    ),
    parent: hexId(
      span.parentSpanId ??
        span.parent_span_id ??
        span.parent_id ??
        span.parentId ??
        fields(span.parentSpanContext).spanId ??
        reference?.spanID,
    ),
    name: word(span.name ?? span.operationName),
    start,
    end: milliseconds(end) || start + microseconds / 1000,
    attributes,
    events: isPiece
      ? [{ name: eventName ?? "", attributes, body: anyValue(span.body) }]
      : objects(span.events ?? span.span_events).map(readEvent),
    error: errorOf(span),
    isPiece,
  };
}

/** A table's row, or a span's attributes with no span around them. */
function columns(row: Fields): Fields {
  return Object.fromEntries(
    Object.entries(row).map(([key, value]) => [key.replace(/^attributes\./, ""), value]),
  );
}

function readEvent(event: Fields): SpanEvent {
  return {
    name: word(event.name ?? event.event_name) ?? "",
    attributes: attributesOf(event.attributes),
  };
}

function errorOf(span: Fields): string | undefined {
  const status = fields(span.status);
  const code = word(status.code ?? status.status_code ?? span.status_code ?? span.status);
  if (code !== "2" && !code?.endsWith("ERROR")) return undefined;
  return word(status.message ?? status.description ?? span.status_message) ?? "";
}

/** Ids as tracing tools show them, so that exports in hex and in base64 join. */
function hexId(value: unknown): string | undefined {
  const id = word(value);
  if (!id || !/^(?:[A-Za-z\d+/]{22}==|[A-Za-z\d+/]{11}=)$/.test(id))
    return id?.replace(/^0x(?=.)/, "");
  return Array.from(atob(id), (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
}

/** A date, a pair of seconds and nanoseconds, or a count whose size gives its unit away. */
export function milliseconds(time: unknown): number {
  const [seconds, nanoseconds] = list(time);
  if (typeof seconds === "number" && typeof nanoseconds === "number")
    return seconds * 1e3 + nanoseconds / 1e6;
  const text = word(time) ?? "";
  const count = Number(text);
  if (Number.isNaN(count))
    return (Date.parse(text) || 0) + Number(`0.${/\.\d{3}(\d+)/.exec(text)?.[1] ?? 0}`);
  if (!Number.isFinite(count)) return 0;
  return count * (count > 1e17 ? 1e-6 : count > 1e14 ? 1e-3 : count > 1e11 ? 1 : 1e3);
}
