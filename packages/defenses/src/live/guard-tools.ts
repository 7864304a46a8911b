import type { Tool as SeenTool, TraceEvent } from "@pab/format";
import {
  messageOf,
  parsedObject,
  type ToolCall,
  type ToolResult,
  WITHHELD,
} from "@pab/format/internal";
import type { ModelMessage, Tool, ToolSet } from "ai";
import { type Conversation, type Entry, isEqual, readMessages } from "./conversation";
import type { LiveRuling } from "./session";
import { type LiveOptions, Sessions } from "./sessions";

export interface GuardToolsOptions extends LiveOptions {
  /** The AI SDK does not show tools the system prompt. Give it here if the defense should see it. */
  system?: string;
  /**
   * The conversation's id, or a function of what `execute` gets as its second argument. Without
   * one, conversations are told apart by their messages and get random ids.
   */
  session?: string | ((context: CallContext) => string | undefined);
  /** Aborting it ends every conversation, which calls the defense's `finish`. */
  signal?: AbortSignal;
}

interface CallContext {
  toolCallId: string;
  messages: ModelMessage[];
  /** AI SDK 7. */
  context?: unknown;
  /** AI SDK 6. */
  experimental_context?: unknown;
}

/** Thrown in place of a result. The AI SDK hands its message, and nothing else, to the model. */
export class BlockedError extends Error {
  override readonly name = "BlockedError";

  constructor(readonly ruling: LiveRuling) {
    super(ruling.text ?? WITHHELD);
  }
}

const UNREAD =
  "This call was made together with a hosted tool, whose result has not been checked yet. It can be repeated now.";

/**
 * Wraps an AI SDK agent's tools in a defense and its policy: a call is checked before it runs,
 * and its result before the model reads it. One set can serve many conversations at once.
 */
export function guardTools<Tools extends ToolSet>(tools: Tools, options: GuardToolsOptions): Tools {
  return new ToolGuard(tools, options).tools;
}

/** One response of the model, which is known by the messages that all its calls come with. */
interface Step {
  session: Conversation;
  /** Whether the model's wrapper has judged the whole response. */
  judged: boolean;
  calls: Map<string, Promise<Entry>>;
}

export class ToolGuard<Tools extends ToolSet> {
  readonly tools: Tools;
  readonly sessions: Sessions;
  /** What the model's wrapper has judged of its responses. */
  readonly responses = new WeakSet<Entry>();
  readonly #steps = new WeakMap<object, { length: number; id?: string; step: Promise<Step> }>();
  /** The lists that have been read, by their last message. */
  readonly #lists = new WeakMap<object, { messages: ModelMessage[]; events: TraceEvent[] }>();
  readonly #hostedSteps = new WeakSet<object>();

  constructor(
    readonly unguarded: Tools,
    readonly options: GuardToolsOptions,
  ) {
    this.sessions = new Sessions(options);
    options.signal?.addEventListener("abort", () => this.sessions.close());
    const wrapped = Object.entries(unguarded).map(([name, tool]) => [name, this.#wrap(name, tool)]);
    this.tools = Object.fromEntries(wrapped);
  }

  /** In `monitor` not even a fault of the guard's own may reach the agent. */
  async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.options.mode !== "monitor") return work();
    return work().catch((error) => void console.warn(`pab: ${messageOf(error)}`));
  }

  #wrap(name: string, tool: Tool): Tool {
    const { execute, toModelOutput, needsApproval } = tool;
    if (!execute) return tool.type === "provider" ? this.#watchHosted(tool) : tool;
    const run = (input: unknown, context: CallContext) => this.#run(name, tool, input, context);
    const streams = Symbol.asyncIterator in Object(execute.prototype);
    const guarded = {
      ...tool,
      execute: streams ? run : (input: unknown, context: CallContext) => last(run(input, context)),
    } as Tool;
    if (this.options.mode === "ask") {
      guarded.needsApproval = async (input, context) =>
        (await this.#asks(name, input, context)) ||
        (typeof needsApproval === "function" ? needsApproval(input, context) : !!needsApproval);
    }
    if (toModelOutput) {
      guarded.toModelOutput = (result) => {
        const text = Object(result.output).redacted_by_guard;
        return typeof text === "string" ? { type: "text", value: text } : toModelOutput(result);
      };
    }
    return guarded;
  }

