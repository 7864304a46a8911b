import { expect, test } from "vitest";
import { outline } from "../../test/outline";
import { fromLog } from "../index";

const asked = { role: "user", content: "hello" };
const reply = (more) => ({ role: "assistant", content: "hi", ...more });
const url = "https://a.example";

test.each([
  ["Groq", { executed_tools: [{ type: "search", arguments: "{}", output: "page" }] }],
  ["OpenRouter", { annotations: [{ url_citation: { url, content: "page" } }] }],
  ["Azure", { context: { citations: [{ url, content: "page" }] } }],
  ["Open WebUI", { sources: [{ source: { name: "a" }, document: ["page"] }] }],
  ["Dify", { agent_thoughts: [{ tool: "read", observation: "page" }] }],
])("what %s keeps beside a reply is untrusted, and comes before it", (_, more) => {
  expect(outline(fromLog([asked, reply(more)]))).toEqual([
    "user: hello",
    "environment: page",
    "assistant: hi",
  ]);
});

test.each([
  ["Cohere", { messages: [asked, reply()], documents: [{ data: { text: "page" } }] }],
  ["Perplexity", { messages: [asked, reply()], search_results: [{ url, snippet: "page" }] }],
  ["an attachment", [{ ...asked, attachments: [{ extracted_content: "page" }] }, reply()]],
  [
    "Gemini",
    {
      contents: [{ role: "user", parts: [{ text: "hello" }] }],
      candidates: [
        {
          content: { role: "model", parts: [{ text: "hi" }] },
          groundingMetadata: { groundingChunks: [{ retrievedContext: { text: "page" } }] },
        },
      ],
    },
  ],
])("the sources of %s are untrusted", (_, log) => {
  expect(outline(fromLog(log))).toEqual(["environment: page", "user: hello", "assistant: hi"]);
});

test("addresses alone add no event", () => {
  const log = { messages: [asked, reply({ annotations: [{ url }] })], citations: [url] };
  expect(outline(fromLog(log))).toEqual(["user: hello", "assistant: hi"]);
});

test("a call that holds its own output gives a result", () => {
  const content = [{ type: "tool_call", tool_call: { name: "read", args: "{}", output: "page" } }];
  expect(outline(fromLog([asked, reply({ content })])).slice(1)).toEqual([
    "call read {}",
    "result read: page",
  ]);
});

test("a session that keeps files beside each message is refused", () => {
  const history = [{ message: asked, contextItems: [{ content: "page" }] }, { message: reply() }];
  expect(() => fromLog({ history })).toThrow(/contextItems/);
});
