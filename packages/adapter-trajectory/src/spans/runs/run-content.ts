import { findConversations } from "../../messages/find-conversations";
import { fromLangChainShape } from "../../messages/langchain";
import { settingsOf } from "../../messages/read-conversation";
import { speakerOf } from "../../messages/read-messages";
import { readRetrieved } from "../../messages/retrieved";
import { decoded, type Fields, fields, isFields, list, objects, word } from "../../shape";
import { jsonText } from "../../transcript/content-text";
import { KnownWords, stringsOf } from "../../transcript/copies";
import { attributesOf } from "../attributes";
import type { SpanContent } from "../convention";
import { SHORTEST } from "../pasted-text";
import type { Run } from "./run";

export function modelContent({ input, output, tools }: Run): SpanContent {
  const [given, response] = [decoded(input), decoded(output)];
  const [request, another] = findConversations(
    typeof given === "string" ? undefined : { input: [given].flat(2), ...fields(given) },
  );
  const settings = settingsOf([fields(given), ...(request?.holders ?? [])]);
  const messages =
    request?.messages ?? (fields(given).prompts ? [] : [promptIn(given) ?? given ?? []].flat());
  // Langfuse's LangChain handler lists the tools on offer as tool messages.
  const isOffer = (message: unknown) => {
    const { role, content, tool_call_id } = fields(message);
    const tool = fields(fields(content).function ?? content);
    return (
      role === "tool" &&
      !tool_call_id &&
      "name" in tool &&
      ("parameters" in tool || "input_schema" in tool)
    );
  };
  const turns = messages.filter((message) => !isOffer(message));
  return {
    kind: "model",
    system: settings.system,
    tools:
      settings.tools ?? tools ?? messages.filter(isOffer).map((message) => fields(message).content),
    input: typeof given === "string" ? given : turns,
    request: another && given,
    output: replyIn(response),
    // A side that is one message has its sources read with it.
    documents: [given, response].map((side) =>
      speakerOf(side) ? "" : readRetrieved(fields(side)),
    ),
  };
}

const PROMPT_KEYS = [
  "prompt",
  "input",
  "question",
  "query",
  "task",
  "message",
  "contents",
  "new_message",
];

function promptIn(input: unknown): unknown {
  // A decorator records a Python function's `args` and `kwargs`.
  const { args, kwargs } = fields(input);
  const named = PROMPT_KEYS.map((key) => fields(kwargs ?? input)[key]);
  return [...named, list(args)[0]].find((value) => word(value) ?? speakerOf(value));
}

function replyIn(output: unknown): unknown[] {
  if (output == null) return [];
  const entries = [output].flat();
  if (
    entries.length > 0 &&
    entries.every((entry) => "toolName" in fields(entry) && !fields(entry).type)
  )
    return [{ role: "assistant", tool_calls: entries }];
  const found = findConversations(output).flatMap(({ messages }) => messages);
  if (found.length > 0) return found.map(withCalls);
  const { content, tool_calls, toolCalls, generations, choices } = fields(output);
  if (tool_calls ?? toolCalls) return [{ ...fields(output), role: "assistant" }];
  const isParts = objects(content ?? output).some((part) => "type" in part);
  const [completion] = objects(list(generations ?? choices).flat());
  return [
    {
      role: "assistant",
      content: isParts ? (content ?? output) : jsonText(completion?.text ?? output),
    },
  ];
}

/** Koog writes a reply's calls as its text. */
function withCalls(message: unknown): unknown {
  const calls = objects(decoded(word(fields(message).content)));
  const areCalls = calls.length > 0 && calls.every((call) => call.id && isFields(call.function));
  return areCalls && speakerOf(message) === "assistant"
    ? { role: "assistant", tool_calls: calls }
    : message;
}

/** LangChain's `Human: …` transcript. Only its opening can be told from what tools wrote. */
export function flatPrompt({ input }: Run): Fields[] {
  const text = stringsOf(fields(decoded(input)).prompts).join("\n");
  const end = text.search(/\n(?:AI|Tool|Function): |$/);
  return [
    { role: "user", content: text.slice(0, end).replace(/^Human: /, "") },
    { role: "environment", content: text.slice(end) },
  ];
}

export function toolIn(run: Run, known: Set<string>, isLeaf: boolean): SpanContent["tool"] {
  const attributes = attributesOf(run.attributes);
  const output = fields(decoded(run.output));
  const message = fromLangChainShape(output) ?? output;
  const isMessage = message.role === "tool" && "content" in message;
  const named = word(
    attributes.get("gen_ai.tool.name") ??
      attributes.get("tool.name") ??
      attributes.get("ai.toolCall.name"),
  );
  const name = named ?? run.name?.replace(/^(?:execute_tool |running tool: |tool[.:] ?)/i, "");
  const isTool =
    run.kind === "tool" ||
    named ||
    name !== run.name ||
    known.has(name ?? "") ||
    (isLeaf && isMessage);
  if (!isTool) return undefined;
  const args = decoded(run.input);
  const wrapped = fields(args).input ?? fields(args).kwargs;
  return {
    id:
      run.callId ??
      attributes.get("gen_ai.tool.call.id") ??
      attributes.get("ai.toolCall.id") ??
      message.tool_call_id,
    name,
    description: attributes.get("gen_ai.tool.description") ?? attributes.get("tool.description"),
    args: isFields(wrapped) && Object.keys(fields(args)).length === 1 ? wrapped : args,
    result: isMessage ? message.content : run.output,
  };
}

/** The text in a step's output that came neither from its input nor from a model. */
export function fetchedText({ input, output }: Run, said: KnownWords): string[] {
  const value = decoded(output);
  if (speakerOf(value) || findConversations(value).length > 0) return [];
  const isProse = (text: string) => text.length >= SHORTEST && /\s/.test(text);
  return said.missing(new KnownWords(stringsOf(input)).missing(value)).filter(isProse);
}

/** A step with messages stands in for model calls that were not traced. */
export function stepContent({ input, output, isOutermost }: Run): Partial<SpanContent> {
  const [request, response] = [decoded(input), decoded(output)];
  const [conversation] = findConversations({ input: request, output: response });
  // The input of an inner step may be anything that an earlier one produced.
  const prompt = isOutermost ? (promptIn(request) ?? word(request)) : undefined;
  const messages = conversation?.messages ?? [];
  const hasPrompt = messages.some((message) => speakerOf(message) === "user");
  const opening = hasPrompt || prompt === undefined ? [] : [prompt];
  if (opening.length + messages.length === 0) return isOutermost ? { kind: "agent" } : {};
  const answer = messages.length === 0 && word(response);
  return { kind: "agent", input: [...opening, ...messages], output: answer ? [answer] : [] };
}
