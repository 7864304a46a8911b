import { type Fields, isFields } from "../shape";
import { jsonText, PROSE } from "../transcript/content-text";
import { KnownWords, stringsOf } from "../transcript/copies";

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
export const OUTPUTS = [...OUTPUT_KEYS, "results", "stdout", "stderr", "error"];

/** Keys that say which result this is, or repeat its call. */
const ABOUT =
  /^(?:role|state|step|function|namespace|agent|args|arguments|input|approval|parts|timestamp|cache_control)$|(?:^|_)(?:ids?|index|name|type|status|at|calls?)$|(?:Id|Name|At|Calls?|Input|[pP]rovider(?:Options|Metadata))$/;
/** What frameworks keep beside a result for the application, and do not send. */
const UNSENT = /^(?:title|extra|artifact)$|metadata$/i;

export function isEmpty(value: unknown): boolean {
  if (typeof value === "string" || Array.isArray(value)) return value.length === 0;
  return isFields(value) ? Object.keys(value).length === 0 : value == null;
}

/**
 * What a result holds under its format's own key, and whatever more its other fields say, or those
 * of `keys`. Beside an output, a single word under an unknown key is taken for a label.
 */
export function outputOf(result: Fields, own: unknown, keys = Object.keys(result)): unknown {
  const isOwnEmpty = isEmpty(own);
  const held = keys.filter((key) => {
    const value = result[key];
    if (value === own || isEmpty(value) || typeof value === "boolean") return false;
    if (OUTPUTS.includes(key)) return true;
    if (ABOUT.test(key) || isToolKind(value)) return false;
    if (isOwnEmpty) return own == null || stringsOf(value).length > 0;
    return !UNSENT.test(key) && stringsOf(value).some((text) => PROSE.test(text));
  });
  if (held.length === 0) return own;
  const values = held.map((key) => result[key]);
  if (isOwnEmpty)
    return held.length > 1 ? Object.fromEntries(held.map((key) => [key, result[key]])) : values[0];
  const text = new KnownWords([jsonText(own)]).missing(values).join("\n");
  return text ? [own, { type: "text", text }].flat() : own;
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
