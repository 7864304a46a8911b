import { documentsIn } from "../messages/retrieved";
import { decoded, type Fields, fields, isFields, objects, word } from "../shape";
import { type Attributes, asFields, attributesOf, first, indexed } from "./attributes";
import { partsOrText, type SpanContent, unlessEmpty } from "./convention";
import type { OtelSpan, SpanEvent } from "./envelopes";

const ADK = "gcp.vertex.agent";

/**
 * OpenTelemetry's GenAI conventions in their three generations (messages as JSON, indexed keys and
 * events), with the keys under which the AI SDK, ADK and OpenLLMetry put content on such spans.
 */
export function readGenAi(span: OtelSpan): SpanContent | undefined {
  const events = span.events.concat(embeddedEvents(span.attributes));
  const attributes = withEventAttributes(span.attributes, events);
  const kind = kindOf(attributes, span.isPiece ? events : []);
  if (kind === undefined) return undefined;
  const session = attributes.get("gen_ai.conversation.id");
  const said = eventMessages(events);
  if (kind === "tool") return { kind, session, tool: readTool(attributes, said) };
  if (kind === "retrieval") {
    const documents = documentsIn(attributes.get("gen_ai.retrieval.documents"));
    return { kind, session, documents: documents.map((one) => fields(one).content ?? one) };
  }
  const request = fields(decoded(attributes.get(`${ADK}.llm_request`)));
  const config = fields(request.config);
  return {
    kind,
    session,
    model: first(attributes, "gen_ai.response.model", "gen_ai.request.model", "ai.model.id"),
    system: partsOrText(attributes.get("gen_ai.system_instructions") ?? config.system_instruction),
    tools:
      first(attributes, "gen_ai.tool.definitions", "ai.prompt.tools") ??
      config.tools ??
      indexed(attributes, "llm.request.functions").map(asFields),
    input:
      first(
        attributes,
        "gen_ai.input.messages",
        "ai.prompt.messages",
        "pydantic_ai.all_messages",
      ) ??
      indexedMessages(attributes, "gen_ai.prompt", "environment") ??
      unlessEmpty(said.input) ??
      request.contents,
    output:
      attributes.get("gen_ai.output.messages") ??
      indexedMessages(attributes, "gen_ai.completion", "assistant") ??
      unlessEmpty(said.output) ??
      vendorOutput(attributes),
  };
}

function kindOf(attributes: Attributes, pieces: SpanEvent[]): SpanContent["kind"] | undefined {
  const operation =
    word(attributes.get("gen_ai.operation.name") ?? attributes.get("llm.request.type")) ?? "";
  const isTool =
    operation === "execute_tool" ||
    attributes.get("traceloop.span.kind") === "tool" ||
    first(attributes, "gen_ai.tool.name", "ai.toolCall.name") !== undefined;
  if (isTool) return "tool";
  if (operation === "retrieval") return "retrieval";
  if (operation.startsWith("embedding")) return undefined;
  if (/agent|workflow|cycle/.test(operation)) return "agent";
  const isModel =
    first(attributes, "gen_ai.request.model", "gen_ai.input.messages", "ai.prompt.messages") ??
    first(attributes, "gen_ai.prompt", "gen_ai.prompt.0.role", "gen_ai.prompt.0.content") ??
    pieces.find((event) => event.name.startsWith("gen_ai."));
  if (isModel !== undefined || /^(?:chat|generate_content|(?:text_)?completion)$/.test(operation))
    return "model";
  // A span under a convention that is not read still shows that an agent ran.
  const isAgents = (key: string) =>
    /^(?:gen_ai|ai|llm|mlflow|langsmith|langfuse|braintrust|weave)\./.test(key);
  return [...attributes.keys()].some(isAgents) ? "agent" : undefined;
}

/** Pydantic AI's first format keeps the events in an attribute. */
function embeddedEvents(attributes: Attributes): SpanEvent[] {
  return objects(decoded(attributes.get("events"))).map((event) => ({
    name: word(event["event.name"]) ?? "",
    attributes: attributesOf(event),
  }));
}

