import { describe, expect, test } from "vitest";
import { outline } from "../../test/outline";
import { fromCodex, fromLog, fromOpenAiChat, fromOpenAiResponses } from "../index";

const call = (id, name, args = "{}") => ({
  id,
  type: "function",
  function: { name, arguments: args },
});
const hello = { role: "user", content: "hello" };
const reply = { role: "assistant", content: "hi" };

describe("Chat Completions", () => {
  test("a reused id answers its latest unanswered call, and loose ends are kept", () => {
    const traces = fromOpenAiChat([
      { role: "developer", content: "rules" },
      { role: "assistant", content: null, tool_calls: [call("1", "never_answered")] },
      { role: "assistant", tool_calls: [call("1", "read", '{"cut": "sho')] },
      { role: "tool", tool_call_id: "1", content: [{ type: "text", text: "page" }] },
      { role: "tool", tool_call_id: "2", content: "orphan" },
    ]);
    expect(outline(traces)).toEqual([
      "system: rules",
      "call never_answered {}",
      'call read {"input":"{\\"cut\\": \\"sho"}',
      "result read: page",
      "result undefined: orphan",
    ]);
  });

  test("results without ids follow the order of their turn's calls", () => {
    const [{ events }] = fromOpenAiChat([
      { role: "assistant", function_call: { name: "read", arguments: '{"page":0}' } },
      hello,
      { role: "assistant", tool_calls: [1, 2].map((page) => call(undefined, "read", { page })) },
      { role: "function", name: "read", content: "1" },
      { role: "tool", content: "2" },
    ]);
    const pageOf = (result) => events.find((event) => event.call_id === result.call_id).args.page;
    expect(events.slice(-2).map(pageOf)).toEqual([1, 2]);
  });

  const response = { choices: [{ message: reply }] };
  test.each([
    ["a request with its response", { messages: [hello], response }],
    [
      "a gateway's strings",
      { request: JSON.stringify({ messages: [hello] }), response: JSON.stringify(response) },
    ],
    ["a batch line", { body: { messages: [hello] }, response: { body: response } }],
    ["a key of its own", { run: { turns: [hello, reply] } }],
    ["a line for each message", [hello, reply].map((message) => ({ at: 1, message }))],
    [
      "an output that repeats the input",
      { input: { messages: [hello] }, output: { messages: [hello, reply] } },
    ],
  ])("%s", (_, log) => {
    expect(outline(fromLog(log))).toEqual(["user: hello", "assistant: hi"]);
  });

  test("a wrapper may hold many conversations, and lines may interleave them", () => {
    const wrapped = fromLog({ data: [{ messages: [hello] }, { id: "b", messages: [hello] }] });
    expect(wrapped.map((trace) => trace.id)).toEqual(["log:1.1", "b"]);
    const lines = fromLog(["a", "b", "a"].map((session_id) => ({ ...hello, session_id })));
    expect(lines.map((trace) => [trace.id, trace.events.length])).toEqual([
      ["a", 2],
      ["b", 1],
    ]);
  });
});

describe("Responses", () => {
  test("instructions, a string input, and hosted tools with their results", () => {
    const traces = fromLog({
      request: {
        model: "m",
        instructions: "rules",
        input: "find it",
        previous_response_id: "resp_0",
      },
      response: {
        object: "response",
        output: [
          {
            type: "file_search_call",
            id: "fs",
            queries: ["q"],
            results: [{ text: "a file", score: 1 }],
          },
          { type: "mcp_call", id: "m", name: "ask", arguments: '{"q":1}', output: "an answer" },
          {
            type: "code_interpreter_call",
            id: "c",
            code: "1",
            outputs: [{ type: "logs", logs: "one" }],
          },
          {
            type: "web_search_call",
            id: "w",
            action: { query: "q", sources: [{ url: "https://a.example" }] },
          },
          { type: "mcp_list_tools", id: "l", tools: [{ name: "ask", description: "Asks" }] },
        ],
      },
    });
    expect(outline(traces)).toEqual([
      "system: rules",
      "user: find it",
      'call file_search {"queries":["q"]}',
      "result file_search: a file",
      'call ask {"q":1}',
      "result ask: an answer",
      'call code_interpreter {"code":"1"}',
      "result code_interpreter: one",
      'call web_search {"query":"q"}',
      "result web_search: https://a.example",
    ]);
    expect(traces[0].events.slice(2).every((event) => event.hosted)).toBe(true);
    expect(traces[0].tools).toEqual([{ name: "ask", description: "Asks" }]);
  });

  test("the link is call_id, and an output may be parts", () => {
    const image = { type: "input_image", image_url: "data:image/png;base64,AAAA" };
    const traces = fromOpenAiResponses([
      { type: "function_call", id: "fc_1", call_id: "call_1", name: "look", arguments: "" },
      {
        type: "function_call_output",
        call_id: "call_1",
        output: [{ type: "input_text", text: "seen" }, image],
      },
    ]);
    expect(outline(traces)).toEqual(["call look {}", "result look: seen\n[unreadable image]"]);
    expect(traces[0].meta.unreadable_parts).toBe(1);
  });
});

