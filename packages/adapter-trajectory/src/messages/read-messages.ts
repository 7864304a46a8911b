import { InputError } from "@pab/format";
import { LIMITS, type Role, untrustedText } from "@pab/format/internal";
import { type Fields, fields, isFields, objects, word } from "../shape";
import {
  isTextPart,
  jsonText,
  partText,
  readContent,
  readStrings,
  unreadable,
} from "../transcript/content-text";
import type { Transcript } from "../transcript/transcript";
import { unguarded } from "./bedrock";
import { DIALECTS } from "./dialects";
import { geminiResponse, isGeminiPart } from "./gemini";
import { unfoldHandoffs } from "./handoff";
import { fromLangChainShape } from "./langchain";
import { answeredId, listedCalls, readToolMessage } from "./openai-chat";
import { isResponsesItem } from "./openai-responses";
import { isPydanticMessage } from "./pydantic-ai";
import { readRetrieved, sourceTexts } from "./retrieved";
import { knownRole } from "./roles";
import { isEmpty, isToolKind, OUTPUTS, outputOf, strayOutputs, TOOL_OUTPUT } from "./stray-output";
import { uiParts } from "./vercel-ai";

/** A message out of the wrapping that LangChain or an event of Google's ADK gives it. */
function opened(message: Fields): Fields {
  const { content } = message;
  if (message.role === undefined && isFields(content) && Array.isArray(content.parts)) {
    const grounding_metadata = message.grounding_metadata ?? message.groundingMetadata;
    return grounding_metadata ? { ...content, grounding_metadata } : content;
  }
  return fromLangChainShape(message) ?? message;
}

/** Whose message this is, if it is a message of a known format. */
export function speakerOf(value: unknown): Role | "tool" | undefined {
  if (!isFields(value)) return undefined;
  const message = opened(value);
  if (message.role === undefined) {
    if (isPydanticMessage(message)) return message.kind === "request" ? "user" : "assistant";
    return isResponsesItem(message) ? "assistant" : undefined;
  }
  const hasBody =
    "content" in message ||
    (message.tool_calls ?? message.function_call ?? message.toolInvocations) !== undefined ||
    objects(message.parts).some((part) => "type" in part || isGeminiPart(part));
  return hasBody ? knownRole(message) : undefined;
}

export function readMessages(messages: unknown[], out: Transcript): void {
  const damaged = messages.findIndex((message) => !isFields(message));
  if (damaged >= 0) {
    throw new InputError(`message ${damaged + 1} of the conversation is not an object`, {
      fix: "Repair or remove it",
    });
  }
  for (const message of unfoldHandoffs(messages)) readMessage(message as Fields, out);
}

export function readMessage(given: Fields, out: Transcript): void {
  const message = opened(given);
  const roleless = message.role === undefined || isResponsesItem(message);
  if (roleless) {
    const known = DIALECTS.some((dialect) => dialect.item?.(message, out));
    if (!known) readParts("environment", [message], out);
    return;
  }
  const role = roleOf(message, out);
  const own = uiParts(message) ?? message.content ?? message.text;
  if (role === "tool") {
    // Its error is read with it, whatever its content.
    const rest = message.error ? { ...message, error: undefined } : message;
    readToolContent(message, outputOf(rest, own), out);
  } else if (role !== "environment") readTurn(message, role, own, out);
  else if (!isEmpty(own)) readTurn(message, role, outputOf(message, own, OUTPUTS), out);
  else {
    // All but its calls is read as the content, and so not again as what stands beside it.
    const { tool_calls, toolCalls, function_call } = message;
    readTurn({ tool_calls, toolCalls, function_call }, role, outputOf(message, own), out);
  }
}

function readTurn(message: Fields, role: Role, content: unknown, out: Transcript): void {
  const reasoning = word(message.reasoning_content ?? message.reasoning);
  if (role === "assistant") out.model ??= word(message.model);
  if (role === "assistant" && reasoning) out.say(role, [reasoning]);
  // LangChain, LiteLLM and Azure keep the provider's own fields a level down.
  const extra = message.additional_kwargs ?? message.provider_specific_fields ?? message.context;
  const beside = isFields(extra) ? { ...extra, ...message } : message;
  readBeside(beside, content, out);
  const first = out.events.length;
  if (typeof content === "string") out.say(role, [content]);
  else if (content != null) readParts(role, [content].flat(LIMITS.nesting), out);
  if (typeof message.refusal === "string") out.say("assistant", [message.refusal]);
  if (message.audio)
    out.note("assistant", readContent({ ...fields(message.audio), type: "audio" }));
  readListedCalls(message, first, out);
  for (const key in beside) {
    if (TOOL_OUTPUT.test(key) && beside[key] !== content)
      out.note("environment", readStrings(beside[key]));
  }
}

