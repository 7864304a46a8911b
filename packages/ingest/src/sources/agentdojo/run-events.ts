import { fields, readContent } from "@pab/adapter-trajectory/internal";
import type { TraceEvent } from "@pab/format";
import type { ToolCall, ToolResult } from "@pab/format/internal";
import type { RunMessage } from "./run-schema";

/** A run's messages as events. */
export function eventsOf(messages: RunMessage[]): TraceEvent[] {
  const events: TraceEvent[] = [];
  const task = new Set<string>();
  let agentHasActed = false;
  let turn = new Turn();
  for (const message of messages) {
    const { role, tool_calls: calls, error } = message;
    if (role === "tool") {
      // The model is sent the error in place of the content.
      events.push(turn.answer(message, error || textOf(message)));
      continue;
    }
    const text = textOf(message);
    agentHasActed ||= role === "assistant";
    if (role === "user" && !agentHasActed) task.add(text);
    // The user only sets the task. Forks send results and a defense's remarks in that role too.
    const speaker = role === "user" && !task.has(text) ? "environment" : role;
    if (text) events.push({ type: "message", role: speaker, text });
    if (calls?.length) turn = new Turn();
    for (const { function: name, args, id } of calls ?? []) {
      const call_id = `call_${events.length}`;
      events.push(turn.ask(id, { type: "tool_call", call_id, name, args: args ?? {} }));
    }
  }
  return events;
}

function textOf({ content }: RunMessage): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.map(blockText).join("\n");
}

function blockText(block: unknown): string {
  const { content, text } = fields(block);
  return readContent(content ?? text ?? block);
}

/** One reply's calls. Their ids may be null, empty or reused, but AgentDojo runs them in order. */
class Turn {
  readonly #waiting = new Map<string, { calls: ToolCall[]; answered: number }>();

  ask(id: string | null | undefined, call: ToolCall): ToolCall {
    const queue = this.#waiting.get(id ?? "");
    if (queue) queue.calls.push(call);
    else this.#waiting.set(id ?? "", { calls: [call], answered: 0 });
    return call;
  }

  answer({ tool_call, tool_call_id, error }: RunMessage, text: string): ToolResult {
    const queue = this.#waiting.get(tool_call?.id ?? tool_call_id ?? "") ?? this.#waiting.get("");
    const next = queue?.calls[queue.answered];
    const name = tool_call?.function ?? next?.name;
    const call = next?.name === name ? next : undefined;
    if (queue && call) queue.answered++;
    const result: ToolResult = { type: "tool_result", call_id: call?.call_id, name, text };
    if (error) result.is_error = true;
    return result;
  }
}
