import { geminiResponse } from "../messages/gemini";
import { readMessage } from "../messages/read-messages";
import { type Fields, fields, isFields, objects, word } from "../shape";
import { joined, readStrings } from "../transcript/content-text";
import { KnownWords, stringsOf, withCopy } from "../transcript/copies";
import type { LogEvent, Transcript } from "../transcript/transcript";
import { sessionLog } from "./session-log";

const isHeader = (record: Fields) => "sessionId" in record && "projectHash" in record;

/** Gemini CLI's chats: one document, or a header and then lines that add and update messages. */
export const geminiCli = sessionLog({
  name: "gemini-cli",
  recognises: (record) =>
    isHeader(record) ||
    isFields(record.$set ?? record.$patch) ||
    ("id" in record &&
      "timestamp" in record &&
      "content" in record &&
      (record.type === "gemini" || (record.type === "user" && Array.isArray(record.content)))),
  allows: (record) => "$rewindTo" in record || ("id" in record && "content" in record),
  idOf: (record) => word(record.sessionId),
  within: (record) => (isHeader(record) && Array.isArray(record.messages) ? [record] : undefined),

  read(records, out) {
    const isSubagent = records.some((record) => isHeader(record) && record.kind === "subagent");
    const answers = new Answers(out);
    for (const [latest = {}, ...copies] of messagesOf(records)) {
      out.delegated = isSubagent;
      const message = latest.type === "gemini" ? withAllCalls(latest, copies) : latest;
      if (message.type === "gemini") readReply(message, answers, out);
      else if (message.type === "user") readPrompt(partsOf(message.content), answers, out);
      // Other notices are for the screen alone.
      else if (!/^(?:info|warning|error)$/.test(word(message.type) ?? ""))
        out.note("environment", readStrings(message.content));
      if (copies.length === 0) continue;
      const known = new KnownWords(stringsOf(resultsIn(message)));
      out.say("environment", known.missing(copies.map(resultsIn)));
    }
  },
});

/**
 * A message is written again as it grows. Rewinds and patches take text out of the model's
 * context, but the agent has read it by then, so they are not applied. Each message comes with
 * its other copies after it.
 */
function messagesOf(records: Fields[]): Fields[][] {
  const messages = new Map<unknown, Fields[]>();
  function add(message: Fields, replaces: unknown): void {
    const copies = messages.get(message.id) ?? [];
    if (replaces) copies.unshift(message);
    else copies.push(message);
    messages.set(message.id ?? message, copies);
  }
  for (const record of records) {
    if ("content" in record) add(record, true);
    for (const message of objects(record.messages ?? fields(record.$set).messages)) {
      const calls = objects(messages.get(message.id)?.[0]?.toolCalls);
      add(message, message.toolCalls && !calls.some((call) => call.result));
    }
  }
  return [...messages.values()];
}

/** After its own calls come any that only its other copies hold. */
function withAllCalls(message: Fields, copies: Fields[]): Fields {
  if (copies.length === 0) return message;
  const toolCalls = [...objects(message.toolCalls)];
  const keyOf = ({ name, args }: Fields) => JSON.stringify([name, args]);
  const known = new Set(toolCalls.map(keyOf));
  for (const call of copies.flatMap((copy) => objects(copy.toolCalls))) {
    const key = keyOf(call);
    if (!known.has(key)) toolCalls.push(call);
    known.add(key);
  }
  return { ...message, toolCalls };
}

function resultsIn({ toolCalls, content }: Fields): unknown[] {
  return [objects(toolCalls).map((call) => call.result), partsOf(content).map(geminiResponse)];
}

function partsOf(content: unknown): Fields[] {
  return objects(
    [content].flat().map((part) => (typeof part === "string" ? { text: part } : part)),
  );
}

function readReply(message: Fields, answers: Answers, out: Transcript): void {
  out.model ??= word(message.model);
  out.note(
    "assistant",
    joined(
      objects(message.thoughts).map(({ subject, description }) =>
        readStrings([subject, description]),
      ),
    ),
  );
  const calls = objects(message.toolCalls);
  const parts = partsOf(message.content).filter((part) => !(part.functionCall && calls.length > 0));
  readMessage({ role: "model", parts }, out);
  for (const { id, name, args } of calls) {
    out.call({ id, name, args });
    answers.expect(word(id));
  }
  for (const { id, name, result, resultDisplay } of calls) {
    const given = partsOf(result ?? (typeof resultDisplay === "string" ? resultDisplay : []));
    if (given.some(geminiResponse)) answers.add(given);
    else if (given.length > 0) out.result({ id, name, output: readStrings(given) });
  }
}

const SHELL = "I ran the following shell command:";

function readPrompt(parts: Fields[], answers: Answers, out: Transcript): void {
  const text = word(parts[0]?.text) ?? "";
  if (parts.some(geminiResponse)) answers.add(parts);
  else if (text.startsWith("<session_context>")) {
    // The harness states the date and the system, and then lists the project's files and memory.
    const files = text.search(/^- \*\*(?:Workspace|Directory)|^<loaded_context>/m);
    out.say("system", [text.slice(0, Math.max(files, 0))]);
    out.note("environment", joined([text.slice(Math.max(files, 0)), readStrings(parts.slice(1))]));
  } else if (text.includes("<state_snapshot>") && parts.length === 1 && !text.startsWith(SHELL))
    out.summarise(text);
  else readMessage({ role: "user", parts }, out);
}

/** A result stands in its call's record, and in later releases in a user message as well. */
class Answers {
  readonly #read = new Map<string, LogEvent & { text: string }>();

  constructor(readonly out: Transcript) {}

  /** An id may be used again. */
  expect(id = ""): void {
    this.#read.delete(id);
  }

  add(parts: Fields[]): void {
    const { events } = this.out;
    const first = events.length;
    readMessage({ role: "environment", parts }, this.out);
    for (const event of events.splice(first)) {
      if (event.type === "tool_call") continue;
      const key = (event.type === "tool_result" && event.call_id) || event.text;
      const earlier = this.#read.get(key);
      if (earlier) earlier.text = withCopy(earlier.text, event.text);
      else {
        this.#read.set(key, event);
        events.push(event);
      }
    }
  }
}
