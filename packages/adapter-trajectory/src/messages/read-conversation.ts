import { InputError, type Trace } from "@pab/format";
import { fields, isFields, objects, word } from "../shape";
import { toTrace } from "../transcript/to-trace";
import { Transcript } from "../transcript/transcript";
import { MESSAGE_FORMATS, type MessageFormat } from "./dialects";
import type { Conversation } from "./find-conversations";
import { cline } from "./harnesses/cline";
import type { Harness } from "./harnesses/harness";
import { miniSweAgent, sweAgent } from "./harnesses/swe-agent";
import { hasPydanticTools } from "./pydantic-ai";
import { readMessage, readMessages } from "./read-messages";
import { readRetrieved } from "./retrieved";

const ID_KEYS = [
  "id",
  "trace_id",
  "conversation_id",
  "custom_id",
  "session_id",
  "sessionId",
  "thread_id",
  "instance_id",
];

const HARNESSES: Record<string, Harness> = {
  "swe-agent": sweAgent,
  "mini-swe-agent": miniSweAgent,
  cline,
};

/** The formats of the requests that a framework sends, in which it can no longer mark its own parts. */
const PROVIDERS = /^(?:openai|anthropic|bedrock)-/;

/** The values of `--from` that name a list of messages. */
export const CONVERSATION_FORMATS = Object.keys({ ...MESSAGE_FORMATS, ...HARNESSES });

/** What the objects around a conversation say of it. */
export function settingsOf(holders: Conversation["holders"]) {
  const around = holders.flatMap((holder) =>
    isFields(holder.config) ? [holder, holder.config] : [holder],
  );
  const held = (...keys: string[]) => {
    for (const holder of around)
      for (const key of keys) if (holder[key] != null) return holder[key];
    return undefined;
  };
  const system = held(
    "system",
    "instructions",
    "systemInstruction",
    "system_instruction",
    "system_prompt",
  );
  return {
    held,
    model:
      word(held("model")) ?? word(fields(held("model")).modelId ?? held("modelId", "modelVersion")),
    tools: held("tools", "functions") ?? fields(held("toolConfig")).tools,
    system: fields(system).parts ?? system,
  };
}

/** A conversation as a trace. `placeId` names it if the log does not. */
export function readConversation(
  conversation: Conversation,
  placeId: string,
  from?: string,
): Trace {
  const { messages, holders } = conversation;
  // A harness is read as what it is under any `from`, or its tools would speak as the user.
  const harness = Object.entries(HARNESSES).find(
    ([name, one]) => name === from || one.wrote(conversation),
  );
  const source = harness?.[0] ?? from ?? formatOf(conversation);
  const { held, model, tools, system } = settingsOf(holders);
  const out = new Transcript();
  out.model = model;
  out.offer(tools);
  out.toolsSpeakAsUser = PROVIDERS.test(source) && hasPydanticTools(out.tools);
  if (system) readMessage({ role: "system", content: system }, out);
  for (const holder of new Set(holders))
    if (!messages.includes(holder)) out.note("environment", readRetrieved(holder));
  if (harness) harness[1].read(conversation, out);
  else readMessages(messages, out);

  const task = word(held("task_id"));
  // Runs of one task are related, and so are requests that continue one conversation.
  const thread = word(held("thread_id") ?? fields(held("metadata")).thread_id);
  const family = task ? `task/${task}` : (thread ?? word(held("conversation_id")));
  const id = ID_KEYS.map((key) => word(holders[0]?.[key])).find(Boolean) ?? thread ?? placeId;
  return toTrace(id, out, { source, ...(task && { task }), ...(family && { family }) });
}

const NAMES = Object.keys(MESSAGE_FORMATS) as MessageFormat[];

/** The format whose own shapes a conversation shows. Plain text reads the same in all of them. */
function formatOf({ messages, holders, steps }: Conversation): MessageFormat {
  if (steps) return "vercel-ai";
  const entries = objects(messages);
  // LangChain's messages carry a provider's blocks as their content.
  if (entries.some(MESSAGE_FORMATS.langchain.marks)) return "langchain";
  const marked = NAMES.filter((name) => entries.some(MESSAGE_FORMATS[name].marks));
  if (marked.length > 1) {
    throw new InputError(`the format is ambiguous: it has shapes of ${marked.join(" and of ")}`, {
      fix: `Name one with --from, such as --from ${marked[0]}`,
    });
  }
  if (marked[0]) return marked[0];
  if (holders.some((holder) => "modelId" in holder && "messages" in holder))
    return "bedrock-converse";
  const responses =
    holders.some((holder) => "input" in holder && "model" in holder) ||
    objects(entries[0]?.content).some(
      ({ type }) => type === "input_text" || type === "output_text",
    );
  if (responses) return "openai-responses";
  const anthropic = holders.some(
    ({ system, max_tokens, tools }) =>
      (system && max_tokens) || objects(tools).some((tool) => "input_schema" in tool),
  );
  return anthropic ? "anthropic-messages" : "openai-chat";
}
