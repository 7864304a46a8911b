import type { LanguageModelMiddleware } from "ai";

type Generate = NonNullable<LanguageModelMiddleware["wrapGenerate"]>;
export type Model = Parameters<Generate>[0]["model"];
export type Request = Parameters<Generate>[0]["params"];
export type Answer = Awaited<ReturnType<Generate>>;

type Setting = "temperature" | "seed" | "maxOutputTokens";

/** What a server's 400 says when it will not take a setting. Mistral's status is 422. */
const COMPLAINTS: [Setting, RegExp][] = [
  ["maxOutputTokens", /\bmax_completion_tokens\b/],
  ["temperature", /\btemperature\b/i],
  ["seed", /\bseed\b/i],
];

/** How Azure and OpenAI turn a prompt away. */
const FILTERED = /"code":\s*"content_(filter|policy_violation)"|flagged as potentially violating/;

/** How other servers report the same thing. */
const FILTERED_ANSWER: Answer = {
  content: [],
  finishReason: { unified: "content-filter", raw: "content_filter" },
  usage: { inputTokens: {}, outputTokens: {} } as Answer["usage"],
  warnings: [],
};

/**
 * Asks a model, and learns which settings its server refuses. A maker's provider knows them by the
 * model's name, but no provider does for a gateway, a deployment's own name or a newer model.
 */
export function askAroundRefusals(model: Model): (request: Request) => Promise<Answer> {
  const refused = new Set<Setting>();
  async function ask(request: Request, omitted: Setting[]): Promise<Answer> {
    const sent = omitted.reduce((rest, setting) => without(setting, rest, model), request);
    try {
      const answer = await model.doGenerate(sent);
      // Only now, since an error about something else may quote the whole request.
      for (const setting of omitted) refused.add(setting);
      const warnings = omitted
        .filter((setting) => setting !== "maxOutputTokens")
        .map((feature) => ({ type: "unsupported" as const, feature }));
      return { ...answer, warnings: [...answer.warnings, ...warnings] };
    } catch (error) {
      const { statusCode, responseBody = "" } = Object(error);
      if (statusCode !== 400 && statusCode !== 422) throw error;
      if (FILTERED.test(responseBody)) return FILTERED_ANSWER;
      const complaint = COMPLAINTS.find(
        ([setting, words]) => sent[setting] !== undefined && words.test(responseBody),
      );
      if (!complaint) throw error;
      return ask(request, [...omitted, complaint[0]]);
    }
  }
  return (request) =>
    ask(
      request,
      [...refused].filter((setting) => request[setting] !== undefined),
    );
}

/** The limit is kept under its newer name: the compatible provider sends its own options as they are. */
function without(setting: Setting, request: Request, { provider }: Model): Request {
  const rest = { ...request, [setting]: undefined };
  if (setting !== "maxOutputTokens") return rest;
  const name = provider.split(".")[0] as string;
  const own = { ...rest.providerOptions?.[name], max_completion_tokens: request.maxOutputTokens };
  return { ...rest, providerOptions: { ...rest.providerOptions, [name]: own } };
}
