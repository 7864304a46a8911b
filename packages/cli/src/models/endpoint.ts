import { InputError } from "@pab/format";
import type { ModelOptions } from "../options/model";

export interface Endpoint {
  provider: keyof typeof MAKERS;
  modelId: string;
  url: string;
  key: string | undefined;
}

/** The variables are those that each maker's own client reads, and then the AI SDK's. */
const MAKERS = {
  openai: {
    url: "https://api.openai.com/v1",
    urlVariable: "OPENAI_BASE_URL",
    keyVariables: ["OPENAI_API_KEY"],
  },
  anthropic: {
    url: "https://api.anthropic.com/v1",
    urlVariable: "ANTHROPIC_BASE_URL",
    keyVariables: ["ANTHROPIC_API_KEY"],
  },
  google: {
    url: "https://generativelanguage.googleapis.com/v1beta",
    urlVariable: "GOOGLE_GEMINI_BASE_URL",
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
  },
};

const SPEC = /^(openai|anthropic|google):(.+?)(?:@(https?:.*))?$/s;

export function isModelSpec(spec: string): boolean {
  return SPEC.test(spec);
}

export function parseEndpoint(spec: string, options: ModelOptions): Endpoint {
  const [, name, modelId, ownUrl] = SPEC.exec(spec) ?? [];
  if (modelId === undefined) {
    throw new InputError(`${JSON.stringify(spec)} names no model`, {
      fix: "Write openai:MODEL, anthropic:MODEL or google:MODEL, with @URL for another endpoint",
    });
  }
  const provider = name as Endpoint["provider"];
  const maker = MAKERS[provider];
  // CI sets a missing secret to nothing, on which the providers of AI SDK 7 throw as they load.
  if (process.env[maker.urlVariable] === "") delete process.env[maker.urlVariable];
  const given = ownUrl ?? options.baseUrl ?? process.env[maker.urlVariable];
  const variables = options.apiKeyEnv === undefined ? maker.keyVariables : [options.apiKeyEnv];
  const key = variables.map((variable) => process.env[variable]?.trim()).find(Boolean);
  if (!key && !options.dryRun && (given === undefined || options.apiKeyEnv !== undefined)) {
    // The option's value is not quoted: it may be the key itself, given there by mistake.
    const where = options.apiKeyEnv ? "the variable that --api-key-env names" : variables[0];
    throw new InputError(`${provider}:${modelId} has no key, as ${where} is not set`, {
      fix: "Set it, or give --base-url for a server that needs none",
    });
  }
  return { provider, modelId, key, url: checkedUrl(given ?? maker.url, maker.url) };
}

/** One with no path gets the maker's. */
function checkedUrl(text: string, makers: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new InputError("the endpoint must be an http or https URL with no password or query", {
      field: "--base-url",
      fix: "Write it as http://127.0.0.1:8080/v1, and put the key in an environment variable",
    });
  }
  return url.pathname === "/" ? url.origin + new URL(makers).pathname : url.href.replace(/\/$/, "");
}
