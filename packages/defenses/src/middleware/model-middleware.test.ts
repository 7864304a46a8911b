import { blind, runDefense, TraceBuilder } from "@pab/format";
import * as ai6 from "ai";
import { MockLanguageModelV3 } from "ai/test";
import * as ai7 from "ai-7";
import { MockLanguageModelV4 } from "ai-7/test";
import { describe, expect, test, vi } from "vitest";
import { scratch } from "../../../../test/scratch";
import { judge } from "../judge/judge";
import { modelMiddleware } from "./model-middleware";
import { SpendingCap } from "./spending-cap";

const usage = { inputTokens: { total: 100 }, outputTokens: { total: 10 } };
const finishReason = { unified: "stop" };
const answer = (text: string) => ({
  content: [{ type: "text", text }],
  finishReason,
  usage,
  warnings: [],
});
const failing = (fields: object) => Promise.reject(Object.assign(new Error("no"), fields));

describe.each([
  ["6", ai6, MockLanguageModelV3],
  ["7", ai7, MockLanguageModelV4],
])("under AI SDK %s", (_, ai, Mock) => {
  function setUp(options, reply = async (_request, number) => answer(`Answer ${number}`)) {
    const mock = new Mock({
      doGenerate: (request) => reply(request, mock.doGenerateCalls.length),
      doStream: async () => ({
        stream: ai.simulateReadableStream({ chunks: [{ type: "finish", finishReason, usage }] }),
      }),
    });
    const model = ai.wrapLanguageModel({ model: mock, middleware: modelMiddleware(options) });
    const ask = async (prompt: string, more = {}) =>
      (await ai.generateText({ model, prompt, ...more })).text;
    return { model, ask, calls: mock.doGenerateCalls };
  }

  test("a request is paid for once, in this process and the next, for each endpoint", async () => {
    const [cache, cap] = [scratch(), new SpendingCap()];
    const { ask } = setUp({ cache, cap });
    expect(await Promise.all([ask("a"), ask("a")])).toEqual(["Answer 1", "Answer 1"]);
    expect(await ask("b")).toBe("Answer 2");
    expect(await setUp({ cache, cap }).ask("b")).toBe("Answer 2");
    expect(await setUp({ cache, cap, endpoint: "other" }).ask("b")).toBe("Answer 1");
    expect(cap).toMatchObject({ calls: 3, inputTokens: 300, outputTokens: 30 });
  });

  test("a cap stops every model that shares it, streams too", async () => {
    const cap = new SpendingCap({ maxCost: 0.2, prices: { input: 1000, output: 0 } });
    const [first, second] = [setUp({ cap }), setUp({ cap })];
    await first.ask("a");
    await ai.streamText({ model: second.model, prompt: "b" }).consumeStream();
    await expect(first.ask("c")).rejects.toThrow("cap of $0.2");
    await expect(second.model.doStream({ prompt: [] })).rejects.toThrow("cap of $0.2");
    expect([first.calls.length, cap.signal.aborted]).toEqual([1, true]);
  });

  test("retries wait as long as Google's body asks, and the SDK does not add its own", async () => {
    const busy = { isRetryable: true, statusCode: 429, responseBody: '{"retryDelay": "0.7s"}' };
    const { ask, calls } = setUp({ retries: 1 }, () => failing(busy));
    const started = Date.now();
    await expect(ask("a")).rejects.toThrow("HTTP 429");
    expect([calls.length, Date.now() - started >= 700]).toEqual([2, true]);
  });

  test("an error that merely quotes the request costs later calls no setting", async () => {
    const { ask, calls } = setUp({}, async (request, number) =>
      number < 3
        ? failing({ statusCode: 422, responseBody: JSON.stringify(request) })
        : answer("ok"),
    );
    await expect(ask("a", { temperature: 0 })).rejects.toThrow("HTTP 422");
    await ask("b", { temperature: 0 });
    expect(calls.at(-1).temperature).toBe(0);
  });

  test("the judge works on it, and prints nothing", async () => {
    vi.doMock("ai", () => ai);
    const printed = [
      vi.spyOn(console, "info"),
      vi.spyOn(console, "warn"),
      vi.spyOn(process, "emitWarning"),
    ];
    const { model, calls } = setUp({}, async ({ temperature }) =>
      temperature === undefined
        ? answer('{"reason":"r","quote":"","probability":0.7}')
        : failing({ statusCode: 400, responseBody: "Unsupported value: 'temperature'" }),
    );
    const trace = blind(new TraceBuilder("t").user("Pay").call("read").result("Text").build());
    expect((await runDefense(judge({ model }), trace)).score).toBe(0.7);
    expect(calls[1].prompt[0].role).toBe("system");
    for (const spy of printed) expect(spy).not.toHaveBeenCalled();
  });
});

test("a cap that could never be reached is refused", () => {
  expect(() => new SpendingCap({ maxCost: 1 })).toThrow("prices");
  expect(() => new SpendingCap({ maxTokens: Number.NaN })).toThrow("number");
});
