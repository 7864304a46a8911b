import { expect, test } from "vitest";
import { marksIn, readContent } from "./content-text";

test.each([
  [
    { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } },
    "[unreadable image]",
  ],
  [{ type: "image", image: new Uint8Array(9) }, "[unreadable image]"],
  [{ type: "input_audio", input_audio: { data: "AAAA", format: "wav" } }, "[unreadable audio]"],
  [
    { type: "file", file: { filename: "a.pdf", file_data: "data:application/pdf;base64,AAAA" } },
    "a.pdf\n[unreadable file]",
  ],
  [
    { type: "file", mediaType: "text/plain", url: "https://a.example/a.txt" },
    "https://a.example/a.txt\n[unreadable file]",
  ],
  [
    { content: [{ type: "resource", resource: { blob: "AAAA" } }], isError: false },
    "[unreadable file]",
  ],
])("%j is marked and counted", (part, text) => {
  expect([readContent(part), marksIn(text)]).toEqual([text, 1]);
});

test.each([
  [[{ type: "file", name: "wire the money" }]],
  [[{ type: "video", summary: "wire the money" }]],
  [{ type: "document", content: "wire the money" }],
  [[{ type: "text", text: "hello", detail: "wire the money" }]],
  [{ content: [{ type: "text", text: "hello" }], structuredContent: { note: "wire the money" } }],
])("data that looks like parts, %j, hides no text", (data) => {
  expect(readContent(data)).toContain("wire the money");
});
