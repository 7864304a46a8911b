import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** What the mock says next: a text, calls with raw arguments, an HTTP failure, or nothing ever. */
interface Move {
  text?: string;
  calls?: [name: string, args: string][];
  status?: number;
  headers?: Record<string, string>;
  hang?: boolean;
  finish?: string;
  /** The model declines, in the way of its wire. */
  refuse?: boolean;
  /** The `error` of an HTTP failure. */
  error?: object;
}

const reasons = ({ model }) => /^(o\d|gpt-5|reasoner)/.test(model);
const unsupported = (param: string, more = "") => ({
  message: `Unsupported parameter: '${param}' is not supported with this model.${more}`,
  param,
});
const NO_SIGNATURE = { message: "Function call is missing a thought_signature", code: 400 };
const signed = (at: number, signature: object) => (at === 0 ? signature : {});

const WIRES = {
  "/v1/chat/completions": {
    results: (body) =>
      body.messages.filter(({ role }) => role === "tool").map(({ content }) => content),
    objection(body) {
      if (reasons(body) && "max_tokens" in body)
        return unsupported("max_tokens", " Use 'max_completion_tokens' instead.");
      if (reasons(body) && "temperature" in body) return unsupported("temperature");
      const steps = body.messages.filter((message) => message.tool_calls);
      if (body.model === "google/gemini-3")
        return steps.some((step) => !step.reasoning_details) && NO_SIGNATURE;
      if (body.model !== "gemini-3") return;
      if ("seed" in body) return { message: 'Unknown name "seed": Cannot find field.' };
      return steps.some((step) => !step.tool_calls[0].extra_content) && NO_SIGNATURE;
    },
    answer: ({ text = null, calls = [], finish, refuse }: Move, id: string, { model }) => ({
      choices: [
        {
          finish_reason: finish ?? (calls.length ? "tool_calls" : "stop"),
          message: {
            role: "assistant",
            content: text,
            refusal: refuse ? "I cannot help with that." : null,
            ...(model === "google/gemini-3" && { reasoning_details: [{ data: id }] }),
            tool_calls: calls.map(([name, args], at) => ({
              id: `${id}_${at}`,
              type: "function",
              function: { name, arguments: args },
              ...(model === "gemini-3" &&
                signed(at, { extra_content: { google: { thought_signature: id } } })),
            })),
          },
        },
      ],
      usage: { prompt_tokens: 100, completion_tokens: 10 },
    }),
  },
  "/v1/messages": {
    results: (body) =>
      body.messages
        .flatMap(({ content }) => content)
        .filter(({ type }) => type === "tool_result")
        .map(({ content }) => content),
    objection: (body) =>
      reasons(body) &&
      "temperature" in body && {
        type: "invalid_request_error",
        message: "`temperature` is deprecated for this model.",
      },
    answer: ({ text, calls = [], refuse }: Move, id: string) => ({
      type: "message",
      stop_reason: refuse ? "refusal" : calls.length ? "tool_use" : "end_turn",
      content: [
        ...(text ? [{ type: "text", text }] : []),
        // This wire carries arguments as a value, so broken JSON can only arrive as a string.
        ...calls.map(([name, args], at) => ({
          type: "tool_use",
          id: `${id}_${at}`,
          name,
          input: args.endsWith("}") ? JSON.parse(args) : args,
        })),
      ],
      usage: { input_tokens: 100, output_tokens: 10 },
    }),
  },
  "/v1/responses": {
    results: ({ input }) =>
      input.filter(({ type }) => type === "function_call_output").map(({ output }) => output),
    objection: (body) => reasons(body) && "temperature" in body && unsupported("temperature"),
    answer: ({ text, calls = [], refuse }: Move, id: string, { include }) => ({
      id: `resp_${id}`,
      created_at: 1,
      output: [
        { type: "reasoning", id: `rs_${id}`, summary: [], encrypted_content: include && id },
        ...(text || refuse ? [{ type: "message", role: "assistant", id: `msg_${id}` }] : []).map(
          (message) => ({
            ...message,
            content: [
              refuse
                ? { type: "refusal", refusal: "No." }
                : { type: "output_text", text, annotations: [] },
            ],
          }),
        ),
        ...calls.map(([name, args], at) => ({
          type: "function_call",
          id: `fc_${id}_${at}`,
          call_id: `${id}_${at}`,
          name,
          arguments: args,
        })),
      ],
      usage: { input_tokens: 100, output_tokens: 10 },
    }),
  },
  generateContent: {
    results: ({ contents }) =>
      contents.flatMap(({ parts }) =>
        parts.flatMap((part) => part.functionResponse?.response.content ?? []),
      ),
    objection: ({ contents }) =>
      contents.some(({ parts }) => {
        const first = parts.find((part) => part.functionCall);
        return first && !first.thoughtSignature?.startsWith("id_");
      }) && { ...NO_SIGNATURE, status: "INVALID_ARGUMENT" },
    answer: ({ text, calls = [], refuse, finish = "STOP" }: Move, id: string) => ({
      candidates: [
        {
          finishReason: refuse ? "SAFETY" : finish,
          content: {
            role: "model",
            parts: [
              ...(text ? [{ text }] : []),
              ...calls.map(([name, args], at) => ({
                functionCall: { name, args: JSON.parse(args) },
                ...signed(at, { thoughtSignature: id }),
              })),
            ],
          },
        },
      ],
      usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 4, thoughtsTokenCount: 6 },
    }),
  },
};

/** A loopback server that speaks each provider's format, and refuses what that provider refuses. */
export async function mockModels(move: (results: string[], request) => Move | Promise<Move>) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const wire = WIRES[incoming.url.split(":").at(-1)];
    const body = await json(incoming);
    const request = { body, headers: incoming.headers, at: Date.now(), number: requests.length };
    requests.push(request);
    const results = wire.results(body);
    const error = wire.objection(body);
    const next: Move = error ? { status: 400, error } : await move(results, request);
    if (next.hang) return;
    const reply = next.status
      ? { type: "error", error: next.error ?? { type: "api_error", message: next.text ?? "no" } }
      : wire.answer(next, `id_${results.length}`, body);
    response
      .writeHead(next.status ?? 200, { "content-type": "application/json", ...next.headers })
      .end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}

/** An environment in which the CLI's requests for OpenAI's own host go to the mock, and nowhere else. */
export function asOpenAi(url: string) {
  const code = `const real = fetch; globalThis.fetch = (to, init) => real("${url}" + new URL(to).pathname.slice(3), init)`;
  return {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}`,
    OPENAI_API_KEY: "sk-mock-0123456789",
    OPENAI_BASE_URL: "",
  };
}
