import { type Fields, fields, isFields, objects } from "../shape";
import { joined, readContent, readStrings, unreadable } from "../transcript/content-text";
import type { Dialect } from "./dialect";
import { outputOf } from "./stray-output";

const MEDIA = ["document", "image", "video", "audio"];
const BLOCKS = ["toolUse", "toolResult", "reasoningContent", "guardContent", ...MEDIA];
const TEXT_FORMATS: unknown[] = ["txt", "md", "csv", "html"];

/** Bedrock's Converse API, whose blocks are named by their one key. */
export const bedrock = {
  marks: (message) =>
    objects(message.content).some(
      (block) => block.type === undefined && BLOCKS.some((key) => isFields(block[key])),
    ),

  part(block, out) {
    if (block.type !== undefined) return false;
    const { toolUse, toolResult, reasoningContent, citationsContent } = block;
    if (isFields(toolUse))
      out.call({ id: toolUse.toolUseId, name: toolUse.name, args: toolUse.input });
    else if (isFields(toolResult)) {
      const output = joined([outputOf(toolResult, toolResult.content)].flat().map(readBlock));
      out.result({ id: toolResult.toolUseId, output, failed: toolResult.status === "error" });
    } else if (isFields(reasoningContent)) {
      const { text } = fields(reasoningContent.reasoningText);
      out.note("assistant", text === undefined ? unreadable("reasoning") : readStrings(text));
    } else if (isFields(citationsContent)) {
      out.note("environment", readStrings(citationsContent.citations));
      out.note("assistant", readStrings(citationsContent.content));
    } else if (MEDIA.some((kind) => isFields(block[kind])))
      out.note("environment", readBlock(block));
    else return isFields(block.cachePoint);
    return true;
  },
} satisfies Dialect;

/** A block that marks some of a message's own text for a guardrail, as the text that it holds. */
export function unguarded(part: unknown): unknown {
  const { text } = fields(fields(part).guardContent);
  return isFields(text) ? { text: text.text } : part;
}

function readBlock(given: unknown): string {
  const block: Fields = fields(given);
  if (block.json !== undefined) return readContent(block.json);
  const kind = MEDIA.find((key) => isFields(block[key]));
  if (!kind) return readStrings(given);
  const { source, format, ...about } = fields(block[kind]);
  const { bytes, text, content } = fields(source);
  if (text ?? content) return readStrings([about, text, content]);
  const mediaType = TEXT_FORMATS.includes(format) ? "text/plain" : undefined;
  return readContent({
    ...about,
    type: kind,
    mediaType,
    data: typeof bytes === "string" ? bytes : "",
  });
}
