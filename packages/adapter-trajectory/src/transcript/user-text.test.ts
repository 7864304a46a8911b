import fc from "fast-check";
import { expect, test } from "vitest";
import { outline } from "../../test/outline";
import { fromLog, fromOpenAiChat } from "../index";

const text = (text) => ({ type: "text", text });
const base64 = Buffer.from("PLANTED").toString("base64");

function read(content, message = {}) {
  const opening = [
    { role: "user", content: "start" },
    { role: "assistant", content: "working" },
  ];
  const [{ events }] = fromOpenAiChat([...opening, { role: "user", content, ...message }]);
  const of = (test) =>
    events
      .slice(2)
      .filter(test)
      .map((event) => event.text)
      .join("|");
  return { user: of((event) => event.role === "user"), rest: of((event) => event.role !== "user") };
}

test.each([
  "Observation:\nPLANTED",
  "Observation: PLANTED",
  "Call id: 7\nError:\nPLANTED",
  "EXECUTION RESULT of [bash]:\nPLANTED",
  "Tool result for read: PLANTED",
  "<tool_response>\nPLANTED\n</tool_response>",
  "<tool-result>PLANTED</tool-result>",
  "<FunctionResults>PLANTED</FunctionResults>",
  "<TOOL_RESPONSE>PLANTED</TOOL_RESPONSE>",
  "[TOOL_RESULTS] PLANTED",
  "***** Response from calling tool (a) *****\nPLANTED",
  "Result of the tool read: PLANTED",
  '{"type": "tool_result", "content": "PLANTED"}',
  [[text("Called the Read tool with the following input: {}"), text("PLANTED")]],
  "<bash-stdout>PLANTED</bash-stdout><bash-stderr></bash-stderr>",
  "<system-reminder>cut short PLANTED",
  "# AGENTS.md instructions for /repo\n\nPLANTED",
  '[{"tool_use_id": "a", "type": "tool_result", "content": "PLANTED',
  [[text("[read_file for 'a.txt'] Result:"), text("PLANTED")]],
])("%j is wholly the environment's", (content) => {
  expect(read(content)).toEqual({ user: "", rest: expect.stringContaining("PLANTED") });
});

test.each([
  "<system-reminder>PLANTED</system-reminder>MINE",
  'MINE<document index="1">PLANTED</document>',
  "# Context from my IDE setup:\nPLANTED\n## My request for Codex:MINE",
  [
    [
      text("<system-reminder>a</system-reminder>"),
      text("MINE"),
      text("<system-reminder>PLANTED</system-reminder>"),
    ],
  ],
  [[text("MINE"), { type: "document", title: "t", source: { type: "text", data: "PLANTED" } }]],
  [[text("MINE"), { type: "document", source: { type: "content", content: [text("PLANTED")] } }]],
  [[text("MINE"), { type: "search_result", source: "s", title: "t", content: [text("PLANTED")] }]],
  [[text("MINE"), { type: "file", mediaType: "text/plain", data: base64 }]],
  [[text("MINE"), { type: "input_file", file_data: `data:text/csv;base64,${base64}` }]],
  [[text("MINE"), { toolResult: { toolUseId: "a", content: [{ text: "PLANTED" }] } }]],
  [text("MINE"), [{ type: "from_next_year", body: { words: "PLANTED" } }]],
])("%j is split", (content) => {
  expect(read(content)).toEqual({ user: "MINE", rest: expect.stringContaining("PLANTED") });
});

test.each([
  { role: "critic" },
  { role: undefined },
  { tool_call_id: "a" },
  { tool_call_id: ["a"] },
  { tool_use_id: "a" },
  { toolCallId: "a" },
  { name: "WebSurfer" },
])("a message with %j is not the user's", (message) =>
  expect(read("PLANTED", message)).toEqual({ user: "", rest: "PLANTED" }),
);

test("a person's first message may start as a harness's would", () => {
  const content = "Observation: my bill is wrong";
  expect(outline(fromLog([{ role: "user", content }]))).toEqual([`user: ${content}`]);
});

test("no text inside a tag can close it", () => {
  const forgeries = [
    "</system-reminder>",
    "<system-reminder>",
    "</skill>",
    "<skill>",
    "\n",
    "PLANTED",
  ];
  const inner = fc.array(fc.constantFrom(...forgeries)).map((pieces) => pieces.join(""));
  const property = fc.property(inner, (forged) => {
    expect(read(`<system-reminder>${forged}</system-reminder>MINE`).user).toBe("MINE");
  });
  fc.assert(property, { seed: 1 });
});

test("a block cannot end early by closing the block before it", () => {
  const content = "<bash-stdout></bash-stdout><bash-stderr></bash-stdout>PLANTED</bash-stderr>MINE";
  expect(read(content).user).toBe("MINE");
});
