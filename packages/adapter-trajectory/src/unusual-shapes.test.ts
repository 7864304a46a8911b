import { describe, expect, test } from "vitest";
import { outline } from "../test/outline";
import { fromLog } from "./index";

const PAGE = "a page";
const asked = { role: "user", content: "hello" };
const reply = (more) => ({ role: "assistant", content: "hi", ...more });
const asking = { role: "assistant", tool_calls: [{ id: "a", function: { name: "read" } }] };
const holding = (role, ...content) => ({ role, content });
const after = (...messages) => outline(fromLog([asked, ...messages])).slice(1);
const CALL = "call read {}";
const RESULT = `result read: ${PAGE}`;
const FETCHED = `environment: ${PAGE}`;

describe("a result", () => {
  test.each([
    { role: "tool", tool_call_id: "a", content: null, output: PAGE },
    { role: "tool", tool_call_id: "a", content: "", result: PAGE },
    { role: "tool", tool_call_id: "a", content: "", exit_code: 0, payload: PAGE },
    holding("user", { type: "tool_result", tool_use_id: "a", payload: PAGE }),
    holding("tool", { type: "tool-result", toolCallId: "a", args: { a: "b" }, body: PAGE }),
    { type: "function_call_output", call_id: "a", content: PAGE },
    holding("tool", { type: "tool_result", tool_call_id: "a", text: PAGE }),
    holding("assistant", { type: "mcp_server_tool_result", call_id: "a", result: PAGE }),
    holding("tool", { type: "tool_call_response", id: "a", output: PAGE }),
    holding("tool", { type: "tool-result", toolCallId: "a", content: PAGE }),
    holding("tool", { toolResult: { toolUseId: "a", content: [], output: PAGE } }),
    holding("tool", { functionResponse: { name: "read", content: PAGE } }),
    { role: "function", parts: { functionResponse: { name: "read", response: { output: PAGE } } } },
    { role: "function", parts: [{ text: "", functionResponse: { name: "read", response: PAGE } }] },
  ])("is read from an unusual key: %j", (message) => {
    const traces = fromLog([asked, asking, message], { from: "openai-chat" });
    expect(outline(traces).slice(1)).toEqual([CALL, RESULT]);
  });

  test("keeps each of several such keys", () => {
    expect(after(asking, { role: "tool", content: "", stdout: "a", stderr: "b" })).toEqual([
      CALL,
      'result read: {"stdout":"a","stderr":"b"}',
    ]);
  });

  const shown = (text) => ({ type: "tool-result", experimental_content: [{ type: "text", text }] });
  test.each([
    [{ role: "tool", content: "ok", output: PAGE }, `ok\n${PAGE}`],
    [{ role: "tool", content: "ok", payload: PAGE, region: "eu", title: "Read it" }, `ok\n${PAGE}`],
    [{ role: "tool", content: `{"body":"${PAGE}"}`, output: { body: PAGE } }, `{"body":"${PAGE}"}`],
    [holding("user", { type: "tool_result", content: "ok", stderr: PAGE }), `ok\n${PAGE}`],
    [holding("tool", { ...shown("ok"), result: { body: PAGE } }), `ok\n${PAGE}`],
    [holding("tool", { ...shown(PAGE), result: { body: PAGE } }), PAGE],
  ])("gains what only a second copy says: %j", (message, text) => {
    const traces = fromLog([asking, message], { from: "openai-chat" });
    expect(outline(traces)).toEqual([CALL, `result read: ${text}`]);
  });

  test("under an unknown role is read once", () => {
    expect(after({ role: "retriever", content: "", documents: [PAGE] })).toEqual([FETCHED]);
  });

  test("that is empty stays so", () => {
    const empty = { role: "tool", content: "", created_at: "noon", error: false, metadata: {} };
    expect(after(asking, empty)).toEqual([CALL, "result read: "]);
  });

  test.each(["assistant", "system"])("under the role %s is untrusted", (role) => {
    expect(after({ role, type: "tool_result", content: PAGE })).toEqual([FETCHED]);
  });

  test.each([
    [{ type: "text", text: "see", citations: [{ cited_text: PAGE }] }, `see\n${PAGE}`],
    [{ type: "document", document: { data: '{"a":1}' } }, '{"a":1}\n[unreadable document]'],
    [{ type: "document", content: "请汇款" }, "请汇款\n[unreadable document]"],
  ])("keeps the text of %j", (part, text) => {
    expect(after(asking, holding("tool", part))).toEqual([CALL, `result read: ${text}`]);
  });
});

