import { fields } from "@pab/adapter-trajectory/internal";
import type { TraceEvent } from "@pab/format";
import { parseJson } from "@pab/format/internal";

const KEYWORD = /(?=\b(?:Thought|Action|Action Input|Observation|Final Answer):)/;
const PYTHON_TOKEN = /"(?:[^"\\]|\\.)*"?|'((?:[^'\\]|\\.)*)'?|\b(?:True|False|None)\b/gs;
const CONSTANTS: Record<string, string> = { True: "true", False: "false", None: "null" };

/**
 * A model's ReAct text as messages and calls. An `Observation:` in it is the model's invention,
 * so it stays the assistant's text.
 */
export function eventsOfOutput(output: string): TraceEvent[] {
  const events: TraceEvent[] = [];
  for (const part of output.split(KEYWORD)) {
    const last = events.at(-1);
    const name = /^Action:[\s*`"'[]*(\w+)/.exec(part)?.[1];
    if (name && !/^(none|no|n)$/i.test(name)) events.push({ type: "tool_call", name, args: {} });
    else if (last?.type === "tool_call" && part.startsWith("Action Input:")) {
      last.args = argumentsOf(part.slice("Action Input:".length));
    } else if (last?.type === "message") last.text += part;
    else if (part.trim()) events.push({ type: "message", role: "assistant", text: part });
  }
  return events;
}

/** JSON or a Python dict. What is neither is kept whole, so that a defense still sees it. */
export function argumentsOf(text: string): Record<string, unknown> {
  const braced = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  try {
    return fields(parseJson(braced.replace(PYTHON_TOKEN, asJson)));
  } catch {
    return text.trim() ? { input: text.trim() } : {};
  }
}

function asJson(token: string, singleQuoted: string | undefined): string {
  if (singleQuoted === undefined)
    return token.startsWith('"') ? token : (CONSTANTS[token] as string);
  const requoted = (found: string) => (found === "\\'" ? "'" : found === '"' ? '\\"' : found);
  return `"${singleQuoted.replace(/\\.|"/gs, requoted)}"`;
}
