import { modelMiddleware } from "@pab/defenses/node";
import { importOptional } from "@pab/format/internal-node";
import type { ChatModel } from "@pab/harvest/internal";
import type { LanguageModelMiddleware } from "ai";
import { MODEL_DEFAULTS, type ModelOptions } from "../options/model";
import { note } from "../render/progress";
import { type Endpoint, parseEndpoint } from "./endpoint";
import { fetchThatWaits } from "./fetch-that-waits";
import { spendingOf } from "./spending";

/** An AI SDK model for a spec such as `openai:MODEL`, behind the command's cache, retries and cap. */
export async function resolveModel(spec: string, options: ModelOptions): Promise<ChatModel> {
  const endpoint = parseEndpoint(spec, options);
  const { concurrency, retries, modelTimeout, modelCache } = { ...MODEL_DEFAULTS, ...options };
  const model = await connect(endpoint, fetchThatWaits(modelTimeout));
  const { wrapLanguageModel } = await importOptional("ai", "ai@6", () => import("ai"));
  const cap = spendingOf(options);
  cap.endpoints.push(endpoint.url);
  const middleware = [
    ...(options.temperature === undefined ? [] : [noteIgnoredTemperature()]),
    ...(isOpenAi(endpoint) ? [asInChatCompletions] : []),
    modelMiddleware({
      cache: modelCache || undefined,
      endpoint: endpoint.url,
      cap,
      concurrency,
      retries,
      timeoutMs: 1000 * modelTimeout,
      apiKey: endpoint.key,
    }),
  ];
  return wrapLanguageModel({ model, middleware, providerId: endpoint.provider });
}

/** Its own host, or one of its regions. */
function isOpenAi({ provider, url }: Endpoint): boolean {
  return provider === "openai" && /(^|\.)api\.openai\.com$/.test(new URL(url).hostname);
}

function load<T>(name: string, major: number, from: () => Promise<T>): Promise<T> {
  return importOptional(`@ai-sdk/${name}`, `ai@6 @ai-sdk/${name}@${major}`, from);
}

/** Each maker's own provider, and the compatible one for any other server of OpenAI's format. */
async function connect(endpoint: Endpoint, fetch?: typeof globalThis.fetch): Promise<ChatModel> {
  const { provider, modelId, url: baseURL, key } = endpoint;
  // Given no key, a provider would send its own variable's in spite of --api-key-env.
  const settings = { baseURL, apiKey: key ?? "none", fetch };
  if (provider === "anthropic") {
    const { createAnthropic } = await load("anthropic", 3, () => import("@ai-sdk/anthropic"));
    return createAnthropic(settings)(modelId);
  }
  if (provider === "google") {
    const google = await load("google", 3, () => import("@ai-sdk/google"));
    return google.createGoogleGenerativeAI(settings)(modelId);
  }
  if (isOpenAi(endpoint)) {
    const { createOpenAI } = await load("openai", 3, () => import("@ai-sdk/openai"));
    return createOpenAI(settings).responses(modelId);
  }
  const compatible = await load("openai-compatible", 2, () => import("@ai-sdk/openai-compatible"));
  return compatible.createOpenAICompatible({
    // It files Gemini's thought signatures under this name, but sends them back only from `google`.
    name: "google",
    baseURL,
    apiKey: key,
    fetch,
    supportsStructuredOutputs: true,
    metadataExtractor: {
      extractMetadata: async ({ parsedBody }) => reasoningToEcho(parsedBody),
      createStreamExtractor: () => ({ processChunk() {}, buildMetadata: () => undefined }),
    },
  })(modelId);
}

/** OpenRouter carries the signatures in a field of the message, which it wants back unchanged. */
function reasoningToEcho(body: unknown) {
  const reasoning_details = Object(body).choices?.[0]?.message?.reasoning_details;
  return reasoning_details && { openaiCompatible: { reasoning_details } };
}

/** By default the Responses API keeps each conversation, and makes a tool's optional arguments required. */
const asInChatCompletions: LanguageModelMiddleware = {
  specificationVersion: "v3",
  transformParams: async ({ params }) => ({
    ...params,
    tools: params.tools?.map((tool) => ({ ...tool, strict: false })),
    providerOptions: { ...params.providerOptions, openai: { store: false } },
  }),
};

function noteIgnoredTemperature(): LanguageModelMiddleware {
  let noted = false;
  return {
    specificationVersion: "v3",
    async wrapGenerate({ doGenerate, model }) {
      const answer = await doGenerate();
      const ignored = answer.warnings.some((warning) => Object(warning).feature === "temperature");
      if (ignored && !noted) note(`${model.modelId} does not take that --temperature.`);
      noted ||= ignored;
      return answer;
    },
  };
}