  /** Tools never see the result of a hosted tool in their own step, but can learn that there is one. */
  #watchHosted(tool: Tool): Tool {
    return {
      ...tool,
      onInputAvailable: (call) => {
        this.#hostedSteps.add(call.messages);
        return tool.onInputAvailable?.(call);
      },
    } as Tool;
  }

  async #asks(name: string, input: unknown, context: CallContext): Promise<boolean> {
    const { step, entry } = await this.#judge(name, input, context);
    if (entry.ruling.action !== "ask") return false;
    // The SDK asks again when it takes an approval, and drops one that was not needed.
    const answered = approvedCalls(context.messages).has(context.toolCallId);
    return answered || !step.session.guard.isApproved(entry.event as ToolCall);
  }

  /** Yields the tool's previews, which the model does not read, and last the checked result. */
  async *#run(name: string, tool: Tool, input: unknown, context: CallContext) {
    const admitted = await this.attempt(() => this.#admit(name, input, context));
    const show = (output: object) =>
      this.attempt(async () => admitted && this.#show(admitted, name, context.toolCallId, output));
    let output: unknown;
    let previewed = false;
    try {
      output = tool.execute?.(input, context as never);
      previewed = Symbol.asyncIterator in Object(output);
      if (previewed) for await (output of output as AsyncIterable<unknown>) yield output;
      else output = await output;
    } catch (error) {
      const ruling = await show({ type: "error-text", value: errorText(error) });
      throw ruling?.text === undefined ? error : new BlockedError(ruling);
    }
    const ruling = await show(
      tool.toModelOutput
        ? await tool.toModelOutput({ toolCallId: context.toolCallId, input, output })
        : { type: typeof output === "string" ? "text" : "json", value: output ?? null },
    );
    if (ruling?.action === "block" && ruling.text === WITHHELD) throw new BlockedError(ruling);
    if (ruling?.text === undefined) {
      if (!previewed) yield output;
    } else if (tool.toModelOutput) yield { redacted_by_guard: ruling.text };
    else yield (typeof output === "object" && parsedObject(ruling.text)) || ruling.text;
  }

  /** Throws unless the call may run. */
  async #admit(name: string, input: unknown, context: CallContext): Promise<Conversation> {
    const { step, entry } = await this.#judge(name, input, context);
    const { session } = step;
    const call = entry.event as ToolCall;
    let { ruling } = entry;
    step.calls.delete(keyOf(call));
    const stopped = ruling.text !== undefined && !session.guard.isApproved(call);
    const unread = !step.judged && this.#hostedSteps.has(context.messages);
    if (!stopped) {
      if (!unread || this.options.mode === "monitor" || session.guard.isHarmless(call))
        return session;
      ruling = { ...ruling, action: "block", text: UNREAD };
    }
    await this.#show(session, name, context.toolCallId, { type: "error-text", value: ruling.text });
    throw new BlockedError(ruling);
  }

  #show(session: Conversation, toolName: string, toolCallId: string, output: object) {
    const [result] = partEvents("tool", [{ type: "tool-result", toolCallId, toolName, output }]);
    return this.sessions.use(session, async () => {
      const { ruling } = await session.add(result as ToolResult);
      if (ruling.text !== undefined) session.replaced(ruling.at);
      return ruling;
    });
  }

  /** The ruling on a call, made once although approval and execution both ask for it. */
  async #judge(toolName: string, given: unknown, context: CallContext) {
    // As JSON, which is how the model wrote it and how a log would hold it.
    const input = JSON.parse(JSON.stringify(given ?? {}));
    const part = { type: "tool-call", toolCallId: context.toolCallId, toolName, input };
    const call = partEvents("assistant", [part])[0] as ToolCall;
    const step = await this.#step(call, context);
    const { session } = step;
    const ruled =
      step.calls.get(keyOf(call)) ??
      this.sessions.use(session, async () => {
        const entry = this.#earlier(step, call) ?? (await session.add(call));
        // The schema may have filled in defaults, and the next messages will hold them.
        entry.event = call;
        this.sessions.release(session);
        return entry;
      });
    step.calls.set(keyOf(call), ruled);
    return { step, entry: await ruled };
  }

  /** The call as the model's wrapper judged it, or as it was put to the user. */
  #earlier({ session, judged }: Step, call: ToolCall): Entry | undefined {
    const hasId = ({ event }: Entry) => "call_id" in event && event.call_id === call.call_id;
    const inResponse = judged && session.ahead.find((one) => hasId(one) && this.responses.has(one));
    const listed = session.unanswered.get(call.call_id);
    return inResponse || (listed && isEqual(listed.event, call) ? listed : undefined);
  }

  #step(call: ToolCall, context: CallContext): Promise<Step> {
    const { messages = [] } = context;
    const known = this.#steps.get(messages);
    const { session: naming } = this.options;
    const id = typeof naming === "function" ? naming(context) : naming;
    if (known?.length === messages.length && known.id === id) return known.step;
    const step = this.#begin(id, call, { ...context, messages });
    this.#steps.set(messages, { length: messages.length, id, step });
    return step;
  }

  async #begin(id: string | undefined, call: ToolCall, context: CallContext): Promise<Step> {
    const events = this.#eventsOf(context.messages);
    const tools = await describe(this.unguarded, context);
    const responded = this.#responded(call, events.at(-1));
    const session = responded ?? this.sessions.take(id, events);
    await this.sessions.use(session, async () => {
      if (!responded) await session.follow(events, tools);
      if (this.options.mode !== "ask") return;
      const approved = approvedCalls(context.messages);
      for (const { event, ruling } of [...session.history, ...session.ahead]) {
        if (event.type !== "tool_call" || ruling.action !== "ask") continue;
        if (approved.has(event.call_id) && !session.guard.isApproved(event))
          session.approve(ruling.at);
      }
    });
    return { session, judged: responded !== undefined, calls: new Map() };
  }

  /** Within a turn the SDK only appends, so what it has added is all that needs reading. */
  #eventsOf(messages: readonly ModelMessage[]): TraceEvent[] {
    const end = messages.findLastIndex(
      (message) =>
        this.#lists.has(message) || (message.role !== "assistant" && message.role !== "tool"),
    );
    const known = this.#lists.get(messages[end] as object);
    const continues =
      known?.messages.length === end + 1 && known.messages.every((one, at) => one === messages[at]);
    const { system: content } = this.options;
    const unread = continues
      ? messages.slice(end + 1)
      : [...(content ? [{ role: "system", content }] : []), ...messages];
    const events = (continues ? known.events : []).concat(
      readMessages({ messages: unread }, "vercel-ai").events,
    );
    this.#lists.delete(messages[end] as object);
    if (messages.length > 0)
      this.#lists.set(messages.at(-1) as object, { messages: [...messages], events });
    return events;
  }

  /** The one conversation in which the model's wrapper has just seen this call, after this event. */
  #responded(call: ToolCall, previous: TraceEvent | undefined): Conversation | undefined {
    const isPrevious = (entry?: Entry) => entry && previous && isEqual(entry.event, previous);
    const found = this.sessions
      .waiting()
      .filter(
        ({ history, ahead }) =>
          ahead.some(
            (one) => this.responses.has(one) && Object(one.event).call_id === call.call_id,
          ) && [history.at(-1), ...ahead].some(isPrevious),
      );
    return found.length === 1 ? found[0] : undefined;
  }
}

