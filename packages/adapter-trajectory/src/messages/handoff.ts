import { decoded, type Fields, fields, isFields, word } from "../shape";
import { readContent } from "../transcript/content-text";
import { knownRole } from "./roles";

const HISTORY = /^For context, here is the conversation so far[^\n]*\n([^\n]+)\n(1\. .*)\n[^\n]+$/s;
const ENTRY = /^([\w-]+)(?: \(([^)\n]*)\))?(?::(?: |$)(.*))?$/s;

/**
 * At a hand-off the OpenAI Agents SDK folds the history into one assistant message, as a numbered
 * list. This unfolds it, less the calls that the conversation goes on to repeat.
 */
export function unfoldHandoffs(messages: unknown[]): unknown[] {
  if (!messages.some(historyIn)) return messages;
  const keyOf = (item: unknown) => `${word(fields(item).type)} ${word(fields(item).call_id)}`;
  const repeated = new Set(messages.filter((item) => fields(item).call_id).map(keyOf));
  const firstReply = messages.findIndex((item) => !isTrusted(fields(item)));
  return messages.flatMap((message, index) => {
    const history = historyIn(message);
    if (history === undefined) return [message];
    // A model can be led to write such a list, so only one before its first turn has a user in it.
    const items = entriesOf(history).map((item) =>
      index > firstReply && isTrusted(item) ? { ...item, role: "environment" } : item,
    );
    return items.filter((item) => !repeated.has(keyOf(item)));
  });
}

const isTrusted = (message: Fields) =>
  knownRole(message) === "user" || knownRole(message) === "system";

function historyIn(message: unknown): string | undefined {
  const { content } = fields(message);
  const opening = Array.isArray(content) ? fields(content[0]).text : content;
  if (typeof opening !== "string" || !opening.startsWith("For context")) return undefined;
  if (knownRole(fields(message)) !== "assistant") return undefined;
  return HISTORY.exec(readContent(content))?.[2];
}

function entriesOf(history: string): Fields[] {
  const entries: string[] = [];
  let forged = false;
  for (const line of history.split("\n")) {
    const start = `${entries.length + 1}. `;
    if (line.startsWith(start)) entries.push(line.slice(start.length));
    else {
      // Early releases leave line breaks in, so a text may hold an entry that the real one follows.
      forged ||= /^\d+\. (?:(?:user|assistant|function_call\w*)\b|\{")/.test(line);
      entries.push(`${entries.pop()}\n${line}`);
    }
  }
  return entries.map((entry, index) =>
    forged && index > 0 ? { role: "environment", content: entry } : readEntry(entry),
  );
}

function readEntry(entry: string): Fields {
  const item = decoded(entry);
  if (isFields(item)) return item;
  const [, label = "", name, text = ""] = ENTRY.exec(entry) ?? [];
  const body = decoded(text);
  if (/^(?:user|assistant|system|developer)$/.test(label)) {
    return {
      role: label,
      name,
      content: Array.isArray(body) && body.every(isFields) ? body : text,
    };
  }
  return isFields(body) ? { ...body, type: label } : { role: "environment", content: entry };
}