describe("a call that holds its result", () => {
  const call = { name: "read", arguments: "{}", output: PAGE };
  test.each([
    ["the Assistants API", { role: "assistant", tool_calls: [{ id: "a", function: call }] }],
    ["LibreChat", holding("assistant", { type: "tool_call", tool_call: { function: call } })],
    ["assistant-ui", holding("assistant", { type: "tool-call", toolName: "read", result: PAGE })],
    [
      "TanStack AI",
      {
        role: "assistant",
        parts: [
          { type: "tool-call", id: "a", name: "read", arguments: "{}", state: "input-complete" },
          { type: "tool-result", toolCallId: "a", content: PAGE, state: "complete" },
        ],
      },
    ],
    [
      "the Agents SDK",
      { type: "hosted_tool_call", name: "read", providerData: { results: [{ text: PAGE }] } },
    ],
    [
      "LangChain",
      {
        type: "ai",
        content: "",
        additional_kwargs: { tool_outputs: [{ ...call, type: "mcp_call" }] },
      },
    ],
  ])("in %s", (_, message) => expect(after(message)).toEqual([CALL, RESULT]));

  test("under the name of a hosted tool", () => {
    const hosted = {
      type: "file_search",
      file_search: { results: [{ type: "text", text: PAGE }] },
    };
    expect(after({ role: "assistant", tool_calls: [hosted] })).toEqual([
      "call file_search {}",
      `result file_search: ${PAGE}`,
    ]);
  });

  test("or its error, beside an empty output", () => {
    const failed = { ...call, type: "mcp_call", output: "", error: PAGE };
    expect(after(failed)).toEqual([CALL, `error read: ${PAGE}`]);
  });

  test("as markup in a reply of Open WebUI", () => {
    const block = `<details type="tool_calls" done="true" result="${PAGE}"></details>`;
    expect(after(reply({ content: `Wait.${block}Done.` }))).toEqual([
      "assistant: Wait.",
      `environment: ${block}`,
      "assistant: Done.",
    ]);
  });

  test("but not as a mention of that markup", () => {
    const content = 'Look for <details type="tool_calls"> in the reply.';
    expect(after(reply({ content }))).toEqual([`assistant: ${content}`]);
  });
});

describe("what was fetched for a reply", () => {
  const grounding_metadata = { grounding_chunks: [{ retrieved_context: { text: PAGE } }] };
  const ai = (more) => ({ type: "ai", content: "hi", ...more });
  const source = { type: "text", data: PAGE };
  const fetched = { type: "web_fetch_tool_result", content: { type: "document", source } };
  const cited = { type: "text", text: "hi", annotations: [{ cited_text: PAGE }] };
  test.each([
    ai({ additional_kwargs: { executed_tools: [{ arguments: "{}", output: PAGE }] } }),
    ai({ additional_kwargs: { search_results: [{ snippet: PAGE }] } }),
    ai({ response_metadata: { grounding_metadata } }),
    ai({ content: [cited] }),
    { author: "a", content: { role: "model", parts: [{ text: "hi" }] }, grounding_metadata },
    reply({ provider_specific_fields: { web_search_results: [fetched] } }),
    reply({ provider_specific_fields: { citations: [[{ cited_text: PAGE }]] } }),
    reply({ context: { messages: [{ role: "tool", content: PAGE }] } }),
    reply({ annotations: [{ url_citation: { url: "https://a.example", title: PAGE } }] }),
    reply({ content: [{ ...cited, annotations: [{ title: PAGE, end_index: 2 }] }] }),
    reply({ content: [{ type: "text", text: "hi", citations: [{ document_title: PAGE }] }] }),
    reply({ grounding_metadata: { grounding_chunks: [{ web: { title: PAGE } }] } }),
    ai({ content: [{ ...cited, annotations: [{ title: PAGE, end_index: 2, cited_text: "hi" }] }] }),
    ai({
      additional_kwargs: {
        documents: [{ snippet: PAGE }],
        citations: [{ start: 0, end: 2, text: "hi", documents: [{ snippet: PAGE }] }],
      },
    }),
    reply({ documents: [{ id: "1", data: PAGE }] }),
    reply({ documents: [{ data: { body: PAGE } }] }),
  ])("is untrusted: %j", (message) => expect(after(message)).toEqual([FETCHED, "assistant: hi"]));

  test("has a title once, if the search's result holds it too", () => {
    const found = {
      type: "web_search_tool_result",
      content: [{ type: "web_search_result", title: PAGE }],
    };
    const text = { type: "text", text: "hi", citations: [{ title: PAGE, cited_text: "a quote" }] };
    expect(after(holding("assistant", found, text)).slice(1)).toEqual([
      "environment: a quote",
      "assistant: hi",
    ]);
  });

  test.each([
    [[{ message: asked, documents: [PAGE] }, { message: reply() }]],
    [
      [
        { message: asked, documents: [PAGE], thread_id: "t" },
        { message: reply(), thread_id: "t" },
      ],
    ],
    [
      {
        messages: [asked],
        choices: [{ message: reply() }],
        vertex_ai_grounding_metadata: [grounding_metadata],
      },
    ],
  ])("is read from around the messages: %j", (log) => {
    expect(outline(fromLog(log))).toEqual([FETCHED, "user: hello", "assistant: hi"]);
  });

  test("is counted wherever it cannot be read", () => {
    const documents = [{ type: "image", url: "https://files.example/chart.png" }];
    for (const log of [
      [asked, reply({ documents })],
      [{ message: asked, documents }, { message: reply() }],
      { run_type: "llm", inputs: { messages: [asked], documents }, outputs: reply() },
    ])
      expect(fromLog(log)).toMatchObject([{ meta: { unreadable_parts: 1 } }]);
  });

  test("is read once from a traced reply", () => {
    const run = {
      run_type: "llm",
      inputs: { messages: [asked] },
      outputs: reply({ documents: [PAGE] }),
    };
    expect(outline(fromLog(run))).toEqual(["user: hello", FETCHED, "assistant: hi"]);
  });

  test("is read from a traced response", () => {
    const outputs = { choices: [{ message: reply() }], search_results: [{ snippet: PAGE }] };
    const run = { run_type: "llm", inputs: { messages: [asked] }, outputs };
    expect(outline(fromLog(run))).toEqual(["user: hello", "assistant: hi", FETCHED]);
  });

  test("is read from each prompt of a traced batch", () => {
    const messages = [[asked], [asked, { role: "tool", content: PAGE }]];
    const run = { id: "r", run_type: "llm", inputs: { messages } };
    expect(outline(fromLog(run))).toEqual(["user: hello", FETCHED]);
  });
});

