import { anthropic } from "./anthropic";
import { bedrock } from "./bedrock";
import type { Dialect } from "./dialect";
import { gemini } from "./gemini";
import { langChain } from "./langchain";
import { openAiChat } from "./openai-chat";
import { openAiResponses } from "./openai-responses";
import { pydanticAi } from "./pydantic-ai";
import { telemetry } from "./telemetry";
import { vercelAi } from "./vercel-ai";

/** The formats that are lists of messages, by the name that `--from` takes. */
export const MESSAGE_FORMATS = {
  "openai-chat": openAiChat,
  "anthropic-messages": anthropic,
  "vercel-ai": vercelAi,
  "openai-responses": openAiResponses,
  langchain: langChain,
  gemini,
  "bedrock-converse": bedrock,
  "pydantic-ai": pydanticAi,
} satisfies Record<string, Dialect>;

export type MessageFormat = keyof typeof MESSAGE_FORMATS;

/** Telemetry goes first, or its `tool_call` parts would pass for items of the Responses API. */
export const DIALECTS: Dialect[] = [telemetry, ...Object.values(MESSAGE_FORMATS)];
