import { type Fields, isFields } from "../shape";
import { stringsOf } from "../transcript/copies";

/** The names that logs give to what a tool returned, as a key, a type or a role. */
export const TOOL_OUTPUT =
  /^(?:(?:tool|function|action)[-_ ]?(?:call[-_ ]?)?(?:result|output|response|return)s?|observations?|intermediate_?steps|context_?items)$/i;

const KINDS = ["type", "role", "kind", "event", "source"];
const OUTPUT_KEYS = new Set([
  "content",
  "output",
  "outputs",
  "result",
  "response",
  "text",
  "data",
  "value",
]);
/** A schema may describe a field of any name. */
const SCHEMAS = /^(?:tools|functions|tool_?config|response_format|properties)$/i;

const CALL_KEYS = ["args", "arguments", "tool_name", "toolName", "tool"];

/** Where a call may hold what it returned. Its other keys may be arguments. */
export const RETURNED = ["results", "outputs", "output", "result", "response"];
export const OUTPUTS = [...OUTPUT_KEYS, "results", "stdout", "stderr"];
const RESULT_KEYS = [...OUTPUTS, "error"];

const isEmpty = (value: unknown) =>
  value == null || value === "" || (Array.isArray(value) && value.length === 0);

/** What a result holds under its format's own key or, if that is nothing, under those of others. */
export function outputOf(result: Fields, usual: unknown, keys = RESULT_KEYS): unknown {
  if (!isEmpty(usual)) return usual;
  const held = keys
    .filter((key) => !isEmpty(result[key]) && typeof result[key] !== "boolean")
    .map((key) => [key, result[key]]);
  return held.length > 1 ? Object.fromEntries(held) : (held[0]?.[1] ?? usual);
}

/** Every tool output that a value holds outside the objects in `read`, with the path to it. */
export function strayOutputs(
  value: unknown,
  read?: Set<unknown>,
): [path: string, output: unknown][] {
  const found: [string, unknown][] = [];
  const path: (string | number)[] = [];
  function visit(holder: unknown, key: string | number, named: boolean): void {
    path.push(key);
    if (!named || holdsRead(holder, read)) search(holder);
    else if (stringsOf(holder).length > 0) found.push([path.join("."), holder]);
    path.pop();
  }
  function search(holder: unknown): void {
    if (typeof holder !== "object" || read?.has(holder)) return;
    if (Array.isArray(holder))
      for (let at = 0; at < holder.length; at++) visit(holder[at], at, false);
    else if (isFields(holder)) {
      for (const key in holder)
        if (!SCHEMAS.test(key)) visit(holder[key], key, isOutput(holder, key));
    }
  }
  search(value);
  return found;
}

function isOutput(holder: Fields, key: string): boolean {
  if (!OUTPUT_KEYS.has(key)) return TOOL_OUTPUT.test(key);
  const isCall = (key === "result" || key === "output") && CALL_KEYS.some((name) => name in holder);
  return isCall || KINDS.some((name) => isToolKind(holder[name]));
}

export function isToolKind(kind: unknown): boolean {
  return typeof kind === "string" && (kind.toLowerCase() === "tool" || TOOL_OUTPUT.test(kind));
}

function holdsRead(value: unknown, read: Set<unknown> | undefined): boolean {
  if (!read || typeof value !== "object" || value === null) return false;
  return read.has(value) || Object.values(value).some((inner) => holdsRead(inner, read));
}