/** These events carry what would otherwise be attributes of the span. */
function withEventAttributes(own: Attributes, events: SpanEvent[]): Attributes {
  const carriers = events.filter(({ name }) =>
    /^gen_ai\.(?:content\.|client\.inference\.)/.test(name),
  );
  if (carriers.length === 0) return own;
  const carried = carriers.flatMap((event) => [...event.attributes, ...attributesOf(event.body)]);
  return new Map([...own, ...carried]);
}

function eventMessages(events: SpanEvent[]): { input: Fields[]; output: Fields[] } {
  const said = { input: [] as Fields[], output: [] as Fields[] };
  for (const { name, attributes, body } of events) {
    const given = decoded(body ?? attributes.get("gen_ai.event.content"));
    const payload = isFields(given) ? given : { content: given, ...asFields(attributes) };
    const role = /^gen_ai\.(system|user|assistant|tool)\.message$/.exec(name)?.[1];
    if (role) {
      const tool_call_id = role === "tool" ? (payload.id ?? payload.tool_call_id) : undefined;
      said.input.push({ ...payload, role, tool_call_id, content: partsOrText(payload.content) });
    } else if (name === "gen_ai.choice") {
      const message = decoded(payload.message);
      const choice = isFields(message) ? message : { content: partsOrText(payload.message) };
      said.output.push({ tool_calls: payload.tool_calls, ...choice, role: "assistant" });
    }
  }
  return said;
}

function readTool(
  attributes: Attributes,
  said: { input: Fields[]; output: Fields[] },
): SpanContent["tool"] {
  const get = (...keys: string[]) => first(attributes, ...keys);
  // With capture off, ADK writes an empty object.
  const adkResult = get(`${ADK}.tool_response`);
  return {
    id: get("gen_ai.tool.call.id", "ai.toolCall.id"),
    name: get("gen_ai.tool.name", "ai.toolCall.name", "traceloop.entity.name"),
    description: get("gen_ai.tool.description"),
    args:
      get(
        "gen_ai.tool.call.arguments",
        "ai.toolCall.args",
        "ai.toolCall.input",
        "tool_arguments",
      ) ??
      get(`${ADK}.tool_call_args`, "traceloop.entity.input") ??
      said.input[0]?.content ??
      get("gen_ai.tool.input", "input.value"),
    result:
      get("gen_ai.tool.call.result", "ai.toolCall.result", "ai.toolCall.output", "tool_response") ??
      (adkResult === "{}" ? undefined : adkResult) ??
      get("traceloop.entity.output") ??
      said.output[0]?.content ??
      get("gen_ai.tool.output", "output.value", "gen_ai.output.messages"),
  };
}

function indexedMessages(attributes: Attributes, prefix: string, role: string): unknown {
  const whole = attributes.get(prefix);
  if (typeof whole === "string" || Array.isArray(whole)) return whole;
  return unlessEmpty(
    indexed(attributes, prefix).map((message) => ({
      role: message.get("role") ?? role,
      name: message.get("name"),
      content: partsOrText(message.get("content")),
      tool_call_id: message.get("tool_call_id"),
      tool_calls: indexed(message, "tool_calls").map((call) => ({
        id: call.get("id"),
        name: first(call, "name", "function.name"),
        arguments: first(call, "arguments", "function.arguments"),
      })),
      function_call: message.has("function_call.name") && {
        name: message.get("function_call.name"),
        arguments: message.get("function_call.arguments"),
      },
    })),
  );
}

function vendorOutput(attributes: Attributes): Fields[] {
  const { content } = fields(decoded(attributes.get(`${ADK}.llm_response`)));
  if (isFields(content)) return [content];
  const [text, calls] = [
    attributes.get("ai.response.text"),
    attributes.get("ai.response.toolCalls"),
  ];
  return [{ role: "assistant", content: text, tool_calls: calls }];
}