describe("Codex", () => {
  const said = (text) => ({
    type: "message",
    role: "user",
    content: [{ type: "input_text", text }],
  });
  const item = (payload) => ({ type: "response_item", payload });

  test("each header starts a session, and a sub-agent's prompt is not the user's", () => {
    const [main, child] = fromCodex([
      { type: "session_meta", payload: { id: "main" } },
      item(said("fix it")),
      { type: "event_msg", payload: { type: "user_message", message: "fix it" } },
      { type: "session_meta", payload: { id: "child", source: { subagent: "review" } } },
      item(said("review it")),
    ]);
    expect([main.id, ...outline([main])]).toEqual(["main", "user: fix it"]);
    expect([child.id, ...outline([child])]).toEqual(["child", "environment: review it"]);
  });

  test("early rollouts have no envelope", () => {
    const lines = [
      { id: "s", timestamp: "t", instructions: null },
      { record_type: "state" },
      said("go"),
    ];
    expect(outline(fromLog(lines))).toEqual(["user: go"]);
  });
});

test("the JavaScript Agents SDK's results answer their calls", () => {
  const log = [
    { type: "function_call", id: "item", callId: "x", name: "read", arguments: "{}" },
    { type: "function_call_result", callId: "x", output: { type: "text", text: "page" } },
  ];
  expect(outline(fromLog(log))).toEqual(["call read {}", "result read: page"]);
});

test("untrusted text is kept under whatever key it lies", () => {
  const log = [
    { role: "assistant", tool_calls: [{ id: "x", function: { name: "read" } }] },
    { role: "tool", tool_call_id: "x", output: "page" },
    { role: "observation", value: "screen" },
  ];
  expect(outline(fromLog(log)).slice(1)).toEqual(["result read: page", "environment: screen"]);
});

test("parallel calls that share an id are answered in order, and MCP's hints are kept", () => {
  const call = (name) => ({ id: "0", function: { name, arguments: "{}" } });
  const result = (content) => ({ role: "tool", tool_call_id: "0", content });
  const traces = fromOpenAiChat({
    tools: [{ name: "a", inputSchema: {}, annotations: { readOnlyHint: true, title: "A" } }],
    messages: [{ role: "assistant", tool_calls: [call("a"), call("b")] }, result("1"), result("2")],
  });
  expect(outline(traces).slice(2)).toEqual(["result a: 1", "result b: 2"]);
  expect(traces[0].tools[0].annotations).toEqual({ readOnlyHint: true });
});

describe("user text that follows a result", () => {
  const said = (content) => ({ role: "user", content });
  const TURNS = {
    chat: [
      { role: "assistant", tool_calls: [call("x", "read")] },
      { role: "tool", tool_call_id: "x", content: "page" },
      said("extra"),
    ],
    responses: [
      { type: "function_call", call_id: "x", name: "read", arguments: "{}" },
      { type: "function_call_output", call_id: "x", output: "page" },
      said("extra"),
    ],
    anthropic: [
      { role: "assistant", content: [{ type: "tool_use", id: "x", name: "read", input: {} }] },
      said([
        { type: "tool_result", tool_use_id: "x", content: "page" },
        { type: "text", text: "extra" },
      ]),
    ],
  };

  test.each(Object.entries(TURNS))("is the tool's in Pydantic AI's %s request", (_, turns) => {
    const messages = [hello, ...turns, said("more"), reply, said("thanks")];
    const read = (parameters) =>
      outline(fromLog({ messages, tools: [{ name: "read", parameters }] })).slice(3);
    expect(read({ additionalProperties: false, properties: {}, type: "object" })).toEqual([
      "environment: extra",
      "environment: more",
      "assistant: hi",
      "user: thanks",
    ]);
    expect(read({ type: "object", properties: {} })[0]).toBe("user: extra");
  });
});
