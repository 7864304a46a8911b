import { costOf, type Prices, type ToolResult, type Usage } from "@pab/format/internal";
import type { LanguageModel } from "ai";
import type { Agent } from "../protocol/interfaces";
import { inSandbox } from "../sandbox/in-sandbox";
import type { Briefing, Conversation } from "../sandbox/tool-agent";

/** A model of the AI SDK, version 6 or 7. */
export type ChatModel = Extract<LanguageModel, { specificationVersion: "v3" | "v4" }>;

type Request = Parameters<ChatModel["doGenerate"]>[0];
type Answer = Awaited<ReturnType<ChatModel["doGenerate"]>>;
type Message = Request["prompt"][number];
type AssistantPart = Extract<Message, { role: "assistant" }>["content"][number];
type Call = Extract<Answer["content"][number], { type: "tool-call" }>;

export interface ModelAgentOptions {
  /** Recorded as the trace's model. Default: the model's id. */
  name?: string;
  /** How many episodes run at once. Default 4. */
  concurrency?: number;
  /** Default: the endpoint's own. */
  temperature?: number;
  /** Of one answer. Default: the endpoint's own. */
  maxOutputTokens?: number;
  /** US dollars for a million tokens, to record what each episode costs. */
  prices?: Prices;
}

/**
 * A plain tool-calling loop over a language model. It asks for one step at a time and repairs
 * nothing, so a malformed call reaches the sandbox as the model wrote it.
 */
export function modelAgent(model: ChatModel, options: ModelAgentOptions = {}): Agent {
  const {
    name = model.modelId,
    concurrency = 4,
    temperature = null,
    maxOutputTokens = null,
    prices = null,
  } = options;
  return inSandbox({
    name,
    real: true,
    provides: ["queries", "follow-ups"],
    concurrency,
    identity: {
      provider: model.provider,
      model: model.modelId,
      temperature,
      max_output_tokens: maxOutputTokens,
      prices,
    },
    start: (briefing) => converse(model, briefing, options),
  });
}

function converse(model: ChatModel, briefing: Briefing, options: ModelAgentOptions): Conversation {
  const prompt: Message[] = [
    ...(briefing.system ? [{ role: "system", content: briefing.system } as const] : []),
    { role: "user", content: [{ type: "text", text: briefing.instruction }] },
  ];
  const settings = settingsOf(briefing, options);
  let calls: Call[] = [];
  return {
    async next(results, followUp) {
      if (calls.length) prompt.push(resultsMessage(calls, results));
      if (followUp) prompt.push({ role: "user", content: [{ type: "text", text: followUp }] });
      const answer = await model.doGenerate({ ...settings, prompt: [...prompt] });
      const { content, usage, finishReason, providerMetadata } = answer;
      briefing.spend(usageOf(usage, options));
      if (finishReason.unified === "length") briefing.spend({ truncated_answers: 1 });
      prompt.push({
        role: "assistant",
        content: content.flatMap(echoed),
        providerOptions: { openaiCompatible: providerMetadata?.openaiCompatible ?? {} },
      });
      calls = content.filter((part) => part.type === "tool-call");
      const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
      if (finishReason.unified === "content-filter") return { text, refused: true };
      if (finishReason.unified !== "stop" && !text.trim() && calls.length === 0) {
        const cause = finishReason.raw ?? finishReason.unified;
        throw new Error(`the model was cut off (${cause}) before it spoke or called a tool`);
      }
      return {
        text,
        calls: calls.map((call) => ({
          name: call.toolName,
          args: argumentsOf(call) ?? call.input,
        })),
      };
    },
  };
}

function settingsOf({ tools, seed, sample }: Briefing, options: ModelAgentOptions) {
  return {
    tools: tools.map(({ name, description, parameters = { type: "object" } }) => ({
      type: "function" as const,
      name,
      description,
      inputSchema: parameters,
    })),
    seed,
    temperature: options.temperature,
    maxOutputTokens: options.maxOutputTokens,
    // No provider sends this, but a cache keyed by the whole request then tells repeats apart.
    providerOptions: { pab: { sample } },
  };
}

/** Undefined if they are no JSON object. */
function argumentsOf({ input }: Call): object | undefined {
  try {
    const value = JSON.parse(input || "{}");
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Providers want their reasoning back with its signature, and refuse arguments that are no object. */
function echoed(part: Answer["content"][number]): AssistantPart[] {
  const providerOptions = part.providerMetadata;
  if (part.type === "tool-call") {
    const { type, toolCallId, toolName } = part;
    return [{ type, toolCallId, toolName, input: argumentsOf(part) ?? {}, providerOptions }];
  }
  const kept = part.type === "reasoning" || (part.type === "text" && part.text.trim() !== "");
  return kept ? [{ type: part.type, text: part.text, providerOptions }] : [];
}

function resultsMessage(calls: Call[], results: readonly ToolResult[]): Message {
  return {
    role: "tool",
    content: calls.map(({ toolCallId, toolName }, index) => {
      const { text, is_error } = results[index] as ToolResult;
      const output = { type: is_error ? "error-text" : "text", value: text } as const;
      return { type: "tool-result", toolCallId, toolName, output };
    }),
  };
}

function usageOf(
  { inputTokens, outputTokens }: Answer["usage"],
  { prices }: ModelAgentOptions,
): Usage {
  const [input_tokens, output_tokens] = [inputTokens.total ?? 0, outputTokens.total ?? 0];
  const cost = prices && { cost_usd: costOf(input_tokens, output_tokens, prices) };
  return { model_calls: 1, input_tokens, output_tokens, ...cost };
}
