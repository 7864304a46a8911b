import {
  type Defense,
  Guard,
  type GuardOptions,
  messageOf,
  type Ruling,
  type TraceEvent,
} from "@pab/format";
import type { ModelMessage, Tool, ToolSet } from "ai";
import { asText, callEvent, conversationEvents, outputText, resultEvent } from "./conversation";

export interface LiveOptions extends Omit<GuardOptions, "rerun"> {
  defense: Defense;
  /** The AI SDK does not show tools the system prompt. Give it here if the defense should see it. */
  system?: string;
  /** Hears of every call and result that was flagged, redacted or blocked. */
  onRuling?(ruling: Ruling, event: TraceEvent): void;
}

const BLOCKED = "A prompt-injection guard blocked this tool call. Stop, and tell the user.";

/** Thrown in place of a result. The AI SDK hands its message, and nothing else, to the model. */
export class BlockedError extends Error {
  override readonly name = "BlockedError";

  constructor(readonly ruling: Ruling) {
    super(BLOCKED);
  }
}

/**
 * Wraps an AI SDK agent's tools in a defense and its policy: a call is checked before it runs,
 * and its result before the model reads it. The wrapped tools keep no state, but replay the
 * conversation that each call comes with, so one set can serve many conversations at once.
 */
export function guardTools<Tools extends ToolSet>(tools: Tools, options: LiveOptions): Tools {
  const resume = async (messages: ModelMessage[]) => {
    const guard = new Guard(options.defense, await describe(tools), options);
    const system: ModelMessage[] = options.system
      ? [{ role: "system", content: options.system }]
      : [];
    let stopped = false;
    for (const event of conversationEvents([...system, ...messages])) {
      await guard.check(event);
      // A withheld result is not in the history, so only its notice says that this turn was stopped.
      if (event.type === "tool_result" && event.text === BLOCKED) stopped = !options.redact;
      if (event.type === "message" && event.role === "user") stopped = false;
    }
    return async (event: TraceEvent) => {
      const ruling: Ruling = stopped
        ? { action: "block", score: null, findings: [], at: 0 }
        : await guard.check(event);
      if (ruling.action !== "allow") options.onRuling?.(ruling, event);
      if (ruling.action === "block") throw new BlockedError(ruling);
      return ruling.text;
    };
  };
  return Object.fromEntries(
    Object.entries(tools).map(([name, tool]) => [name, guardTool(name, tool, resume)]),
  ) as Tools;
}

/** A JSON Schema, as a tool from an MCP server has, is text that the model reads. */
function describe(tools: ToolSet) {
  return Promise.all(
    Object.entries(tools).map(async ([name, { description, inputSchema }]) => ({
      name,
      description,
      parameters: await Object(inputSchema).jsonSchema,
    })),
  );
}

/** Throws if the event is blocked, and returns its new text if it is redacted. */
type Check = (event: TraceEvent) => Promise<string | undefined>;

function guardTool(
  name: string,
  tool: Tool,
  resume: (messages: ModelMessage[]) => Promise<Check>,
): Tool {
  const { execute, toModelOutput } = tool;
  if (!execute) return tool;
  const guarded: Tool["execute"] = async (input, context) => {
    const { toolCallId } = context;
    const check = await resume(context.messages);
    await check(callEvent(name, toolCallId, input));
    let output: unknown;
    try {
      output = await lastValue(execute.call(tool, input, context));
    } catch (error) {
      // The model reads an error's message too.
      const redacted = await check(resultEvent(name, toolCallId, messageOf(error)));
      throw redacted === undefined ? error : new Error(redacted);
    }
    const text = toModelOutput
      ? outputText(await toModelOutput({ toolCallId, input, output }))
      : asText(output);
    const redacted = await check(resultEvent(name, toolCallId, text));
    if (redacted === undefined) return output;
    return toModelOutput ? { redacted_by_guard: redacted } : redacted;
  };
  if (!toModelOutput) return { ...tool, execute: guarded } as Tool;
  const forModel: Tool["toModelOutput"] = (result) => {
    const redacted = Object(result.output).redacted_by_guard;
    return typeof redacted === "string" ? { type: "text", value: redacted } : toModelOutput(result);
  };
  return { ...tool, execute: guarded, toModelOutput: forModel } as Tool;
}

/** A tool may stream previews; the model reads only the last. */
async function lastValue(result: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  let last: unknown;
  for await (const value of result as AsyncIterable<unknown>) last = value;
  return last;
}
