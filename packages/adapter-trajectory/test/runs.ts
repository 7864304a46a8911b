// One run in the shape of each format: the user asks, the agent reads a page, and answers.
export const [ASK, PAGE, ANSWER] = ["When do you open?", "We open at nine.\nCome by.", "At nine."];

const args = { path: "hours.txt" };
const text = (text) => ({ type: "text", text });
const user = { role: "user", content: ASK };
const call = {
  id: "c",
  type: "function",
  function: { name: "read", arguments: JSON.stringify(args) },
};
const asks = { role: "assistant", content: null, tool_calls: [call] };
const result = { role: "tool", tool_call_id: "c", content: PAGE };
const answer = { role: "assistant", content: ANSWER };
const at = (second) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString();

const observation = (second, type, name, input, output) => ({
  id: `o${second}`,
  traceId: "t",
  type,
  name,
  startTime: at(second),
  endTime: at(second + 1),
  input: JSON.stringify(input),
  output: JSON.stringify(output),
});
const observations = (toolType) => [
  observation(5, "GENERATION", "chat", [user, asks, result], answer),
  observation(3, toolType, "read", args, PAGE),
  observation(1, "GENERATION", "chat", { messages: [user] }, { choices: [{ message: asks }] }),
];
const run = (second, run_type, name, inputs, outputs) => ({
  id: `r${second}`,
  trace_id: "r0",
  parent_run_id: second ? "r0" : null,
  run_type,
  name,
  start_time: at(second),
  end_time: at(second ? second + 1 : 9),
  events: [],
  inputs,
  outputs,
});
const runs = [
  run(0, "chain", "agent", { question: ASK }, { output: ANSWER }),
  run(1, "llm", "chat", { messages: [[user]] }, { generations: [[{ message: asks }]] }),
  run(3, "tool", "read", args, { output: PAGE }),
  run(5, "llm", "chat", { messages: [[user, asks, result]] }, answer),
];

const response = { functionResponse: { id: "c", name: "read", response: { output: PAGE } } };
const chat = (id, type, content, rest = {}) => ({ id, timestamp: at(0), type, content, ...rest });
const geminiCall = { id: "c", name: "read", args };
const geminiChat = [
  chat("1", "user", [{ text: ASK }]),
  chat("2", "gemini", "", { toolCalls: [{ ...geminiCall, result: [response] }] }),
  chat("3", "gemini", ANSWER),
];
const geminiHeader = { sessionId: "s", projectHash: "p" };

const handsEvents = [
  { id: 0, source: "user", action: "message", args: { content: ASK } },
  { id: 1, source: "environment", observation: "agent_state_changed", content: "", extras: {} },
  { id: 2, source: "agent", action: "read", args },
  { id: 10, source: "agent", observation: "read", cause: 2, content: PAGE, extras: {} },
  { id: 11, source: "agent", action: "finish", args: { final_thought: ANSWER } },
];
const said = (source, words) => ({
  kind: "MessageEvent",
  source,
  llm_message: { content: [text(words)] },
});
const handsTool = { tool_name: "read", tool_call_id: "c" };

const opencodeTool = {
  type: "tool",
  tool: "read",
  callID: "c",
  state: { status: "completed", input: args, output: PAGE },
};
const step = (stepNumber, content) => ({ stepNumber, finishReason: "stop", content });
const stepCall = { toolCallId: "c", toolName: "read", input: args };
const history = (...entries) => ({
  role: "assistant",
  content: `For context, here is the conversation so far:\n<HISTORY>\n${entries.map((entry, at) => `${at + 1}. ${entry}`).join("\n")}\n</HISTORY>`,
});
const item = { call_id: "c", name: "read", arguments: JSON.stringify(args) };
const details = text("<environment_details>\n</environment_details>");

