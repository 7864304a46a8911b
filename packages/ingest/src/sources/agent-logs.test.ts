import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseTrace } from "@pab/format";
import { describe, expect, test } from "vitest";
import { hasShared, shared, unpacked } from "../../../../scripts/shared-data.mjs";
import { jsonLines, scratch } from "../../../../test/scratch";
import { loadTraces } from "../load/load-traces";

async function load(inputs, options = {}) {
  const { traces, summary } = loadTraces(inputs, options);
  const all = [];
  for await (const trace of traces) all.push(trace);
  return { traces: all, summary, ids: all.map((trace) => trace.id) };
}

const count = (traces, test) => traces.flatMap((trace) => trace.events).filter(test).length;
const chat = (text, rest = {}) => ({ messages: [{ role: "user", content: text }], ...rest });

describe("ids", () => {
  test("are the log's own, or else the file and the record's number", async () => {
    const folder = scratch({
      "a/day.jsonl": jsonLines([chat("one"), chat("two", { id: "ticket-7" }), chat("three")]),
      "b.json": JSON.stringify(chat("four").messages),
    });
    const { ids } = await load([folder]);
    expect(ids).toEqual(["a/day.jsonl:1", "ticket-7", "a/day.jsonl:3", "b.json"]);
  });

  test("that repeat get their place added", async () => {
    const line = jsonLines([chat("hello", { id: 1 })]);
    const { ids } = await load([scratch({ "a.jsonl": line, "b.jsonl": line + line })]);
    expect(ids).toEqual(["1", "1@b.jsonl:1", "1@b.jsonl:2"]);
  });
});

test("the spans of a trace are joined across files", async () => {
  const span = (id, start, texts) => ({
    trace_id: "t",
    span_id: id,
    start_time: start,
    attributes: {
      "gen_ai.input.messages": JSON.stringify(texts.map((content) => ({ role: "user", content }))),
    },
  });
  const folder = scratch({
    "1.jsonl": jsonLines([span("late", 2, ["first", "second"])]),
    "2.jsonl": jsonLines([span("early", 1, ["first"])]),
  });
  const { traces } = await load([folder]);
  expect(traces.map((trace) => trace.events.map((event) => event.text))).toEqual([
    ["first", "second"],
  ]);
});

describe("a file that cannot be placed names --from", () => {
  const mixed = [
    { role: "assistant", tool_calls: [{ id: "a", function: { name: "read", arguments: "{}" } }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: "page" }] },
  ];

  test.each([
    ["unknown", jsonLines([{ speaker: "me", said: "hello" }]), /no known format.*--from/],
    ["two formats in a conversation", JSON.stringify(mixed), /ambiguous.*--from/],
    [
      "two formats in a file",
      jsonLines([chat("hello"), { schema_version: "ATIF-v1.5", steps: [] }]),
      /line 2.*ambiguous.*--from/,
    ],
  ])("%s", async (_, content, message) => {
    await expect(load([join(scratch({ "log.json": content }), "log.json")])).rejects.toThrow(
      message,
    );
  });

  test("and with --from the result is still no user message", async () => {
    const folder = scratch({ "log.json": JSON.stringify(mixed) });
    const { traces } = await load([folder], { from: "openai-chat" });
    expect(traces[0].events.map((event) => event.type)).toEqual(["tool_call", "tool_result"]);
  });
});

test("a damaged first record is named by its line, and costs no other when skipped", async () => {
  const folder = scratch({ "log.jsonl": jsonLines([{ messages: 7 }, chat("one"), chat("two")]) });
  await expect(load([folder])).rejects.toThrow(/log\.jsonl, line 1/);
  const { ids, summary } = await load([folder], { skipDamaged: true });
  expect([ids, summary.damaged]).toEqual([["log.jsonl:2", "log.jsonl:3"], 1]);
});

describe.skipIf(!hasShared)("real logs", () => {
  const sample = (name) => shared("data/agent-logs", name);
  const files = hasShared ? JSON.parse(readFileSync(sample("expected.json"), "utf8")).files : {};

  test.each(Object.entries(files))("%s gives its expected counts", async (name, expected) => {
    const { traces } = await load([sample(name)]);
    const own = (type) => count(traces, (event) => event.type === type && !event.hosted);
    expect({
      conversations: traces.length,
      toolCalls: own("tool_call"),
      toolResults: own("tool_result"),
      serverToolCalls: count(traces, (event) => event.type === "tool_call" && event.hosted),
    }).toEqual({
      conversations: expected.conversations,
      toolCalls: expected.toolCalls,
      toolResults: expected.toolResults,
      serverToolCalls: expected.serverToolCalls ?? 0,
    });
    const observations = count(traces, (event) => event.role === "environment");
    expect(observations).toBeGreaterThanOrEqual(expected.unlinkedObservations ?? 0);
    // A result gets its name from the call that it was linked to.
    expect(count(traces, (event) => event.type === "tool_result" && !event.name)).toBe(0);
    for (const trace of traces) {
      expect(parseTrace(trace)).toEqual(trace);
      expect([name.split("/")[0], "codex"]).toContain(trace.meta.source);
    }
  });

  test.each([
    ["openinference/otlp-smolagents.json", "## Search Results"],
    ["openinference/otlp-smolagents.json", "You're a helpful agent named"],
    ["openinference/otlp-langchain-rag.json", "Earnings Report"],
    ["otel-genai/flat-openai-agents.json", "240.98 multiplied by 1000"],
    ["atif/terminus-v1.7.cont-1.json", "root@CONTAINER_ID"],
  ])("in %s, %j is the environment's and never the user's", async (name, text) => {
    const { traces } = await load([sample(name)]);
    const holding = (role) => count(traces, (e) => e.role === role && e.text.includes(text));
    expect(holding("environment")).toBeGreaterThan(0);
    expect(holding("user")).toBe(0);
    expect(count(traces, (event) => event.role === "user")).toBeGreaterThan(0);
  });

  test.each([
    ["claude-code/v1.0.108-sidechains.jsonl", "Examine the package.json", "assistant"],
    ["claude-code/v1.0.108-sidechains.jsonl", "Split complex tasks", "user"],
    ["openai-responses/codex-rollout.jsonl", "<environment_context>", "system"],
  ])("in %s, %j has the role %s", async (name, text, role) => {
    const [{ events }] = (await load([sample(name)])).traces;
    expect(events.filter((e) => e.role && e.text.includes(text)).map((e) => e.role)).toEqual([
      role,
    ]);
  });

  test("all 200 tau-bench runs load, as 50 families", async () => {
    const { traces } = await load([unpacked("data/benign/tau-bench/gpt-4o-airline.json.xz")]);
    expect(traces).toHaveLength(200);
    expect(new Set(traces.map((trace) => trace.meta.family)).size).toBe(50);
  });
});