/** The lists that are read as a message's content or calls. */
const OWN_LISTS = /^(?:content|parts|tool_?(?:calls|invocations))$/i;

/** What the provider or the application fetched for this turn, which the model read before it spoke. */
function readBeside(message: Fields, content: unknown, out: Transcript): void {
  for (const key in message) {
    const value = message[key];
    if (value === content || !Array.isArray(value) || OWN_LISTS.test(key) || TOOL_OUTPUT.test(key))
      continue;
    for (const [, output] of strayOutputs(value)) out.note("environment", readStrings(output));
  }
  out.note("environment", readRetrieved(message));
}

function roleOf(message: Fields, out: Transcript): Role | "tool" {
  const role = knownRole(message) ?? "environment";
  const isOutput = isToolKind(message.type) || isToolKind(message.source);
  if (role !== "user") return isOutput && role !== "tool" ? "environment" : role;
  // Inspect moves a tool's images into a user message that lists the calls they answer.
  if (Array.isArray(message.tool_call_id)) return "environment";
  if (answeredId(message)) return "tool";
  if (isOutput) return "environment";
  // Teams in LangGraph and AutoGen pass an agent's output on as a user message under its name.
  const name = word(message.name);
  out.firstSpeaker ??= { name };
  return name === undefined || name === out.firstSpeaker.name ? role : "environment";
}

/** A tool message holds either result parts, or the content of one result. */
function readToolContent(message: Fields, content: unknown, out: Transcript): void {
  const holdsResults = objects(content).some(
    (part) =>
      /^tool[-_](?:result|error|call_response|approval-response)$/.test(word(part.type) ?? "") ||
      (part.toolResult ?? geminiResponse(part)) !== undefined,
  );
  // With an id of its own the message is the result, whatever its content claims to be.
  if (holdsResults && !message.tool_call_id) readParts("environment", content as unknown[], out);
  else readToolMessage(message, content, out);
}

/** Content may repeat the listed calls as parts. Then they are read once. */
function readListedCalls(message: Fields, first: number, out: Transcript): void {
  const calls = listedCalls(message);
  if (calls.length === 0) return;
  const inContent = new Map(
    out.events.slice(first).flatMap((e) => (e.type === "tool_call" ? [[e.call_id, e]] : [])),
  );
  for (const call of calls) {
    const copy = inContent.get(word(call.id));
    out.call(call);
    // The listed form wins: a streamed part's arguments are often left empty.
    if (copy) Object.assign(copy, out.events.pop());
  }
  for (const { id, name, result } of calls) {
    if (result != null) out.result({ id, name, output: readContent(result) });
  }
  out.replies.add(out.events[first]);
}

/** Neighbouring text parts make one event. Whatever is not text or a known part is untrusted. */
function readParts(speaker: Role, parts: unknown[], out: Transcript): void {
  let role = speaker;
  let run: unknown[] = [];
  const first = out.events.length;
  for (const part of parts.map(unguarded)) {
    if (!isFields(part) || (isTextPart(part) && !(part.toolResult ?? geminiResponse(part)))) {
      run.push(part);
      continue;
    }
    readTextRun(role, run, first, out);
    run = [];
    const known = DIALECTS.some((dialect) => dialect.part?.(part, out));
    if (!known) out.note("environment", readOtherPart(part));
    // Pydantic AI and Gemini's clients put a tool's extra content after its result, as plain text.
    if (role === "user" && (part.type === "tool_call_response" || geminiResponse(part)))
      role = "environment";
  }
  readTextRun(role, run, first, out);
}

/** `first` is where the events of the run's message begin. */
function readTextRun(role: Role, run: unknown[], first: number, out: Transcript): void {
  if (run.length === 0) return;
  const texts = run.map((part) => (isFields(part) ? partText(part) : jsonText(part)));
  const cited = run
    .map(fields)
    .flatMap(({ citations, annotations }) => objects(citations).concat(objects(annotations)));
  if (cited.length > 0) {
    // A citation quotes the page, and is often all of a hosted search's result that is readable.
    const read = out.events.slice(first).map(untrustedText);
    const isNew = (text: string) => !read.some((earlier) => earlier?.includes(text));
    out.say("environment", [...new Set(sourceTexts(cited, texts.join("")))].filter(isNew));
  }
  out.say(role, texts, cited.length > 0 ? "" : "\n");
}

function readOtherPart(part: Fields): string {
  return readStrings(part) || unreadable(word(part.type)?.slice(0, 40) ?? "part");
}