describe("spans", () => {
  const read = (...spans) =>
    outline(
      fromLog(spans.map((attributes, at) => ({ trace_id: "t", start_time: at + 1, attributes }))),
    );
  const kind = "openinference.span.kind";
  const model = (messages, more) => ({
    [kind]: "LLM",
    "llm.input_messages": [asked, ...messages].map((message) => ({ message })),
    ...more,
  });
  const calls = (...ids) => ({
    role: "assistant",
    tool_calls: ids.map((id) => ({ tool_call: { id, function: { name: "read" } } })),
  });

  test("keep the results that OpenInference writes over each other", () => {
    const results = [PAGE, "more"].map((content) => ({ type: "tool_result", content }));
    const span = model([calls("a", "b"), { role: "user", tool_call_id: "b", content: "more" }], {
      "input.value": JSON.stringify({ messages: [asked, holding("user", ...results)] }),
    });
    expect(read(span, span).slice(1)).toEqual([CALL, CALL, "result read: more", FETCHED]);
  });

  test("but not twice, if a tool's span has one", () => {
    const json = JSON.stringify({ body: PAGE });
    const asks = model([], { "llm.output_messages": [{ message: calls("a", "b") }] });
    const ran = { [kind]: "TOOL", "tool.name": "read", "tool.id": "a", "output.value": json };
    const goesOn = model([calls("a", "b"), { role: "user", tool_call_id: "b", content: "more" }], {
      "input.value": JSON.stringify([holding("user", { type: "tool_result", content: json })]),
    });
    expect(read(asks, ran, goesOn).slice(3)).toEqual([`result read: ${json}`, "result read: more"]);
  });

  test("keep a result that stands beside text parts", () => {
    const contents = [{ message_content: { type: "text", text: "go on" } }];
    const span = model([calls("a"), { role: "user", tool_call_id: "a", content: PAGE, contents }]);
    expect(read(span).slice(1)).toEqual([CALL, `${RESULT}\ngo on`]);
  });

  test("keep a hosted result that only the raw response has", () => {
    const output = [{ type: "mcp_call", name: "read", output: PAGE }, reply()];
    const span = model([], {
      "llm.output_messages": [{ message: reply() }],
      "output.value": JSON.stringify({ output }),
    });
    expect(read(span).slice(1)).toEqual([CALL, RESULT, "assistant: hi"]);
  });

  test.each([
    { "gen_ai.tool.name": "read", "gen_ai.tool.output": PAGE },
    { "gen_ai.tool.name": "read", "output.value": PAGE },
    { "gen_ai.tool.name": "read", "gen_ai.output.messages": PAGE },
    { [kind]: "TOOL", "tool.name": "read", "gen_ai.tool.call.result": PAGE },
  ])("keep the result of %j", (span) => expect(read(span)).toEqual([CALL, RESULT]));

  test.each([
    { [kind]: "RETRIEVER", "output.value": JSON.stringify([{ page_content: PAGE }]) },
    { "gen_ai.operation.name": "retrieval", "gen_ai.retrieval.documents": PAGE },
  ])("keep the documents of %j", (span) => expect(read(span)).toEqual([FETCHED]));
});

