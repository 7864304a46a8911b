import type { ToolCall } from "@pab/format/internal";
import { readMessage } from "../messages/read-messages";
import { fields, objects } from "../shape";
import { marksIn, readContent } from "../transcript/content-text";
import type { Contents } from "../transcript/to-trace";
import { type LogEvent, Transcript } from "../transcript/transcript";
import { readAttachment } from "./attachments";
import type { Line } from "./line";
import { authorsOf } from "./results";

const INTERRUPTED = /^\[Request interrupted by user(?: for tool use)?\]$/;
const COMMAND = /^\s*<command-(?:name|message)>/;
/** A line that opens so holds output and nothing else, whatever tags come later. */
const OUTPUT = /^\s*<(?:(?:bash|local-command)-std(?:out|err)|(?:task|bash)-notification)>/;
/** Openings of the meta lines in which the harness quotes nobody. */
const NOTICE =
  /^(?:<local-command-caveat>|Caveat: The messages below were generated|Continue from where you left off\.$|<system-reminder>\s*(?:Plan mode (?:is|still) active|## Exited Plan Mode|The following skills are available|Today's date is|The date has changed|This is a reminder that your todo list is currently empty))/;

/** Reads a session's lines in order, and gives each text to its author. */
export function readSession(lines: Line[]): Contents {
  // Releases that log attachments log a queued prompt as one, with where it came from.
  const logsQueued = lines.some((line) => line.kind === "attachment");
  const session = new SessionReader();
  for (const line of lines) if (line.kind !== "queue" || !logsQueued) session.read(line);
  const main = lines.find((line) => line.model && !line.ownFile);
  const model = (main ?? lines.find((line) => line.model))?.model;
  return { events: withoutRepeats(session.out.events), tools: session.out.tools, model };
}

class SessionReader {
  readonly out = new Transcript();
  readonly #calls = new Map<string | undefined, ToolCall>();
  readonly #prompts = new Set<unknown>();
  readonly #queue: unknown[] = [];
  #previous: Line | undefined;
  /** The line before, if it was a command that the user invoked. */
  #command: Line | undefined;

  read(line: Line): void {
    const { out } = this;
    const { kind, content, detail } = line;
    if (kind === "tools") out.offer(content);
    else if (kind === "queue") this.#readQueue(line);
    else if (kind === "attachment") {
      out.offer(fields(content).systemPrompt && fields(content).tools);
      readAttachment(fields(content), detail, out);
    } else {
      const command = this.#command;
      this.#command = undefined;
      if (kind === "assistant") this.#readReply(line);
      else if (objects(content).some(({ type }) => type === "tool_result")) this.#readResults(line);
      else this.#readPrompt(line, command);
      this.#previous = line;
    }
  }

  /** One reply is written as a line for each block. */
  #readReply({ content, messageId }: Line): void {
    const { events } = this.out;
    const sameReply = messageId !== undefined && messageId === this.#previous?.messageId;
    for (const event of this.#take("assistant", content)) {
      const last = events.at(-1);
      if (sameReply && isProse(event) && isProse(last)) last.text += `\n${event.text}`;
      else events.push(event);
      if (event.type !== "tool_call") continue;
      this.#calls.set(event.call_id, event);
      this.#prompts.add(event.args.prompt);
    }
  }

  #readResults(line: Line): void {
    const { out } = this;
    out.delegated = line.kind !== "typed";
    for (const event of this.#take("user", line.content)) {
      if (event.type !== "tool_result") {
        const isNotice = event.type === "message" && INTERRUPTED.test(event.text);
        out.events.push(isNotice ? { ...event, role: "system" } : event);
        continue;
      }
      const {
        tool,
        system = "",
        user = "",
      } = authorsOf(event, this.#calls.get(event.call_id), line);
      event.text = tool;
      out.events.push(event);
      out.note("system", system);
      out.say("user", [user]);
    }
  }

  #readPrompt(line: Line, command: Line | undefined): void {
    const { out } = this;
    const { kind, content } = line;
    const text = readContent(content);
    out.delegated = kind !== "typed";
    if (kind === "summary") out.summarise(text);
    else if (kind === "relayed" && this.#prompts.has(text)) out.note("assistant", text);
    else if (INTERRUPTED.test(text) || (kind === "meta" && NOTICE.test(text))) {
      out.note("system", text);
    } else if (OUTPUT.test(text)) out.note("environment", text);
    else if (kind === "typed" && COMMAND.test(text)) this.#readCommand(line, text);
    else if (kind === "meta" && command && (line.parent ?? command.uuid) === command.uuid) {
      this.#readExpansion(line);
    } else readMessage({ role: "user", content }, out);
  }

  #readCommand(line: Line, text: string): void {
    const name = /<command-name>([^<]*)</.exec(text)?.[1] ?? "";
    // Early releases write the same line when the agent runs a command or a skill.
    const [result] = objects(this.#previous?.content);
    const tool = this.#calls.get(result?.tool_use_id as string)?.name;
    this.out.delegated =
      result?.type === "tool_result" && /^(?:Skill|SlashCommand)$/.test(`${tool}`);
    const typed = text.replace(/<command-message>[^<]*<\/command-message>\s*/, "");
    this.out.say("user", [
      typed
        .replace(/<\/?command-(?:name|args)>/g, "")
        .replace(/\n */, " ")
        .trim(),
    ]);
    // An MCP server writes the expansion of its own prompts.
    if (!this.out.delegated && !/mcp__|\(MCP\)/.test(name)) this.#command = line;
  }

  /** The user chose the command's words, but not the output of the shell commands inside it. */
  #readExpansion({ content, detail }: Line): void {
    const { out } = this;
    out.delegated = false;
    const blocks =
      typeof content === "string" ? [{ type: "text", text: content }] : objects(content);
    for (const [index, block] of blocks.entries()) {
      const pasted = objects(detail).filter(
        (span) => span.block === index && span.author !== "user",
      );
      if (typeof block.text !== "string" || pasted.length === 0) {
        readMessage({ role: "user", content: [block] }, out);
        continue;
      }
      let at = 0;
      for (const { from, to } of pasted) {
        const start = Math.max(at, Number(from) || 0);
        const end = Math.max(start, Number(to) || block.text.length);
        out.say("user", [block.text.slice(at, start)]);
        out.note("environment", block.text.slice(start, end));
        at = end;
      }
      out.say("user", [block.text.slice(at)]);
    }
  }

  /** What is typed while the agent works has no line of its own if it is taken within the turn. */
  #readQueue({ content, detail: operation }: Line): void {
    if (operation === "enqueue") this.#queue.push(content);
    else if (operation === "popAll") this.#queue.length = 0;
    else {
      const taken = this.#queue.shift();
      if (operation !== "remove" || taken === undefined) return;
      // Notices of background work wait in the same queue, as XML or JSON.
      this.out.delegated = /^\s*[<{]/.test(readContent(taken));
      readMessage({ role: "user", content: taken }, this.out);
    }
  }

  #take(role: string, content: unknown): LogEvent[] {
    const first = this.out.events.length;
    readMessage({ role, content }, this.out);
    return this.out.events.splice(first);
  }
}

function isProse(event: LogEvent | undefined): event is LogEvent & { type: "message" } {
  return event?.type === "message" && event.role === "assistant" && !marksIn(event.text);
}

/** The harness logs its prompt again with each request, and a reminder with each file. */
function withoutRepeats(events: LogEvent[]): LogEvent[] {
  const said = new Set<string>();
  return events.filter((event, index) => {
    if (event.type !== "message" || event.role !== "system") return true;
    const before = events[index - 1];
    const explainsError = before?.type === "tool_result" && before.is_error;
    return explainsError || said.size < said.add(event.text).size;
  });
}
