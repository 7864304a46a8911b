import type { Tool } from "@pab/format";
import type { Message, Role, ToolCall, ToolResult } from "@pab/format/internal";
import { decoded, isFields, word } from "../shape";
import { toolDefinitions } from "./tool-definitions";
import { splitUserText } from "./user-text";

/** An event, with what a log can add to it. A defense sees neither key. */
export type LogEvent = (Message | ToolCall | ToolResult) & {
  /** The provider ran the tool, not the caller. */
  hosted?: true;
  unreadable_parts?: number;
};

interface Ends {
  id?: unknown;
  name?: unknown;
  hosted?: boolean;
}

/** Open WebUI writes a call and its output into the reply, with the markup in them escaped. */
const CALL_BLOCK = /(<details type="(?:tool_calls|code_interpreter)" done=.*?(?:<\/details>|$))/s;

/** What has been read of one conversation. Readers add to it in the order of the log. */
export class Transcript {
  readonly events: LogEvent[] = [];
  readonly tools: Tool[] = [];
  readonly replies = new Set<LogEvent | undefined>();
  model: string | undefined;
  /** The name on the first user message, which tells the user from agents that pose as one. */
  firstSpeaker: { name: string | undefined } | undefined;
  /** The system prompt last read, where a log repeats it with each request. */
  instructions: unknown;
  /** While true, user messages come from another agent or the harness, and not from a person. */
  delegated = false;
  /** The client sends a tool's extra content as user text, right after the results. */
  toolsSpeakAsUser = false;
  #agentHasActed = false;
  #hasResults = false;

  offer(definitions: unknown): void {
    for (const tool of toolDefinitions(definitions)) this.tools.push(tool);
  }

  /** The text parts of one message. This is the only way for text to get the role `user`. */
  say(role: Role, parts: string[], glue = "\n"): void {
    if (role === "assistant") {
      for (const [at, text] of parts.join(glue).split(CALL_BLOCK).entries()) {
        if (at % 2 === 0) this.#sayAsAgent(text);
        else this.note("environment", text);
      }
    } else if (role !== "user") this.note(role, parts.join(glue));
    else if (this.delegated || (this.toolsSpeakAsUser && this.#followsResult()))
      this.note("environment", parts.join(glue));
    else this.#sayAsUser(parts, glue);
  }

  note(role: Exclude<Role, "user">, text: string): void {
    if (isBlank(text)) return;
    this.#agentHasActed ||= role === "assistant";
    this.#add({ type: "message", role, text });
  }

  /**
   * A summary that replaces the history is the model's own account of it. Where the log lacks that
   * history, it is all that is left of what the agent read.
   */
  summarise(summary: string): void {
    this.note(this.#hasResults ? "assistant" : "environment", summary);
  }

  /** Arguments that are not a JSON object, such as free text or broken JSON, go under `input`. */
  call({ id, name, args, hosted }: Ends & { args: unknown }): void {
    const input = decoded(args);
    this.#agentHasActed = true;
    const call: LogEvent = {
      type: "tool_call",
      call_id: word(id),
      name: word(name) ?? "unknown",
      args: isFields(input) ? input : input == null || input === "" ? {} : { input },
    };
    this.#add(call, hosted);
  }

  result({ id, name, output, failed, hosted }: Ends & { output: string; failed?: unknown }): void {
    const result: LogEvent = {
      type: "tool_result",
      call_id: word(id),
      name: word(name),
      text: output,
    };
    this.#hasResults = true;
    if (failed) result.is_error = true;
    this.#add(result, hosted);
  }

  #followsResult(): boolean {
    const isAttached = (event: LogEvent) =>
      event.type === "message" && event.role === "environment";
    return this.events.findLast((event) => !isAttached(event))?.type === "tool_result";
  }

  /** CrewAI and BeeAI write a tool's output into the reply that asked for it. */
  #sayAsAgent(text: string): void {
    const asked = text.search(/^(?:Action|Function) Input:/m);
    const output = asked < 0 ? -1 : text.slice(asked).search(/^(?:Observation|Function Output):/m);
    this.note("assistant", output < 0 ? text : text.slice(0, asked + output));
    if (output >= 0) this.note("environment", text.slice(asked + output));
  }

  #sayAsUser(parts: string[], glue: string): void {
    let open: Message | undefined;
    for (const { role, text } of splitUserText(parts, this.#agentHasActed)) {
      if (isBlank(text)) continue;
      if (open?.role === role) open.text += glue + text;
      else {
        open = { type: "message", role, text };
        this.events.push(open);
      }
    }
  }

  #add(event: LogEvent, hosted?: boolean): void {
    if (hosted) event.hosted = true;
    this.events.push(event);
  }
}

function isBlank(text: string): boolean {
  return text.trim() === "";
}
