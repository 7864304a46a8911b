import { isToolKind } from "../messages/stray-output";
import { type Fields, fields, isFields, objects, word } from "../shape";
import { serverTools } from "./attachments";
import type { CallRecord } from "./results";

/** What is kept of a line until the rest of its session has been read. */
export interface Line extends CallRecord {
  /** A user line is `typed` by a person, `meta` from the harness, or `relayed` from anyone else. */
  kind: "typed" | "meta" | "summary" | "relayed" | "assistant" | "attachment" | "queue" | "tools";
  content: unknown;
  /** An attachment's text, or the stretches of a command that its file does not hold. */
  detail?: unknown;
  uuid?: string;
  parent?: string;
  messageId?: string;
  model?: string;
  time?: string;
  /** Set on the lines of a sub-agent that has a file of its own, to its id if the line has one. */
  ownFile?: string | true;
  /** Set likewise on the copy of such a line that the main file has. */
  progress?: string | true;
}

/** Calls that the harness makes for itself are logged as sub-agents, and replay the session. */
const OWN_CALLS = /^(?:model-calls$|acompact-|aprompt_suggestion-)/;

/** Undefined for the bookkeeping that the model never sees. */
export function toLine(line: Fields): Line | undefined {
  const { message: relayed, agentId } = fields(line.data);
  if (line.type === "progress" && isFields(relayed)) {
    const copy = toLine({ ...relayed, isSidechain: true });
    return copy && { ...copy, progress: word(agentId) ?? true };
  }
  const kept = bodyOf(line);
  if (!kept || OWN_CALLS.test(word(line.agentId) ?? "")) return undefined;
  kept.uuid = word(line.uuid);
  kept.time = word(line.timestamp);
  if (line.isSidechain !== false && "agentId" in line) kept.ownFile = word(line.agentId) ?? true;
  return kept;
}

function bodyOf(line: Fields): Line | undefined {
  const message = fields(line.message);
  const content = message.content ?? word(line.message);
  switch (line.type) {
    case "assistant": {
      const model = message.model === "<synthetic>" ? undefined : word(message.model);
      return { kind: "assistant", content, model, messageId: word(message.id) };
    }
    case "user": {
      const kind = kindOf(line);
      if (kind !== "meta") return { kind, content, ...callRecord(line) };
      return { kind, content, detail: line.commandAuthors, parent: word(line.parentUuid) };
    }
    case "attachment": {
      const attachment = fields(line.attachment);
      if (attachment.type === "queued_command") {
        const typed = attachment.commandMode === "prompt" && kindOf(line) === "typed";
        const kind = typed && kindOf(attachment) === "typed" ? "typed" : "relayed";
        return { kind, content: attachment.prompt };
      }
      const tools = attachment.type === "prompt_snapshot" && {
        tools: serverTools(attachment.tools),
      };
      return { kind: "attachment", content: { ...attachment, ...tools }, detail: line.rendered };
    }
    case "queue-operation":
      return { kind: "queue", content: line.content, detail: line.operation };
    case "api-request-shape":
      return { kind: "tools", content: serverTools(fields(line.shape).tools) };
    case "system": {
      // Of these lines, the model is shown a local command's output.
      if (line.subtype === "local_command" && word(line.content)?.startsWith("<local-command-std"))
        return { kind: "relayed", content: line.content };
      // The stream has these in place of the session file's attachments.
      const told = line.subtype === "hook_response" ? line.output : undefined;
      const report = line.subtype === "task_notification" ? line.summary : told;
      return report ? { kind: "attachment", content: { report } } : undefined;
    }
  }
  // A log of someone's own making may borrow these lines, and add one for results.
  return isToolKind(line.type) ? { kind: "attachment", content: line } : undefined;
}

function kindOf(line: Fields): Line["kind"] {
  const relayed =
    line.isSidechain ||
    line.sourceToolUseID ||
    line.parent_tool_use_id ||
    (fields(line.origin).kind ?? "human") !== "human";
  if (line.isCompactSummary) return "summary";
  if (relayed) return "relayed";
  return line.isMeta || line.isSynthetic
    ? "meta"
    : line.promptSource === "system"
      ? "relayed"
      : "typed";
}

function callRecord(line: Fields): CallRecord {
  const [meta] = objects(line.tool_result_meta);
  const { decision, source } = fields(line.permissionDecision ?? meta?.permission_decision);
  const outcome = line.toolUseResult ?? line.tool_use_result;
  // A hook words its own denial, and may quote anything in it.
  const ran = decision === "accept" || source === "hook" || isFields(outcome);
  const denied = decision === "reject" || line.toolDenialKind === "user-rejected";
  return { ran: ran || undefined, denied: denied || undefined, version: word(line.version) };
}
