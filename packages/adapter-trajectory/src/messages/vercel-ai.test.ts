import {
  convertToModelMessages,
  generateText,
  readUIMessageStream,
  stepCountIs,
  streamText,
  tool,
} from "ai";
import { convertArrayToReadableStream, MockLanguageModelV3 } from "ai/test";
import * as sdk7 from "ai-7";
import { expect, test } from "vitest";
import * as z from "zod";
import { outline, saved } from "../../test/outline";
import { fromLog, fromVercelAi } from "../index";

const usage = { inputTokens: {}, outputTokens: {} };
const finishReason = { unified: "stop", raw: "stop" };
const calls = ["hours", "missing"].map((page) => ({
  type: "tool-call",
  toolCallId: page,
  toolName: "read",
  input: JSON.stringify({ page }),
}));
const answer = [
  { type: "text-start", id: "t" },
  { type: "text-delta", id: "t", delta: "At nine." },
  { type: "text-end", id: "t" },
];

function agent() {
  const isFirst = ({ prompt }) => prompt.at(-1).role === "user";
  const model = new MockLanguageModelV3({
    doGenerate: async (request) => ({
      content: isFirst(request) ? calls : [{ type: "text", text: "At nine." }],
      finishReason,
      usage,
      warnings: [],
    }),
    doStream: async (request) => ({
      stream: convertArrayToReadableStream([
        ...(isFirst(request) ? calls : answer),
        { type: "finish", finishReason, usage },
      ]),
    }),
  });
  const read = tool({
    description: "Reads a page",
    inputSchema: z.object({ page: z.string() }),
    execute: async ({ page }) => {
      if (page === "missing") throw new Error("no such page");
      return { opens: 9 };
    },
  });
  return { model, tools: { read }, system: "rules", prompt: "When?", stopWhen: stepCountIs(3) };
}

const [READ, FOUND] = ['call read {"page":"hours"}', 'result read: {"opens":9}'];
const [MISREAD, FAILED] = ['call read {"page":"missing"}', "error read: no such page"];

test("the settings and the response of generateText", async () => {
  const settings = agent();
  const result = await generateText(settings);
  const traces = fromVercelAi({ ...settings, response: result.response });
  const turns = [READ, MISREAD, FOUND, FAILED, "assistant: At nine."];
  expect(outline(traces)).toEqual(["system: rules", "user: When?", ...turns]);
  expect(traces[0].tools).toEqual([{ name: "read", description: "Reads a page" }]);
  expect(traces[0].meta.model).toBe("mock-model-id");
  expect(outline(fromLog(saved(result)))).toEqual(turns);
});

test.each([
  [6, generateText],
  [7, sdk7.generateText],
])(
  "the result of version %i and its steps are one run, however they are saved",
  async (_, generate) => {
    const result = await generate(agent());
    const steps = saved(result.steps);
    // Version 7 puts an error's name before its message.
    const read = (log) => outline(fromLog(log)).map((line) => line.replace("Error: ", ""));
    const turns = [READ, MISREAD, FOUND, FAILED, "assistant: At nine."];
    for (const log of [result, saved(result), steps, { steps }]) expect(read(log)).toEqual(turns);
    expect(read({ prompt: "When?", result: saved(result) })).toEqual(["user: When?", ...turns]);
    expect(fromLog([...steps, ...steps])).toHaveLength(2);
  },
);

test("the UI message of streamText, and the model messages made from it", async () => {
  const stream = streamText(agent()).toUIMessageStream({ onError: (error) => error.message });
  let message: unknown;
  for await (message of readUIMessageStream({ stream }));
  const messages = saved([
    { id: "u", role: "user", parts: [{ type: "text", text: "When?" }] },
    message,
  ]);
  const expected = ["user: When?", READ, FOUND, MISREAD, FAILED, "assistant: At nine."];
  expect(fromLog(messages)[0].meta.source).toBe("vercel-ai");
  expect(outline(fromLog(messages))).toEqual(expected);
  expect(outline(fromLog(await convertToModelMessages(messages))).sort()).toEqual(expected.sort());
});

test.each([
  [{ state: "input-streaming" }, []],
  [{ state: "approval-requested", approval: { id: "a" } }, []],
  [
    { state: "output-denied", approval: { id: "a", approved: false, reason: "no" } },
    ["error result: no"],
  ],
  [{ state: "output-available", output: "done" }, ["result result: done"]],
])("a UI part in %j, of a tool named like a part", (state, results) => {
  const parts = [{ type: "tool-result", toolCallId: "c", input: {}, ...state }];
  expect(outline(fromVercelAi([{ role: "assistant", parts }]))).toEqual([
    "call result {}",
    ...results,
  ]);
});

test.each([
  [{ result: { ok: true } }, 'result read: {"ok":true}'],
  [{ output: { type: "error-json", value: { code: 4 } } }, 'error read: {"code":4}'],
  [{ output: { type: "execution-denied" } }, "error read: [execution denied]"],
  [
    {
      output: {
        type: "content",
        value: [
          { type: "text", text: "a" },
          { type: "image-data", data: "AAAA" },
        ],
      },
    },
    "result read: a\n[unreadable image]",
  ],
])("a result with %j", (given, expected) => {
  const content = [{ type: "tool-result", toolCallId: "c", toolName: "read", ...given }];
  expect(outline(fromVercelAi([{ role: "tool", content }]))).toEqual([expected]);
});

test("version 4's invocations are read once, in parts or beside them", () => {
  const toolInvocation = {
    state: "result",
    toolCallId: "c",
    toolName: "read",
    args: {},
    result: "page",
  };
  const old = { role: "assistant", content: "Done", toolInvocations: [toolInvocation] };
  const parts = [
    { type: "tool-invocation", toolInvocation },
    { type: "text", text: "Done" },
  ];
  for (const message of [old, { ...old, parts }]) {
    expect(outline(fromLog([message]))).toEqual([
      "call read {}",
      "result read: page",
      "assistant: Done",
    ]);
  }
});
