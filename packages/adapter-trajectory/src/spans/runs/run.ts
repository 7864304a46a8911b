import type { Fields } from "../../shape";

/** A node of a trace on Langfuse or LangSmith: a span whose input and output can be anything. */
export interface Run {
  traceId?: string;
  id?: string;
  parent?: string;
  /** Whether its input is what the application was given. */
  isOutermost?: boolean;
  name?: string;
  /** A `step` is untyped code, and `plumbing` only reshapes what other runs hold. */
  kind?: "model" | "tool" | "retrieval" | "step" | "plumbing";
  start?: number;
  end?: number;
  input?: unknown;
  output?: unknown;
  error?: string;
  model?: string;
  session?: string;
  callId?: string;
  tools?: unknown;
  /** Those of the OpenTelemetry span that it was made from. */
  attributes?: Fields;
  /** Set on a trace whose export names its runs and does not hold them. */
  lacksRuns?: boolean;
}
