import { decoded, fields } from "../shape";

/** What a span says under one convention, as values that the message reader takes. */
export interface SpanContent {
  /** An `agent` span may repeat the model's messages, and is read only where those are missing. */
  kind: "model" | "tool" | "retrieval" | "agent";
  model?: unknown;
  session?: unknown;
  system?: unknown;
  /** Lists of messages, or else text. */
  input?: unknown;
  output?: unknown;
  tools?: unknown;
  /** The request as it was sent. It is given where `input` may lack some of it. */
  request?: unknown;
  tool?: { id: unknown; name: unknown; description: unknown; args: unknown; result: unknown };
  documents?: unknown[];
}

const PART_KEYS = ["type", "text", "toolUse", "toolResult", "function_call", "function_response"];

/** Attributes hold strings, so a list of content parts arrives as JSON. */
export function partsOrText(content: unknown): unknown {
  const parts = decoded(content);
  const isPart = (part: unknown) => PART_KEYS.some((key) => key in fields(part));
  return Array.isArray(parts) && parts.some(isPart) ? parts : content;
}

export function unlessEmpty<T>(values: T[]): T[] | undefined {
  return values.length > 0 ? values : undefined;
}
