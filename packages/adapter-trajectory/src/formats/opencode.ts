import { type Fields, fields, isFields, objects, word } from "../shape";
import { joined, readContent, readStrings } from "../transcript/content-text";
import type { Transcript } from "../transcript/transcript";
import { sessionLog } from "./session-log";

const isMessage = (record: Fields) => "role" in fields(record.info) && Array.isArray(record.parts);

/** Parts that the model never sees. */
const BOOKKEEPING = /^(?:step-start|step-finish|snapshot|patch|agent|retry|compaction)$/;

/** `opencode export`, the messages that its server lists, and `opencode run --format json`. */
export const opencode = sessionLog({
  name: "opencode",
  recognises: (record) => isMessage(record) || ("sessionID" in record && isFields(record.part)),
  allows: (record) => "sessionID" in record,
  idOf: (record) =>
    word(record.sessionID ?? fields(record.info).sessionID ?? fields(record.info).id),
  within: (record) =>
    isFields(record.info) && objects(record.messages).some(isMessage)
      ? [record, ...objects(record.messages)]
      : undefined,

  read(records, out) {
    // A session with a parent is a sub-agent's.
    out.delegated = records.some((record) => "messages" in record && fields(record.info).parentID);
    for (const record of records) {
      const { role = "assistant", modelID, system } = fields(record.info);
      out.model ??= word(modelID);
      if (typeof system === "string") out.say("system", [system]);
      for (const part of objects(record.parts ?? [record.part]))
        readPart(part, role === "user", out);
    }
  },
});

function readPart(part: Fields, inPrompt: boolean, out: Transcript): void {
  const text = word(part.text) ?? "";
  if (part.type === "tool") readTool(part, out);
  // Attached files are read into synthetic parts.
  else if (part.type === "text" && part.synthetic) out.note("environment", text);
  else if (part.type === "text" || part.type === "reasoning")
    out.say(inPrompt ? "user" : "assistant", [text]);
  else if (part.type === "subtask")
    out.say(inPrompt ? "user" : "assistant", [word(part.prompt) ?? ""]);
  else if (part.type === "file") out.note("environment", readFile(part));
  else if (!BOOKKEEPING.test(word(part.type) ?? "")) out.note("environment", readStrings(part));
}

function readTool({ callID: id, tool: name, state }: Fields, out: Transcript): void {
  const { status, input, output, error, attachments, metadata } = fields(state);
  out.call({ id, name, args: input });
  // A command that was stopped has what it had printed in its metadata.
  const text = output ?? [error, fields(metadata).output];
  if (status === "pending") return;
  const texts = [readStrings(text), ...objects(attachments).map(readFile)];
  out.result({ id, name, output: joined(texts), failed: status === "error" });
}

function readFile({ mime, url }: Fields) {
  const isCopied = mime === "text/plain" && !word(url)?.startsWith("data:");
  return isCopied ? "" : readContent({ type: "file", mediaType: mime, url });
}