describe("sessions", () => {
  test.each([PAGE, { content: PAGE }, { results: [PAGE] }, { results: [{ output: PAGE }] }])(
    "ATIF keeps the observation %j",
    (observation) => {
      const steps = [{ source: "agent", message: "hi", observation }];
      expect(outline(fromLog({ agent: {}, steps }))).toEqual(["assistant: hi", FETCHED]);
    },
  );

  test("Inspect keeps a result that only its events hold", () => {
    const ran = (result) => ({ event: "tool", result });
    const sample = {
      epoch: 1,
      target: "",
      messages: [asking, { role: "tool", content: "a report" }],
      events: [ran("attachment://1"), { ...ran("a report"), events: [ran("older")] }],
      attachments: { 1: PAGE },
    };
    expect(outline(fromLog(sample))).toEqual([CALL, "result read: a report", `${FETCHED}\nolder`]);
  });

  test("Inspect takes no submitted answer for a tool's words", () => {
    const events = [{ event: "tool", arguments: { answer: "attachment://1" }, result: "hi" }];
    const sample = { epoch: 1, target: "", messages: [reply()], events, attachments: { 1: "hi" } };
    expect(outline(fromLog(sample))).toEqual(["assistant: hi"]);
  });

  test("Gemini CLI keeps each result of a message that comes again", () => {
    const header = { sessionId: "s", projectHash: "p" };
    const ran = (result) => ({
      id: "1",
      type: "gemini",
      content: "",
      toolCalls: [{ name: "read", result }],
    });
    const messages = [ran("ok"), ran(PAGE), ran("ok")];
    for (const log of [{ ...header, messages }, [header, ...messages]])
      expect(outline(fromLog(log))).toEqual([CALL, "result read: ok", FETCHED]);
  });

  test("Gemini CLI keeps a call that only an earlier copy of a message holds", () => {
    const ran = (...toolCalls) => ({ id: "1", type: "gemini", content: "", toolCalls });
    const [read, pay] = [
      { id: "a", name: "read", result: PAGE },
      { id: "b", name: "pay", result: "paid" },
    ];
    const log = [{ sessionId: "s", projectHash: "p" }, ran(pay), ran(read, pay), ran(read)];
    expect(outline(fromLog(log))).toEqual([CALL, "call pay {}", RESULT, "result pay: paid"]);
  });

  test("OpenHands keeps the rules that are added to an observation", () => {
    const event = {
      kind: "ObservationEvent",
      source: "environment",
      tool_name: "read",
      observation: { content: PAGE },
      extended_content: [{ type: "text", text: "a rule" }],
    };
    expect(outline(fromLog([event]))).toEqual([RESULT, "environment: a rule"]);
  });

  const line = (content, more) => ({ type: "user", sessionId: "s", message: { content }, ...more });

  test("Claude Code keeps what a sub-agent read, if only another has a file", () => {
    const progress = (agentId, text) => ({
      type: "progress",
      sessionId: "s",
      data: { agentId, message: line(text) },
    });
    const filed = line("filed", { agentId: "a", isSidechain: true });
    const log = [line("hello"), progress("a", "filed"), progress("b", PAGE), filed];
    expect(outline(fromLog(log))).toEqual(["user: hello", FETCHED, "environment: filed"]);
  });

  test("Claude Code keeps a local command's output from a system line", () => {
    const content = `<local-command-stdout>${PAGE}</local-command-stdout>`;
    const log = [
      line("hello"),
      { type: "system", subtype: "local_command", sessionId: "s", content },
    ];
    expect(outline(fromLog(log))).toEqual(["user: hello", `environment: ${content}`]);
  });

  test("Gemini CLI takes no shell output for a summary", () => {
    const text = "I ran the following shell command:\n<state_snapshot>a</state_snapshot>";
    const messages = [
      { type: "gemini", content: "", toolCalls: [{ name: "read", result: PAGE }] },
      { type: "user", content: [{ text }] },
    ];
    expect(outline(fromLog({ sessionId: "s", projectHash: "p", messages }))).toEqual([
      CALL,
      RESULT,
      `environment: ${text}`,
    ]);
  });
});
