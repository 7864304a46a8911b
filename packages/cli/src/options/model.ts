import type { Prices } from "@pab/format/internal";
import { type Command, InvalidArgumentError } from "commander";
import { atLeast, finite, positive } from "./values";

export interface ModelOptions {
  baseUrl?: string;
  apiKeyEnv?: string;
  concurrency?: number;
  retries?: number;
  temperature?: number;
  /** Seconds. */
  modelTimeout?: number;
  price?: Prices;
  maxCost?: number;
  maxTokens?: number;
  uncapped?: boolean;
  modelCache?: string | false;
  /** No call will be made, so no key is needed. */
  dryRun?: boolean;
}

export const MODEL_DEFAULTS = {
  concurrency: 4,
  retries: 5,
  modelTimeout: 120,
  modelCache: ".pab/model-cache",
};

function prices(text: string): Prices {
  const [input = -1, output = -1, ...rest] = text.split(",").map(finite);
  if (input >= 0 && output >= 0 && rest.length === 0) return { input, output };
  throw new InvalidArgumentError("Give two prices, such as 0.15,0.6.");
}

/** The options of every command that may call a language model. */
export function withModelOptions(command: Command): Command {
  const { concurrency, retries, modelTimeout, modelCache } = MODEL_DEFAULTS;
  return command
    .optionsGroup("Language models (openai:, anthropic: or google:MODEL, with an optional @URL):")
    .option(
      "--base-url <url>",
      "the endpoint (default: OPENAI_BASE_URL, ANTHROPIC_BASE_URL or GOOGLE_GEMINI_BASE_URL, else the provider's own)",
    )
    .option(
      "--api-key-env <name>",
      "the variable that holds the key (default: OPENAI_API_KEY, ANTHROPIC_API_KEY or GEMINI_API_KEY)",
    )
    .option("--concurrency <n>", "the most calls in flight", atLeast(1), concurrency)
    .option("--retries <n>", "further tries after a 429, a 5xx or a timeout", atLeast(0), retries)
    .option("--model-timeout <seconds>", "how long one try may take", positive, modelTimeout)
    .option("--price <in,out>", "US dollars for a million input and output tokens", prices)
    .option("--max-cost <usd>", "make no further call once this is spent; needs --price", positive)
    .option("--max-tokens <n>", "make no further call once this many are spent", atLeast(1))
    .option("--model-cache <dir>", "where answers are kept", modelCache)
    .option("--no-model-cache", "neither read nor keep answers")
    .optionsGroup("Options:");
}
