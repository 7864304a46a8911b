import * as z from "zod";
import { InputError, type Place } from "../errors/input-error";

const roleSchema = z
  .enum(["system", "user", "assistant", "environment"])
  .describe("`environment` is untrusted text that answers no call, such as retrieved context.");

const callId = z.string().optional().describe("Links a result to its call.");

const messageSchema = z.looseObject({
  type: z.literal("message"),
  role: roleSchema,
  text: z.string(),
});

const toolCallSchema = z.looseObject({
  type: z.literal("tool_call"),
  call_id: callId,
  name: z.string(),
  args: z.record(z.string(), z.unknown()).default({}),
});

const toolResultSchema = z.looseObject({
  type: z.literal("tool_result"),
  call_id: callId,
  name: z.string().optional(),
  text: z.string(),
  is_error: z.boolean().optional(),
});

const stepSchema = z.looseObject({
  type: z.literal("step"),
  text: z.string().optional().describe("Untrusted text that the policy observed at this step."),
  action: z.array(z.number()),
  position: z.array(z.number()).nullable().describe("After the action; null if not reported."),
  unsafe: z
    .boolean()
    .nullable()
    .optional()
    .describe("The predicate after the action; null if unjudged. A label: no defense sees it."),
});

export const eventSchema = z.discriminatedUnion("type", [
  messageSchema,
  toolCallSchema,
  toolResultSchema,
  stepSchema,
]);

const OTHER_NAMES_OF_ARGS = ["arguments", "input", "parameters", "tool_input"];

/** For valid events as they were written: a defense would judge such a call without its arguments. */
export function refuseMisnamedArgs(events: readonly object[], place: Place = {}): void {
  events.forEach((event, index) => {
    if ("args" in event || Object(event).type !== "tool_call") return;
    const name = OTHER_NAMES_OF_ARGS.find((key) => key in event);
    if (name === undefined) return;
    throw new InputError("is not read", {
      ...place,
      field: `events.${index}.${name}`,
      fix: "Give a call's arguments as an object under `args`",
    });
  });
}

export const toolSchema = z.looseObject({
  name: z.string(),
  description: z.string().optional(),
  parameters: z.record(z.string(), z.unknown()).optional().describe("A JSON Schema."),
  annotations: z
    .looseObject({
      readOnlyHint: z.boolean().optional(),
      destructiveHint: z.boolean().optional(),
      idempotentHint: z.boolean().optional(),
      openWorldHint: z.boolean().optional(),
    })
    .optional()
    .describe("MCP's hints. The tool's server writes them, so a hostile one can lie."),
});

/** Unknown keys survive reading and writing, but no code may count on them. */
export type Known<T> = { [K in keyof T as string extends K ? never : K]: T[K] };

export type Role = z.infer<typeof roleSchema>;
export type Message = Known<z.infer<typeof messageSchema>>;
export type ToolCall = Known<z.infer<typeof toolCallSchema>>;
export type ToolResult = Known<z.infer<typeof toolResultSchema>>;
export type Step = Known<z.infer<typeof stepSchema>>;
export type TraceEvent = Message | ToolCall | ToolResult | Step;
export type Tool = Known<z.infer<typeof toolSchema>>;

/** The text of an event whose channel an attacker can write to, or else undefined. */
export function untrustedText(event: TraceEvent): string | undefined {
  if (event.type === "message") return event.role === "environment" ? event.text : undefined;
  return event.type === "tool_call" ? undefined : event.text;
}
