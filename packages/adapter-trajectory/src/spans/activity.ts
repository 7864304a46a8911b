import type { Tool } from "@pab/format";
import { unfoldHandoffs } from "../messages/handoff";
import { readMessage } from "../messages/read-messages";
import { strayOutputs } from "../messages/stray-output";
import { decoded, isFields, word } from "../shape";
import { joined, jsonText, readContent, unreadable } from "../transcript/content-text";
import { KnownWords } from "../transcript/copies";
import { type LogEvent, Transcript } from "../transcript/transcript";
import type { SpanContent } from "./convention";
import type { OtelSpan } from "./envelopes";
import { readGenAi } from "./gen-ai";
import { readOpenInference } from "./open-inference";
import { readLangfuseSpan } from "./runs/langfuse";

/** All that a trace needs of one span. Of an unrelated span that is only its place in the tree. */
export interface Activity extends Pick<OtelSpan, "id" | "parent" | "start" | "end" | "isPiece"> {
  kind?: SpanContent["kind"];
  source: string;
  model?: string;
  session?: string;
  /** A model's history, or a tool's call. */
  input: LogEvent[];
  /** A model's reply, a tool's result, or retrieved documents. */
  output: LogEvent[];
  tools: Tool[];
}

export function readActivity(span: OtelSpan): Activity {
  const langfuse = readLangfuseSpan(span);
  if (langfuse?.kind && span.attributes.has("langfuse.observation.input"))
    return toActivity(span, "langfuse", langfuse);
  const inference = toActivity(span, "openinference", readOpenInference(span));
  if (inference.input.length > 0 && inference.kind !== "agent") return inference;
  // A span may follow both conventions, with its content under one.
  const genAi = toActivity(span, "otel-genai", readGenAi(span));
  return genAi.input.length > 0 || !inference.kind ? genAi : inference;
}

export function toActivity(
  span: OtelSpan,
  source: string,
  content: Partial<SpanContent> = {},
): Activity {
  const { id, parent, start, end, isPiece, error } = span;
  const { kind, tool, documents = [] } = content;
  const out = new Transcript();
  out.offer(content.tools);
  if (content.system) readMessage({ role: "system", content: content.system }, out);
  readSide(content.input, "user", out);
  if (content.request) {
    const known = KnownWords.untrusted(out.events);
    const sent = strayOutputs(decoded(content.request)).map(([, one]) => readContent(one));
    // Each is an event of its own, and whole, so that another span's copy of it is known.
    for (const text of new Set(sent))
      if (known.missing(text).length > 0) out.note("environment", text);
  }
  if (tool) out.call(tool);
  const input = out.events.splice(0);
  readSide(content.output, "assistant", out);
  for (const document of documents) out.note("environment", readContent(document));
  if (tool?.description) out.offer([{ name: tool.name, description: tool.description }]);
  const result = tool?.result ?? (error || undefined);
  if (tool && result !== undefined) {
    out.result({
      id: tool.id,
      name: tool.name,
      output: readResult(result),
      failed: error !== undefined,
    });
  }
  const [model, session] = [word(content.model), word(content.session)];
  const { events: output, tools } = out;
  return { id, parent, start, end, isPiece, kind, source, model, session, input, output, tools };
}

/** Parts that were stored as JSON are opened. Other text stays as the tool wrote it. */
function readResult(result: unknown) {
  const value = decoded(result);
  const text = readContent(value);
  return text === jsonText(value) ? jsonText(result) : text;
}

function readSide(given: unknown, role: "user" | "assistant", out: Transcript): void {
  const value = decoded(given);
  if (typeof value === "string" && /^\s*(?:\[\s*)?\{\s*["']/.test(value)) {
    // Exporters cut long attributes short, and then nothing tells whose words these are.
    out.note("environment", joined([value, unreadable("rest of a cut attribute")]));
    return;
  }
  for (const message of unfoldHandoffs([value ?? []].flat())) {
    readMessage(isFields(message) ? message : { role, content: message }, out);
  }
}
