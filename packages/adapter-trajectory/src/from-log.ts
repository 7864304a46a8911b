import type { Trace } from "@pab/format";
import { LogReader } from "./log-reader";

export interface LogOptions {
  /** Starts the id of each trace that has none in the log. Default: `log`. */
  name?: string;
}

/**
 * The unlabelled traces of a log in memory: one document, or an array of its lines or messages.
 * The format is recognised from the content unless `from` names it.
 *
 * @example
 * const [trace] = fromLog([{ role: "user", content: "Pay the bill" }]);
 */
export function fromLog(log: unknown, options: LogOptions & { from?: string } = {}): Trace[] {
  const { from, name = "log" } = options;
  const reader = new LogReader({ from });
  const records = Array.isArray(log) ? log.map((value) => ({ value, array: 0 })) : [{ value: log }];
  const whole = records.flatMap((record) => [...reader.record(record, () => name)]);
  return [...whole, ...reader.endFile(), ...reader.end()];
}

function as(from: string): (log: unknown, options?: LogOptions) => Trace[] {
  return (log, options) => fromLog(log, { ...options, from });
}

/** Chat Completions messages, requests, responses or fine-tuning lines. */
export const fromOpenAiChat = as("openai-chat");
/** Responses API items, requests or responses. */
export const fromOpenAiResponses = as("openai-responses");
/** The lines of a Codex rollout. */
export const fromCodex = as("codex");
/** Messages API messages, requests or responses. */
export const fromAnthropicMessages = as("anthropic-messages");
/** The lines of Claude Code sessions and their sub-agents, or the Agent SDK's messages. */
export const fromClaudeCode = as("claude-code");
/** AI SDK model or UI messages, or `{ system, prompt, tools, response }`. */
export const fromVercelAi = as("vercel-ai");
/** LangChain messages, live or serialised, or a LangGraph state. */
export const fromLangChain = as("langchain");
/** Spans and log records with `gen_ai.*` attributes, bare or in OTLP documents. */
export const fromOtelGenAi = as("otel-genai");
/** Spans with OpenInference attributes, bare or in OTLP documents. */
export const fromOpenInference = as("openinference");
/** Harbor trajectories. */
export const fromAtif = as("atif");
/** An Inspect log in its JSON form, or its samples. */
export const fromInspect = as("inspect");
