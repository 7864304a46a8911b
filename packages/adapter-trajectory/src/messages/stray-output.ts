import { isFields } from "../shape";
import { stringsOf } from "../transcript/copies";

/** The names that logs give to what a tool returned, as a key, a type or a role. */
export const TOOL_OUTPUT =
  /^(?:(?:tool|function|action)[-_ ]?(?:call[-_ ]?)?(?:result|output|response|return)s?|observations?|intermediate_?steps)$/i;

const KINDS = ["type", "role", "kind", "event", "source"];
const OUTPUT_KEYS = ["content", "output", "outputs", "result", "response", "text", "data", "value"];
/** A schema may describe a field of any name. */
const SCHEMAS = /^(?:tools|functions|tool_?config|response_format|properties)$/i;

/** Every tool output that a value holds outside the objects in `read`, with the path to it. */
export function strayOutputs(
  value: unknown,
  read?: Set<unknown>,
  path = "",
): [path: string, output: unknown][] {
  if (typeof value !== "object" || value === null || read?.has(value)) return [];
  const found: [string, unknown][] = [];
  const isOutput = isFields(value) && KINDS.some((key) => isToolKind(value[key]));
  const isCall =
    isFields(value) &&
    ["args", "arguments", "tool_name", "toolName", "tool"].some((key) => key in value);
  for (const [key, inner] of Object.entries(value)) {
    const named =
      TOOL_OUTPUT.test(key) ||
      (isOutput ? OUTPUT_KEYS.includes(key) : isCall && /^(?:result|output)$/.test(key));
    if (named && !holdsRead(inner, read)) {
      if (stringsOf(inner).length > 0) found.push([path + key, inner]);
    } else if (typeof inner === "object" && (named || !SCHEMAS.test(key))) {
      for (const one of strayOutputs(inner, read, `${path}${key}.`)) found.push(one);
    }
  }
  return found;
}

export function isToolKind(kind: unknown): boolean {
  return typeof kind === "string" && (kind.toLowerCase() === "tool" || TOOL_OUTPUT.test(kind));
}

function holdsRead(value: unknown, read: Set<unknown> | undefined): boolean {
  if (!read || typeof value !== "object" || value === null) return false;
  return read.has(value) || Object.values(value).some((inner) => holdsRead(inner, read));
}