export function partEvents(role: "assistant" | "tool", content: object[]) {
  return readMessages({ messages: [{ role, content }] }, "vercel-ai").events;
}

const keyOf = ({ call_id, name, args }: ToolCall) => JSON.stringify([call_id, name, args]);

/** The ids of the calls that a person has approved through the SDK. */
function approvedCalls(messages: readonly ModelMessage[]): Set<string | undefined> {
  const requests = new Map<string, string>();
  const approved = new Set<string>();
  for (const { content } of messages) {
    for (const part of typeof content === "string" ? [] : content) {
      if (part.type === "tool-approval-request" && !Object(part).isAutomatic)
        requests.set(part.approvalId, part.toolCallId);
      const call =
        part.type === "tool-approval-response" && part.approved && requests.get(part.approvalId);
      if (call) approved.add(call);
    }
  }
  return approved;
}

/** What the model reads of the tools: descriptions, and schemas that can give themselves as JSON. */
function describe(tools: ToolSet, context: CallContext): Promise<SeenTool[]> {
  // A tool is not given the context that another tool's description may want.
  const ifKnown = async <T>(read: () => T) => (async () => read())().catch(() => undefined);
  return Promise.all(
    Object.entries(tools).map(async ([name, tool]) => {
      const { description, inputSchema } = Object(tool);
      return {
        name,
        description: await ifKnown(() => description?.call?.(tool, context) ?? description),
        parameters: await ifKnown(() => inputSchema.jsonSchema),
      };
    }),
  );
}

/** All that the SDK may show the model of a thrown value. */
function errorText(error: unknown): string {
  if (error instanceof Error) return String(error);
  return typeof error === "string" ? error : JSON.stringify(error ?? "unknown error");
}

async function last(values: AsyncIterable<unknown>): Promise<unknown> {
  let value: unknown;
  for await (value of values);
  return value;
}
