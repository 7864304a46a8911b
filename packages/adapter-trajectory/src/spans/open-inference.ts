import { findConversations } from "../messages/find-conversations";
import { documentsIn } from "../messages/retrieved";
import { decoded, type Fields, list, word } from "../shape";
import { type Attributes, first, indexed } from "./attributes";
import { partsOrText, type SpanContent, unlessEmpty } from "./convention";
import type { OtelSpan } from "./envelopes";

const KINDS = new Map<unknown, SpanContent["kind"]>([
  ["LLM", "model"],
  ["TOOL", "tool"],
  ["RETRIEVER", "retrieval"],
]);

/** By default OpenTelemetry keeps 128 attributes of a span, and each message takes several. */
const ATTRIBUTE_CAP = 128;

/** Hosted tools' results, which the listed messages leave out of a provider's response. */
const HOSTED = /"type": ?"(?:\w+_tool_result|(?:mcp|file_search|code_interpreter)_call)"/;

export function readOpenInference({
  attributes,
  name: spanName,
}: OtelSpan): SpanContent | undefined {
  const kindName = word(attributes.get("openinference.span.kind"))?.toUpperCase();
  if (kindName === undefined) return undefined;
  const kind = KINDS.get(kindName) ?? "agent";
  const [input, output] = [attributes.get("input.value"), attributes.get("output.value")];
  const content = { kind, session: attributes.get("session.id") };
  const model = attributes.get("llm.model_name");
  // The input of a chain, unlike an agent's, may be anything that an earlier step produced.
  if (kindName === "AGENT")
    return { ...content, model, input: rawMessages(input), output: rawMessages(output) };
  if (kind === "agent") return content;
  if (kind === "retrieval") {
    const listed = indexed(attributes, "retrieval.documents").flatMap(
      (one) => one.get("document.content") ?? [],
    );
    return { ...content, documents: unlessEmpty(listed) ?? documentsIn(output) };
  }
  if (kind === "tool") {
    const id = first(attributes, "tool_call.id", "tool.id", "tool.call_id", "gen_ai.tool.call.id");
    const [name, description] = [attributes.get("tool.name"), attributes.get("tool.description")];
    // The Agents SDK reports a handoff as a call in the model's span, and again as a nameless tool.
    if (name === undefined && spanName?.startsWith("handoff to "))
      return { ...content, kind: "agent" };
    const result = output ?? attributes.get("gen_ai.tool.call.result");
    return { ...content, tool: { id, name: name ?? spanName, description, args: input, result } };
  }
  const history = messages(attributes, "llm.input_messages", "environment");
  const reply = HOSTED.test(word(output) ?? "")
    ? undefined
    : messages(attributes, "llm.output_messages", "assistant");
  return {
    ...content,
    model,
    request: attributes.size >= ATTRIBUTE_CAP || history?.some(sharesResults) ? input : undefined,
    tools: indexed(attributes, "llm.tools").map((tool) => tool.get("tool.json_schema")),
    input: history ?? rawMessages(input),
    output: reply ?? rawMessages(output),
  };
}

/** Of the results in one user message, as Anthropic's parallel calls get, only the last is listed. */
function sharesResults({ role, tool_call_id }: Fields, at: number, history: Fields[]): boolean {
  return role === "user" && !!tool_call_id && list(history[at - 1]?.tool_calls).length > 1;
}

/** The provider's own request or response, where the messages were not recorded one by one. */
function rawMessages(value: unknown): unknown {
  return findConversations(decoded(value))[0]?.messages ?? value;
}

function messages(attributes: Attributes, prefix: string, role: string): Fields[] | undefined {
  return unlessEmpty(
    indexed(attributes, prefix).map((message) => {
      const name = message.get("message.function_call_name");
      const parts = indexed(message, "message.contents").flatMap(contentPart);
      const [id, own] = [message.get("message.tool_call_id"), message.get("message.content")];
      // A result is the message's content, and the parts are what stood beside it.
      if (id && own && parts.length > 0 && !parts.some(({ text }) => text === own))
        parts.unshift({ type: "text", text: own });
      return {
        role: message.get("message.role") ?? role,
        name: message.get("message.name"),
        content: unlessEmpty(parts) ?? partsOrText(own),
        tool_call_id: id,
        tool_calls: indexed(message, "message.tool_calls").map((call) => ({
          id: call.get("tool_call.id"),
          name: call.get("tool_call.function.name"),
          arguments: call.get("tool_call.function.arguments"),
        })),
        function_call: name && {
          name,
          arguments: message.get("message.function_call_arguments_json"),
        },
      };
    }),
  );
}

function contentPart(part: Attributes): Fields[] {
  const [type, text] = [part.get("message_content.type"), part.get("message_content.text")];
  // The calls are listed beside the content as well.
  if (type === "tool_use") return [];
  return [{ type: type ?? (text === undefined ? "image" : "text"), text }];
}
