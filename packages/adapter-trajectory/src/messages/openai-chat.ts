import { decoded, type Fields, fields, isFields, objects, word } from "../shape";
import { joined, readContent } from "../transcript/content-text";
import type { Transcript } from "../transcript/transcript";
import type { Dialect } from "./dialect";
import { outputOf, RETURNED } from "./stray-output";

export const openAiChat = {
  marks: (message) =>
    message.role === "function" ||
    (message.role === "tool" && "tool_call_id" in message) ||
    isFields(message.function_call) ||
    objects(message.tool_calls).length > 0,
} satisfies Dialect;

/** The calls that stand beside a message's content. LangChain and Inspect vary only the keys. */
export function listedCalls(
  message: Fields,
): { id: unknown; name: unknown; args: unknown; result: unknown }[] {
  // Tracers leave a LangChain message's calls where its provider put them.
  const listed =
    message.tool_calls ?? message.toolCalls ?? fields(message.additional_kwargs).tool_calls;
  const calls = objects(decoded(listed));
  if (calls.length === 0 && isFields(message.function_call)) calls.push(message.function_call);
  return calls.map((call) => {
    // The Assistants API puts a hosted tool's call under its type.
    const typed = call[word(call.type) ?? ""];
    const inner = [call.function, call.custom, typed].find(isFields) ?? call;
    const hostedName = inner === typed && inner !== call.function ? call.type : undefined;
    return {
      id: call.id ?? call.tool_call_id ?? call.toolCallId,
      name: inner.name ?? call.function_name ?? call.toolName ?? word(call.function) ?? hostedName,
      args: inner.arguments ?? inner.args ?? inner.input,
      result: outputOf(inner, call.result ?? call.output ?? call.response, RETURNED),
    };
  });
}

/** The id of the tool call that a message answers. A bare `call_id` may be a phone call's. */
export function answeredId(message: Fields): unknown {
  return message.tool_call_id ?? message.toolCallId ?? message.tool_use_id;
}

/** A message whose whole content is one result. */
export function readToolMessage(message: Fields, content: unknown, out: Transcript): void {
  const error = fields(message.error).message ?? (message.error || undefined);
  out.result({
    id: answeredId(message) ?? message.call_id,
    name: message.name ?? message.function ?? message.tool_name,
    output: joined([content, error].map(readContent)),
    failed: message.error || message.status === "error" || message.is_error,
  });
}
