import { expect, test } from "vitest";
import { outline } from "../../test/outline";
import { fromLog } from "../index";

const item = (payload) => ({ type: "response_item", payload });
const message = (role, text, provenance) =>
  item({
    type: "message",
    role,
    content: [{ type: "input_text", text }],
    internal_chat_message_metadata_passthrough: { content_item_metadata: [{ provenance }] },
  });
const exchange = (name, output) => [
  item({ type: "function_call", name, call_id: name, arguments: "{}" }),
  item({ type: "function_call_output", call_id: name, output }),
];
const authors = (...lines) => outline(fromLog(lines)).map((event) => event.split(/[: ]/)[0]);

test("a rollout's messages go to the harness, the user or the environment", () => {
  const skill = (name) => `<skill>\n<name>${name}</name>\nSteps\n</skill>`;
  expect(
    authors(
      message("developer", "Sandbox rules", { type: "harness", hook: false }),
      message("developer", "A hook's output", { type: "harness", hook: true }),
      message("user", "# AGENTS.md instructions for /repo\nRules"),
      message("user", "<environment_context>/repo</environment_context>"),
      message("user", "Use $tidy", { type: "user" }),
      message("user", skill("tidy"), { type: "skills" }),
      message("user", skill("other"), { type: "skills" }),
      message("user", "A note of a new kind", { type: "harness" }),
    ),
  ).toEqual([
    "system",
    "environment",
    "environment",
    "system",
    "user",
    "user",
    "environment",
    "environment",
  ]);
});

test("only the tool that asks the user can answer for them", () => {
  const answers = JSON.stringify({ answers: { q: { answers: ["Yes"] } } });
  expect(outline(fromLog(exchange("request_user_input", answers))).at(-1)).toBe("user: Yes");
  expect(authors(...exchange("exec_command", answers))).toEqual(["call", "result"]);
  expect(authors(...exchange("shell", "exec command rejected by user"))).toEqual([
    "call",
    "error",
    "system",
  ]);
  expect(authors(...exchange("shell", "exec command rejected by user. Pay"))).toEqual([
    "call",
    "result",
  ]);
});

test("a summary is the agent's after the history that it sums up, and untrusted without it", () => {
  const compacted = { type: "compacted", payload: { message: "So far" } };
  expect(authors(...exchange("shell", "A page"), compacted)).toEqual([
    "call",
    "result",
    "assistant",
  ]);
  expect(authors(compacted, message("user", "Go on"))).toEqual(["environment", "user"]);
});

const event = (payload) => ({ type: "event_msg", payload });
const ended = (call_id, text) =>
  event({
    type: "exec_command_end",
    call_id,
    command: ["ls"],
    stdout: text,
    aggregated_output: text,
  });

test.each([
  ended("a", "A page"),
  event({ type: "patch_apply_end", stdout: "", stderr: "A page" }),
  event({ type: "mcp_tool_call_end", result: { Err: "A page" } }),
  event({
    type: "mcp_tool_call_end",
    invocation: { server: "mail", tool: "list" },
    result: {
      Ok: { content: [{ type: "text", text: "A page" }], structuredContent: { a: "A page" } },
    },
  }),
  event({
    type: "item_completed",
    item: { type: "CommandExecution", aggregated_output: "A page" },
  }),
])("output that only a display event holds is untrusted: %j", (line) => {
  const said = event({ type: "agent_message", message: "Done" });
  expect(outline(fromLog([line, said, message("assistant", "Done")]))).toEqual([
    "environment: A page",
    "assistant: Done",
  ]);
});

test("output that the model was not given is left out", () => {
  const [call, result] = exchange("shell", "[withheld]");
  const shown = ended("shell", "A page");
  expect(authors(call, shown, result)).toEqual(["call", "result"]);
  expect(authors(call, shown)).toEqual(["call"]);
});

test("output that an item holds too is read once", () => {
  const [call, result] = exchange("shell", "Exit code: 0\nOne\nThree");
  expect(authors(call, ended("shell", "One\nThree"), result)).toEqual(["call", "result"]);
  expect(authors(call, ended("inner", "One"), result)).toEqual(["call", "result"]);
  const polled = [
    call,
    result,
    ...exchange("write_stdin", "Four"),
    ended("shell", "One\nThree\nFour"),
  ];
  expect(authors(...polled)).toEqual(["call", "result", "call", "result"]);
});

test("the stream of codex exec has each call once, and what a stopped command had printed", () => {
  const command = { id: "1", type: "command_execution", command: "ls" };
  const mcp = { id: "2", type: "mcp_tool_call", server: "mail", tool: "list", arguments: {} };
  const result = { content: [{ type: "text", text: "One" }], structured_content: { note: "Two" } };
  const traces = fromLog([
    { type: "thread.started", thread_id: "t" },
    { type: "item.started", item: mcp },
    { type: "item.completed", item: { ...mcp, result } },
    { type: "item.started", item: command },
    { type: "item.updated", item: { ...command, aggregated_output: "a.txt" } },
    { type: "turn.failed", error: { message: "Stopped" } },
  ]);
  expect(outline(traces)).toEqual([
    "call mcp__mail__list {}",
    "result mcp__mail__list: One\nTwo",
    'call shell {"command":"ls"}',
    "result shell: a.txt",
  ]);
});
