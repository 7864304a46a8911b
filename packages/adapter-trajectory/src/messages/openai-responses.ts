import { type Fields, fields, word } from "../shape";
import { readContent, readStrings, unreadable } from "../transcript/content-text";
import type { Transcript } from "../transcript/transcript";
import type { Dialect } from "./dialect";
import { outputOf, RETURNED } from "./stray-output";

const ITEM_TYPE =
  /^(?:reasoning|program(?:_output)?|item_reference|mcp_(?:call|list_tools|approval_\w+)|additional_tools|compaction|(?:function|(?:custom|hosted)_tool|\w+_search|code_interpreter|image_generation)_call(?:_output|_result)?)$/;

/** Calls that the caller runs. The provider runs every other kind. */
const CALLER_RUN = /^(?:function|custom_tool|computer|local_shell|shell|apply_patch)_call/;

const NOT_ARGUMENTS = new Set([
  ...["type", "id", "call_id", "callId", "status", "container_id", "fingerprint"],
  ...["results", "result", "outputs", "output", "error"],
]);

const OUTCOMES = [...RETURNED, "error"];

/** The Agents SDK for JavaScript keeps the same items, with `callId` and `_call_result`. */
const callIdOf = (item: Fields) => item.call_id ?? item.callId ?? item.id;

export function isResponsesItem(item: Fields): boolean {
  const type = word(item.type) ?? "";
  // New tools keep to the pattern of the old, but so do the lines of many home-made logs.
  const isNewTool =
    /_call(?:_result)?$|_output$/.test(type) &&
    ("call_id" in item || "callId" in item || "output" in item);
  return ITEM_TYPE.test(type) || (isNewTool && !("messages" in item || "input" in item));
}

export const openAiResponses = {
  marks: (item) => item.role === undefined && isResponsesItem(item),

  item(item, out) {
    if (!isResponsesItem(item)) return false;
    const type = String(item.type);
    if (type === "reasoning") return readReasoning(item, out);
    if (type.endsWith("_call") || type === "program") readCall(item, type, out);
    else if (/_(?:output|result)$/.test(type)) readOutput(item, type, out);
    else if (Array.isArray(item.tools)) out.offer(item.tools);
    else if (type === "item_reference") out.note("environment", unreadable("item reference"));
    else out.note("environment", readStrings(item));
    return true;
  },

  // LangChain and the AI SDK keep a provider's hosted calls inside a message's content.
  part: (part, out): boolean => openAiResponses.item(part, out),
} satisfies Dialect;

function readReasoning(item: Fields, out: Transcript): true {
  // Inspect keeps the provider's encrypted blob where the text would be.
  const open = readStrings(
    item.redacted ? item.summary : [item.text ?? item.reasoning, item.summary, item.content],
  );
  const sealed = item.redacted || item.encrypted_content;
  out.note("assistant", sealed && open === "" ? unreadable("reasoning") : open);
  return true;
}

function readCall(item: Fields, type: string, out: Transcript): void {
  const ends = {
    id: callIdOf(item),
    name: item.name ?? type.replace(/_call$/, ""),
    hosted: !CALLER_RUN.test(type),
  };
  const { sources, ...action } = fields(item.action);
  const given = item.arguments ?? item.input ?? item.operation ?? (item.action && action);
  const rest = () => Object.entries(item).filter(([key]) => !NOT_ARGUMENTS.has(key));
  out.call({ ...ends, args: given ?? (item.name ? {} : Object.fromEntries(rest())) });

  // The Agents SDK for JavaScript moves most of a hosted call a level down.
  const held = type === "hosted_tool_call" ? { ...fields(item.providerData), ...item } : item;
  out.offer(held.name === "mcp_list_tools" && held.tools);
  const usual = held.results ?? held.outputs ?? held.output ?? held.result;
  const returned = outputOf(held, usual, OUTCOMES) ?? sources;
  if (returned == null) return;
  const output = type === "image_generation_call" ? unreadable("image") : readStrings(returned);
  out.result({ ...ends, output, failed: held.error });
}

function readOutput(item: Fields, type: string, out: Transcript): void {
  if (Array.isArray(item.tools)) out.offer(item.tools);
  out.result({
    id: callIdOf(item),
    output: readContent(outputOf(item, item.output ?? item.result ?? item.tools)),
    failed: item.status === "failed",
    hosted: !CALLER_RUN.test(type),
  });
}
