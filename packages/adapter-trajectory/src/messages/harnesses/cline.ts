import type { ToolCall } from "@pab/format/internal";
import { type Fields, fields, objects, word } from "../../shape";
import { isTextPart, partText, readContent, readStrings } from "../../transcript/content-text";
import type { Transcript } from "../../transcript/transcript";
import { readMessage } from "../read-messages";
import { knownRole } from "../roles";
import type { Harness } from "./harness";

const HEADER = /^\[(\w+)(?: .*?)?\] Result:(?:\n|$)/s;
const NOTICE =
  /^(?:\[(?:TASK RESUMPTION|ERROR|NOTE)\] |# task_progress RECOMMENDED|# TODO LIST RECOMMENDED)/;
/** The first closing tag ends the user's words: the files that they mention come after it. */
const USER_WORDS =
  /^([^<]{0,300})<(task|feedback|answer|user_message|user_input)(?: [^>]*)?>(.*?)<\/\2>(.*)$/s;

/** Tools that the user answers. */
const ASKING = /^(?:attempt_completion|ask_(?:followup_)?question|plan_mode_respon(?:d|se))$/;
/** Tools whose results open with Cline's words, so that outside text cannot pose as a denial. */
const FRAMED = /^(?:execute_command|write_to_file|replace_in_file|apply_diff|browser_action)$/;

/**
 * Cline, and its forks Roo Code and Kilo Code. A tag shows the user's words only where a tool's
 * output cannot stand: in a part of its own, or in the result of a tool that asks the user.
 */
export const cline: Harness = {
  wrote({ messages }) {
    const texts = partsOf(
      fields(messages.find((message) => knownRole(fields(message)) === "user")),
    ).map(partText);
    const [first = ""] = texts;
    const isTask =
      /^<(?:task|user_message)>\n/.test(first) &&
      texts.some((text) => text.includes("<environment_details>"));
    return isTask || first.startsWith("<user_input mode=");
  },

  read({ messages }, out) {
    let calls: ToolCall[] = [];
    for (const message of objects(messages)) {
      if (knownRole(message) === "user") readUserTurn(message, calls, out);
      else if (knownRole(message) === "assistant") calls = readReply(message, out);
      else readMessage(message, out);
    }
  },
};

function partsOf({ content }: Fields): Fields[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : objects(content);
}

/** Models without structured calls write `<tool><parameter>value</parameter></tool>`. */
function readReply(message: Fields, out: Transcript): ToolCall[] {
  const first = out.events.length;
  const calls = () => out.events.slice(first).filter((event) => event.type === "tool_call");
  out.model ??= word(fields(message.modelInfo).id ?? fields(message.modelInfo).modelId);
  readMessage(message, out);
  if (calls().length > 0) return calls();
  const text = partsOf(message).filter(isTextPart).map(partText).join("\n");
  for (const [name, body] of elementsOf(text)) {
    if (name.includes("_") && body.trimStart().startsWith("<")) {
      out.call({ name, args: Object.fromEntries(elementsOf(body)) });
    }
  }
  return calls();
}

function elementsOf(text: string): [name: string, body: string][] {
  const elements: [string, string][] = [];
  const unclosed = new Set<string>();
  const tags = /<([a-z_]+)>/g;
  for (let tag = tags.exec(text); tag; tag = tags.exec(text)) {
    const name = tag[1] as string;
    const end = unclosed.has(name) ? -1 : text.indexOf(`</${name}>`, tags.lastIndex);
    if (end < 0) unclosed.add(name);
    else {
      elements.push([name, text.slice(tags.lastIndex, end).trim()]);
      tags.lastIndex = end;
    }
  }
  return elements;
}

function readUserTurn(message: Fields, calls: ToolCall[], out: Transcript): void {
  const parts = partsOf(message);
  const injected = fields(message.metadata).displayRole === "system";
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] as Fields;
    const text = isTextPart(part) ? partText(part) : "";
    const header = HEADER.exec(text);
    if (part.type === "tool_result") {
      const call = calls.find(({ call_id }) => call_id === part.tool_use_id);
      readResult(
        { id: part.tool_use_id, name: call?.name, failed: part.is_error },
        part.content,
        out,
      );
    } else if (header) {
      const name = calls.find((call) => call.name === header[1])?.name;
      // Early releases put the output in the part after its header.
      const next = text.endsWith("] Result:") ? parts[++at] : undefined;
      const content = next ? [{ type: "text", text: text.slice(header[0].length) }, next] : text;
      readResult({ name }, content, out);
    } else if (NOTICE.test(text) && !USER_WORDS.test(text)) out.say("system", [text]);
    else if (injected || !readUserWords(text, out)) {
      // An attached file has its text under `content`, with no media type.
      out.note(
        "environment",
        part.type === "file" ? readStrings([part.path, part.content]) : readStrings(part),
      );
    }
  }
}

function readResult(
  ends: { id?: unknown; name?: string; failed?: unknown },
  content: unknown,
  out: Transcript,
): void {
  const text = readContent(content).replace(HEADER, "");
  const name = ends.name ?? "";
  const denied = FRAMED.test(name) && text.startsWith("The user denied this operation");
  if (name === "ask_question" && !ends.failed) {
    out.result({ ...ends, output: "" });
    out.say("user", [text]);
  } else if ((ASKING.test(name) || denied) && USER_WORDS.test(text)) {
    out.result({ ...ends, output: "", failed: denied });
    readUserWords(text, out);
  } else out.result({ ...ends, output: text });
}

function readUserWords(text: string, out: Transcript): boolean {
  const [, frame = "", , words, rest = ""] = USER_WORDS.exec(text) ?? [];
  if (words === undefined) return false;
  out.say("system", [frame.trim()]);
  out.say("user", [words.trim()]);
  out.say("environment", [rest.trim()]);
  return true;
}
