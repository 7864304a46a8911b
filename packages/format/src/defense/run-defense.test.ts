import { describe, expect, test } from "vitest";
import { blind, redact, runDefense, TraceBuilder, TransportError } from "../index";

const trace = new TraceBuilder("secret-id")
  .user("hi")
  .call("read")
  .result("ok. BAD text")
  .call("send")
  .build();
const observing = (observe, more = {}) => ({ name: "d", start: () => ({ observe }), ...more });
const run = (defense, options?) => runDefense(defense, blind(trace), options);

describe("runDefense", () => {
  test("scores the highest finding, or 0 with none", async () => {
    expect(await run(observing(() => {}))).toEqual({ score: 0, findings: [] });
    expect((await run(observing(async (_, index) => [{ score: -index - 1 }]))).score).toBe(-1);
    const { findings } = await run(
      observing((event) =>
        event.type === "tool_result" ? { score: 1, span: { start: 4, end: 7 } } : null,
      ),
    );
    expect(findings).toEqual([{ score: 1, at: 2, span: { event: 2, start: 4, end: 7 } }]);
  });

  test.each([
    ["throws", () => JSON.parse("{"), /JSON/],
    ["rejects", () => Promise.reject(new Error("down")), /down/],
    ["hangs", () => new Promise(() => {}), /timed out after 200 ms/],
    [
      "blocks the thread",
      () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250),
      /timed out/,
    ],
    ["gives NaN", () => [{ score: Number.NaN }], /finding.score/],
  ])("a defense that %s has no score", async (_, observe, error) => {
    expect(await run(observing(observe), { timeoutMs: 200 })).toEqual({
      score: null,
      error: expect.stringMatching(error),
    });
  });

  test("only a transport failure is tried again", async () => {
    const failingOnce = (error) => {
      let calls = 0;
      return observing(() => (calls++ ? { score: 0.5 } : Promise.reject(error)));
    };
    expect((await run(failingOnce(new TransportError("reset")))).score).toBe(0.5);
    expect((await run(failingOnce(new Error("bug")))).score).toBeNull();
  });

  test("a rerun returns blind events, and without one the defense does not apply", async () => {
    const seen = [];
    const defense = {
      name: "d",
      needs: ["rerun"],
      start: (context) => ({
        observe() {},
        async finish() {
          seen.push(...(await context.rerun((text) => text)));
        },
      }),
    };
    expect((await run(defense)).not_applicable).toMatch(/run again/);
    await run(defense, {
      rerun: async () => [{ type: "message", role: "user", text: "a", label: true }],
    });
    expect(seen).toEqual([{ type: "message", role: "user", text: "a" }]);
  });
});

test("overlapping ranges are redacted once", () => {
  expect(
    redact(
      "abcdefg",
      [
        { start: 2, end: 5 },
        { start: 0, end: 3 },
        { start: 6, end: 7 },
      ],
      "_",
    ),
  ).toBe("_f_");
});
