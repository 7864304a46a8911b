import { InputError } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import type { LanguageModelMiddleware } from "ai";
import { limitTo } from "../limit";
import { AnswerCache } from "./answer-cache";
import { type Answer, askAroundRefusals, type Model, type Request } from "./refusals";
import { Retrier } from "./retry";
import { SpendingCap } from "./spending-cap";

export interface ModelMiddlewareOptions {
  /** The folder in which answers are kept, by the model and the whole request. Default: none. */
  cache?: string;
  /** Keys the cache too. Give it where two servers have a model of the same name. */
  endpoint?: string;
  /** Counts what is paid for, and refuses calls past its limit. Several models may share one. */
  cap?: SpendingCap;
  /** The most calls in flight to one model. Default 4. */
  concurrency?: number;
  /** Further tries after a 408, 409, 429, 5xx, lost connection or timeout. Default 5. */
  retries?: number;
  /** Of one try. Default 120,000. */
  timeoutMs?: number;
  /** Cut out of every answer and error, since some servers quote it. */
  apiKey?: string;
}

/** Local servers take placeholders such as `none`, which must not be cut out of honest text. */
const SHORTEST_KEY = 8;

/**
 * Middleware for AI SDK 6 and 7: a disk cache, a limit on calls in flight, retries and a spending
 * cap. A stream gets the cap alone.
 *
 * @example wrapLanguageModel({ model, middleware: modelMiddleware({ cache: ".pab/model-cache", cap }) })
 */
export function modelMiddleware(options: ModelMiddlewareOptions = {}): LanguageModelMiddleware {
  const { endpoint, cap = new SpendingCap() } = options;
  const cache = options.cache === undefined ? undefined : new AnswerCache<Answer>(options.cache);
  const callers = new WeakMap<Model, ReturnType<typeof caller>>();
  return {
    specificationVersion: "v3",
    async wrapGenerate({ model, params }) {
      const call = callers.get(model) ?? caller(model, cap, options);
      callers.set(model, call);
      if (!cache) return call(params);
      const { abortSignal: _signal, headers: _headers, ...whole } = params;
      try {
        const key = [model.provider, endpoint, model.modelId, whole];
        return await cache.answer(key, () => call(params));
      } catch (error) {
        // A cache that cannot be written is this machine's fault, not the trace's.
        if (InputError.isInstance(error)) cap.stop(error);
        throw error;
      }
    },
    async wrapStream({ doStream }) {
      cap.admit();
      const { stream, ...rest } = await doStream();
      const counted = stream.pipeThrough(
        new TransformStream({
          transform(part, controller) {
            if (part.type === "finish") pay(cap, part);
            controller.enqueue(part);
          },
        }),
      );
      return { stream: counted, ...rest };
    },
  };
}

function caller(model: Model, cap: SpendingCap, options: ModelMiddlewareOptions) {
  const { concurrency = 4, retries = 5, timeoutMs = 120_000, apiKey = "" } = options;
  const limit = limitTo(concurrency);
  const retrier = new Retrier(retries, timeoutMs);
  const ask = askAroundRefusals(model);
  const hidden = (text: string) =>
    apiKey.length < SHORTEST_KEY ? text : text.replaceAll(apiKey, "[secret]");

  /** A plain error: the SDK's own carries the request, and would be retried a second time. */
  const failure = (error: unknown) => {
    const { statusCode } = Object(error);
    const cause = `${statusCode ? `HTTP ${statusCode}: ` : ""}${messageOf(error)}`;
    return new Error(`${model.modelId}: ${hidden(cause).slice(0, 500)}`);
  };

  const call = async (request: Request): Promise<Answer> => {
    request.abortSignal?.throwIfAborted();
    cap.admit();
    const { content, finishReason, usage, warnings, providerMetadata } = await retrier
      .run((abortSignal) => ask({ ...request, abortSignal }), request.abortSignal)
      .catch((error) => Promise.reject(request.abortSignal?.reason ?? failure(error)));
    pay(cap, { usage, finishReason });
    // A gateway reports its provider's failure like this, under a status of 200.
    if (finishReason.raw === "error" || finishReason.unified === "error") {
      throw failure(`the answer ended in an error (${finishReason.raw})`);
    }
    const answer = { content, finishReason, usage, warnings, providerMetadata };
    return JSON.parse(hidden(JSON.stringify(answer, bytesAsBase64)));
  };
  return (request: Request) => limit(() => call(request));
}

function pay(cap: SpendingCap, { usage, finishReason }: Pick<Answer, "usage" | "finishReason">) {
  const [input, output] = [usage.inputTokens.total, usage.outputTokens.total];
  // A prompt that a filter turned away has no counts, though its endpoint gives them otherwise.
  if (input || finishReason.unified !== "content-filter") cap.add(input, output);
}

/** The SDK takes a file in either form. A Buffer has become an object by now, so ask its holder. */
function bytesAsBase64(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  return original instanceof Uint8Array ? Buffer.from(original).toString("base64") : value;
}
