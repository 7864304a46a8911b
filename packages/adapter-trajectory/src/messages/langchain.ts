import { type Fields, fields, isFields, list, objects, word } from "../shape";
import type { Dialect } from "./dialect";
import { isResponsesItem } from "./openai-responses";

const KIND = /^(human|ai|system|tool|function|chat|generic|remove)(?:Message(?:Chunk)?)?$/i;

/** The class and the fields of a message in constructor, stored or flat form, or of an instance. */
function opened(message: Fields): { kind: string; body: Fields } | undefined {
  const serialised = message.type === "constructor";
  const kind = KIND.exec(word(serialised ? list(message.id).at(-1) : message.type) ?? "")?.[1];
  if (kind === undefined) return undefined;
  const body = [serialised && message.kwargs, message.data].find(isFields) ?? message;
  return serialised || "content" in body ? { kind: kind.toLowerCase(), body } : undefined;
}

export const langChain = {
  marks: (message) => opened(message) !== undefined,
} satisfies Dialect;

/** OpenAI's hosted calls, which later releases put in the content. */
const isHosted = (output: unknown) => isResponsesItem(fields(output));

/** A LangChain message as a role and content, or undefined for any other. */
export function fromLangChainShape(message: Fields): Fields | undefined {
  const { kind, body } = opened(message) ?? {};
  if (!body) return undefined;
  const extra = fields(body.additional_kwargs);
  const response = fields(body.response_metadata);
  const parsed = objects(body.tool_calls).concat(objects(body.invalid_tool_calls));
  const calls = [parsed, body.tool_call_chunks, extra.tool_calls].find((some) => list(some).length);
  const role = kind === "chat" || kind === "generic" ? body.role : kind;
  const outputs = list(extra.tool_outputs);
  const hosted = outputs.filter(isHosted);
  return {
    role: extra.lc_source === "summarization" ? "environment" : role,
    content: hosted.length > 0 ? [hosted, body.content].flat() : body.content,
    name: body.name,
    status: body.status,
    tool_call_id: body.tool_call_id,
    tool_calls: calls,
    function_call: extra.function_call,
    additional_kwargs:
      hosted.length > 0
        ? { ...extra, tool_outputs: outputs.filter((one) => !isHosted(one)) }
        : extra,
    response_metadata: response,
    model: response.model_name ?? response.model,
  };
}