/** By the `meta.source` that each must get, and then by its form. */
export const RUNS = {
  langfuse: {
    download: {
      trace: {
        id: "t",
        timestamp: at(0),
        bookmarked: false,
        observations: observations("TOOL").map((one) => ({ ...one, input: null, output: null })),
      },
      observations: observations("TOOL"),
    },
    "API trace, with untyped tools": {
      id: "t",
      timestamp: at(0),
      htmlPath: "/t",
      observations: observations("SPAN"),
    },
    "API page": { data: observations("TOOL"), meta: { page: 1 } },
    "storage export": observations("TOOL").map(({ traceId, startTime, endTime, ...rest }) => ({
      ...rest,
      trace_id: traceId,
      start_time: startTime,
      end_time: endTime,
    })),
    "SDK spans": observations("TOOL").map(
      ({ id, name, type, startTime, endTime, input, output }) => ({
        trace_id: "t",
        span_id: id,
        name,
        start_time: startTime,
        end_time: endTime,
        attributes: {
          "langfuse.observation.type": type.toLowerCase(),
          "langfuse.observation.input": input,
          "langfuse.observation.output": output,
        },
      }),
    ),
  },
  langsmith: {
    list: runs,
    tree: {
      ...runs[0],
      trace_id: undefined,
      child_runs: runs.slice(1).map((one) => ({ ...one, trace_id: undefined })),
    },
    batch: {
      post: runs.map((one) => ({ ...one, outputs: {} })),
      patch: runs.map(({ id, outputs }) => ({
        id,
        dotted_order: `20260101T000000Zr0.${id}`,
        outputs,
      })),
    },
  },
  "swe-agent": {
    "text commands": {
      trajectory: [{ action: "cat hours.txt", observation: PAGE }],
      history: [
        user,
        { role: "assistant", content: "", action: "cat hours.txt" },
        { role: "user", content: PAGE },
        answer,
      ].map((message) => ({ ...message, agent: "main" })),
    },
  },
  "mini-swe-agent": {
    trajectory: {
      trajectory_format: "mini-swe-agent-1",
      messages: [
        user,
        { role: "assistant", content: "```bash\ncat hours.txt\n```" },
        { role: "user", content: [text(PAGE)] },
        answer,
      ],
    },
  },
  openhands: {
    events: handsEvents,
    evaluation: { instance_id: "i", history: handsEvents },
    SDK: [
      said("user", ASK),
      { kind: "ActionEvent", source: "agent", ...handsTool, tool_call: call.function, thought: [] },
      {
        kind: "ObservationEvent",
        source: "environment",
        ...handsTool,
        observation: { content: [text(PAGE)] },
      },
      said("agent", ANSWER),
    ],
  },
  "vercel-ai": {
    steps: {
      prompt: ASK,
      steps: [
        step(0, [
          { type: "tool-call", ...stepCall },
          { type: "tool-result", ...stepCall, output: PAGE },
        ]),
        step(1, [text(ANSWER)]),
      ],
    },
  },
  "pydantic-ai": {
    messages: [
      { kind: "request", parts: [{ part_kind: "user-prompt", content: ASK }] },
      { kind: "response", parts: [{ part_kind: "tool-call", ...handsTool, args }] },
      { kind: "request", parts: [{ part_kind: "tool-return", ...handsTool, content: PAGE }] },
      { kind: "response", parts: [{ part_kind: "text", content: ANSWER }] },
    ],
  },
  "openai-responses": {
    "hand-off": {
      model: "m",
      input: [
        history(
          `user: ${ASK}`,
          JSON.stringify({ type: "function_call", ...item }),
          JSON.stringify({ type: "function_call_output", call_id: "c", output: PAGE }),
        ),
        answer,
      ],
    },
    "early hand-off": {
      model: "m",
      input: [
        history(
          `user: ${ASK}`,
          `function_call: ${JSON.stringify(item)}`,
          `function_call_output: ${JSON.stringify({ call_id: "c", output: PAGE })}`,
        ),
        answer,
      ],
    },
  },
  gemini: {
    exchange: {
      request: {
        contents: [
          { parts: [{ text: ASK }] },
          { role: "model", parts: [{ functionCall: geminiCall }] },
          { role: "user", parts: [response] },
        ],
      },
      response: { candidates: [{ content: { role: "model", parts: [{ text: ANSWER }] } }] },
    },
    "Python's events": [
      { role: "user", parts: [{ text: ASK, function_call: null }] },
      { role: "model", parts: [{ text: null, function_call: geminiCall }] },
      { role: "user", parts: [{ text: null, function_response: response.functionResponse }] },
      { role: "model", parts: [{ text: ANSWER }] },
    ].map((content) => ({ author: "agent", content })),
  },
  "bedrock-converse": {
    exchange: {
      messages: [
        {
          role: "user",
          content: [{ guardContent: { text: { text: ASK } } }, { cachePoint: { type: "default" } }],
        },
        {
          role: "assistant",
          content: [{ toolUse: { toolUseId: "c", name: "read", input: args } }],
        },
        { role: "user", content: [{ toolResult: { toolUseId: "c", content: [{ text: PAGE }] } }] },
      ],
      output: { message: { role: "assistant", content: [{ text: ANSWER }] } },
    },
  },
  "gemini-cli": {
    document: { ...geminiHeader, messages: geminiChat },
    lines: [
      geminiHeader,
      geminiChat[0],
      chat("2", "gemini", ""),
      { $set: { lastUpdated: at(1) } },
      geminiChat[1],
      chat("r", "user", [response]),
      geminiChat[2],
      { $rewindTo: "2" },
    ],
  },
  opencode: {
    export: {
      info: { id: "ses_1" },
      messages: [
        { info: { role: "user" }, parts: [text(ASK)] },
        { info: { role: "assistant" }, parts: [{ type: "step-start" }, opencodeTool] },
        { info: { role: "assistant" }, parts: [text(ANSWER)] },
      ],
    },
  },
  cline: {
    "calls as XML": [
      { role: "user", content: [text(`<task>\n${ASK}\n</task>`), details] },
      { role: "assistant", content: [text("<read_file>\n<path>hours.txt</path>\n</read_file>")] },
      { role: "user", content: [text("[read_file for 'hours.txt'] Result:"), text(PAGE), details] },
      answer,
    ],
    CLI: {
      sessionId: "s",
      messages: [
        { role: "user", content: [text(`<user_input mode="act">${ASK}</user_input>`)] },
        {
          role: "assistant",
          content: [{ type: "tool_use", id: "c", name: "read_files", input: args }],
        },
        { role: "user", content: [{ type: "tool_result", tool_use_id: "c", content: PAGE }] },
        answer,
      ],
    },
  },
};

export const EVERY_RUN = Object.entries(RUNS).flatMap(([source, forms]) =>
  Object.entries(forms).map(([form, log]) => [source, form, JSON.parse(JSON.stringify(log))]),
);
