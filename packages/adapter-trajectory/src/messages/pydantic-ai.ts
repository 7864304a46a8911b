import type { Tool } from "@pab/format";
import { type Fields, fields, list, objects, word } from "../shape";
import { joined, readContent, readStrings } from "../transcript/content-text";
import type { Transcript } from "../transcript/transcript";
import type { Dialect } from "./dialect";

export const isPydanticMessage = (message: Fields) =>
  (message.kind === "request" || message.kind === "response") && Array.isArray(message.parts);

/** What `all_messages_json()` writes: requests and responses, whose parts say who speaks. */
export const pydanticAi = {
  marks: isPydanticMessage,

  item(message, out) {
    if (!isPydanticMessage(message)) return false;
    out.model ??= word(message.model_name);
    if (message.instructions !== out.instructions && word(message.instructions)) {
      out.instructions = message.instructions;
      out.note("system", readContent(message.instructions));
    }
    let afterResult = false;
    for (const part of objects(message.parts)) {
      // A tool's extra content and files are sent as a user prompt, in the request of its result.
      if (part.part_kind === "user-prompt" && !afterResult) readPrompt(part.content, out);
      else afterResult = readPart(part, out) || afterResult;
    }
    return true;
  },
} satisfies Dialect;

/**
 * Whether a provider's request looks like Pydantic AI's. Only its tools tell: it closes each schema,
 * drops the title and sorts the keys.
 */
export function hasPydanticTools(tools: readonly Tool[]): boolean {
  return tools.some(({ parameters = {} }) =>
    /^(?:\$defs,)?additionalProperties,properties,(?:required,)?type$/.test(
      Object.keys(parameters).join(),
    ),
  );
}

function readPrompt(content: unknown, out: Transcript): void {
  for (const item of [content].flat()) {
    const text = fields(item).kind === "text-content" ? fields(item).content : item;
    if (typeof text === "string") out.say("user", [text]);
    else out.note("environment", readItem(item));
  }
}

/** True for a tool's result. */
function readPart(part: Fields, out: Transcript): boolean {
  const kind = word(part.part_kind) ?? "";
  const ends = { id: part.tool_call_id, name: part.tool_name, hosted: kind.startsWith("builtin") };
  if (kind.endsWith("tool-return") || (kind === "retry-prompt" && part.tool_name)) {
    const failed = kind === "retry-prompt" || (part.outcome ?? "success") !== "success";
    const hasFiles = list(part.content).some(isFile) || isFile(part.content);
    out.result({ ...ends, output: (hasFiles ? readItem : readContent)(part.content), failed });
    return true;
  }
  if (kind.endsWith("tool-call")) out.call({ ...ends, args: part.args });
  else if (kind === "text" || kind === "thinking")
    out.say("assistant", [readContent(part.content)]);
  else if (/^(?:system-prompt|instruction)/.test(kind))
    out.note("system", readContent(part.content));
  else if (kind === "compaction") out.summarise(readContent(part.content));
  else out.note("environment", readItem(part.content));
  return false;
}

const isFile = (item: unknown) => /^binary$|-url$/.test(word(fields(item).kind) ?? "");

function readItem(item: unknown): string {
  if (Array.isArray(item)) return joined(item.map(readItem));
  if (!isFile(item)) return fields(item).kind === "cache-point" ? "" : readStrings(item);
  const { data, url, media_type } = fields(item);
  // Pydantic writes bytes in URL-safe base64.
  const base64 = word(data)?.replaceAll("-", "+").replaceAll("_", "/");
  return readContent({ type: "media", media_type, data: base64, url });
}
