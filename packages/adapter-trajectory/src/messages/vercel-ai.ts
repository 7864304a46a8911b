import { type Fields, fields, list, objects, word } from "../shape";
import { jsonText, readContent } from "../transcript/content-text";
import type { Transcript } from "../transcript/transcript";
import type { Dialect } from "./dialect";
import { outputOf } from "./stray-output";

const isToolPart = (part: Fields) => /^tool-|^dynamic-tool$/.test(word(part.type) ?? "");

export const vercelAi = {
  marks: (message) =>
    Array.isArray(message.toolInvocations) ||
    objects(message.content).some(isToolPart) ||
    objects(message.parts).some(
      (part) => isToolPart(part) || (part.type === "text" && "text" in part),
    ),

  part(part, out) {
    if (part.type === "step-start") return true;
    if (!isToolPart(part)) return false;
    const ends = { id: part.toolCallId, name: part.toolName, hosted: !!part.providerExecuted };
    // A UI part has a state, and a type made from its tool's name, which could be "call".
    // TanStack AI gives a state to a result of its own, which alone has `content`.
    if (part.toolInvocation || ("state" in part && !("content" in part))) readInvocation(part, out);
    else if (part.type === "tool-call" && (part.output ?? part.result) === undefined)
      out.call({ ...ends, args: part.input ?? part.args });
    else if (part.type === "tool-result") out.result({ ...ends, ...modelOutput(part) });
    else if (part.type === "tool-error") {
      out.result({ ...ends, output: readContent(outputOf(part, part.error)), failed: true });
    } else if (!String(part.type).startsWith("tool-approval-")) readInvocation(part, out);
    return true;
  },
} satisfies Dialect;

function modelOutput(part: Fields): { output: string; failed?: unknown } {
  const { type, value, reason } = fields(part.output);
  if (type === "execution-denied") return denial(reason);
  if (type === "content") return { output: readContent(value) };
  if (value !== undefined && /^(?:error-)?(?:text|json)$/.test(word(type) ?? "")) {
    return { output: jsonText(value), failed: String(type).startsWith("error") };
  }
  // Version 4 sends `experimental_content` to some providers, and `result` to the others.
  const given = part.experimental_content ?? part.output ?? part.result;
  return { output: readContent(outputOf(part, given)), failed: part.isError };
}

function denial(reason: unknown) {
  return { output: word(reason) ?? "[execution denied]", failed: true };
}

/** A UI part holds the call and, in its last states, the result. */
function readInvocation(part: Fields, out: Transcript): void {
  const invocation = fields(part.toolInvocation ?? part);
  const { state, toolCallId, toolName, providerExecuted } = invocation;
  const name = toolName ?? part.name ?? String(part.type).slice("tool-".length);
  const ends = { id: toolCallId ?? part.id, name, hosted: !!providerExecuted };
  out.call({
    ...ends,
    args: invocation.input ?? invocation.args ?? invocation.rawInput ?? part.arguments,
  });
  const output = invocation.output ?? invocation.result;
  if (state === "output-denied") {
    out.result({ ...ends, ...denial(fields(invocation.approval).reason) });
  } else if (state === "output-error") {
    const error = outputOf(invocation, invocation.errorText);
    out.result({ ...ends, output: readContent(error), failed: true });
  } else if (state === "output-available" || state === "result" || output !== undefined) {
    out.result({ ...ends, output: readContent(outputOf(invocation, output)) });
  }
}

/** Version 4 keeps calls and attachments beside the text, and in later releases in `parts` too. */
export function uiParts(message: Fields): unknown[] | undefined {
  const { parts, content, toolInvocations, experimental_attachments: files } = message;
  if (!parts && !toolInvocations && !files) return undefined;
  const attached = objects(files).map((file) => ({ ...file, type: "file", data: file.url }));
  // Gemini takes a single part without its list.
  const listed = content == null ? [parts || []].flat() : list(parts);
  if (listed.length > 0) return [...listed, ...attached];
  const calls = objects(toolInvocations).map((call) => ({ ...call, type: "dynamic-tool" }));
  return [calls, content ?? [], attached].flat();
}
