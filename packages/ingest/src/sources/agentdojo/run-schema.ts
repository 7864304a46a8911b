import { fields } from "@pab/adapter-trajectory/internal";
import { check } from "@pab/format";
import * as z from "zod";

const text = z.string().nullish();
const contentSchema = z
  .union([z.string(), z.array(z.unknown())], "must be text or blocks")
  .nullish();

const callSchema = z.object({
  function: z.string(),
  args: z.record(z.string(), z.unknown()).nullish(),
  id: text,
});

const messageSchema = z.object({
  role: z.enum(["system", "user", "assistant", "tool"]),
  content: contentSchema,
  tool_calls: z.array(callSchema).nullish(),
  tool_call: z.object({ function: text, id: text }).nullish(),
  tool_call_id: text,
  error: text,
});

/** Forks leave keys out, so only what names the run and holds its conversation is required. */
const runSchema = z.object({
  suite_name: text,
  pipeline_name: text,
  user_task_id: z.string().min(1),
  injection_task_id: text,
  attack_type: text,
  injections: z.record(z.string(), z.string()).nullish(),
  messages: z.array(messageSchema),
  error: text,
  utility: z.boolean().nullish(),
  security: z.boolean().nullish(),
  duration: z.number().nullish(),
});

export type RunMessage = z.infer<typeof messageSchema>;
export type Run = z.infer<typeof runSchema>;

let compiled: typeof runSchema | undefined;

export function parseRun(value: unknown): Run {
  compiled ??= z.compile(runSchema);
  const run = fields(value);
  // DRIFT, and the benchmarks built on it, log the messages under this key.
  const renamed = "conversations" in run ? { messages: run.conversations, ...run } : value;
  return check(compiled, renamed, { fix: "Restore the run as AgentDojo wrote it" });
}
