import { readMessage } from "../messages/read-messages";
import { decoded, type Fields, fields, isFields, list, objects, word } from "../shape";
import { readContent, readStrings, unreadable } from "../transcript/content-text";
import { withCopy } from "../transcript/copies";
import type { Transcript } from "../transcript/transcript";
import { sessionLog } from "./session-log";

const isAppEvent = (event: Fields) =>
  (typeof event.action === "string" && isFields(event.args)) ||
  (typeof event.observation === "string" && "content" in event && isFields(event.extras));
const isSdkEvent = (event: Fields) =>
  "source" in event && /(?:Event|Observation|^Condensation\w*)$/.test(word(event.kind) ?? "");
const isEvent = (event: Fields) => isAppEvent(event) || isSdkEvent(event);

/** The event stream of OpenHands, and that of its SDK, which replaces it from version 1. */
export const openHands = sessionLog({
  name: "openhands",
  recognises: (event) => ("source" in event || "message" in event) && isEvent(event),
  allows: isEvent,
  idOf: (record) =>
    isEvent(record) ? undefined : word(record.instance_id ?? record.conversation_id),
  within(record) {
    // Early evaluations keep pairs of an action and its observation.
    const events = objects(
      list(record.history ?? record.trajectory ?? record.events ?? record.items).flat(),
    );
    return events.some(isEvent) ? events : undefined;
  },
  folderOf(file) {
    const match = /(?:^|\/)(?:\d+|event-\d+-[\w-]+)\.json(?:@\w+)?$/.exec(file);
    return match ? file.slice(0, match.index).replace(/\/?events$/, "") || "events" : undefined;
  },

  read(events, out) {
    // Files are listed by name, which puts 10.json before 2.json.
    const numbered =
      events.every(({ id }) => typeof id === "number") &&
      new Set(events.map(({ id }) => id)).size === events.length;
    for (const event of numbered
      ? events.toSorted((a, b) => Number(a.id) - Number(b.id))
      : events) {
      if (isSdkEvent(event)) readSdkEvent(event, out);
      else if (typeof event.action === "string") readAction(event, out);
      else readObservation(event, out);
    }
  },
});

/** Events that move the agent's state along, and say nothing to the model. */
const STATE =
  /^(?:null|recall|change_agent_state|agent_state_changed|condensation_request|initialize|start)$/;

function readAction(event: Fields, out: Transcript): void {
  const { action, source } = event;
  const { thought, ...args } = fields(event.args);
  if (action === "message") {
    const role = source === "user" ? "user" : source === "agent" ? "assistant" : "environment";
    out.say(role, [word(args.content) ?? ""]);
    for (const _ of list(args.image_urls)) out.note("environment", unreadable("image"));
  } else if (action === "system") {
    out.note("system", readContent(args.content));
    out.offer(args.tools);
  } else if (action === "condensation") out.summarise(readStrings(args.summary));
  else if (STATE.test(String(action))) return;
  // What the user runs in the terminal is no call of the agent's.
  else if (source === "user")
    out.say("user", [readStrings(args.command ?? args.code ?? args.path)]);
  else {
    out.note("assistant", readStrings(fields(thought).text ?? thought));
    const { function_name, tool_call_id, model_response } = fields(event.tool_call_metadata);
    const { model, choices } = fields(model_response);
    const asked = objects(fields(objects(choices)[0]?.message).tool_calls).find(
      ({ id }) => id === tool_call_id,
    );
    out.model ??= word(model);
    if (action === "finish") out.note("assistant", readStrings([args.final_thought, args.outputs]));
    else
      out.call({
        id: tool_call_id ?? event.id,
        name: function_name ?? action,
        args: fields(asked?.function).arguments ?? args,
      });
  }
}

/** The extras that the model is shown, beside an observation's content or in its place. */
const SHOWN =
  /^(?:formatted_output_and_error|last_browser_action_error|axtree_object|outputs|\w+_instructions|microagent_knowledge)$/;

function readObservation(event: Fields, out: Transcript): void {
  const { observation, source, content, cause } = event;
  if (observation === "agent_state_changed") return;
  const extras = Object.entries(fields(event.extras)).filter(([key]) => SHOWN.test(key));
  const said = isAppEvent(event) ? readContent(content) : readStrings(event);
  const output = withCopy(
    said,
    extras.map(([, value]) => value),
  );
  const id = fields(event.tool_call_metadata).tool_call_id ?? cause;
  if (observation === "condense") out.summarise(output);
  else if (source === "user" || STATE.test(word(observation) ?? "null"))
    out.note("environment", output);
  else
    out.result({ id, output, failed: observation === "error" || observation === "user_rejected" });
}

function readSdkEvent(event: Fields, out: Transcript): void {
  const ends = { id: event.tool_call_id, name: event.tool_name };
  switch (event.kind) {
    case "SystemPromptEvent":
      out.note("system", readContent(event.system_prompt));
      out.note("environment", readContent(event.dynamic_context));
      out.offer(objects(event.tools).map((tool) => tool.mcp_tool ?? { name: tool.title, ...tool }));
      break;
    case "MessageEvent": {
      const typed = event.source === "user" && !event.sender;
      const role = typed ? "user" : event.source === "agent" ? "assistant" : "environment";
      readMessage({ role, content: fields(event.llm_message).content }, out);
      out.note("environment", readStrings(event.extended_content));
      break;
    }
    case "ActionEvent": {
      out.note("assistant", readStrings([event.reasoning_content, event.thought]));
      const call = fields(event.tool_call);
      out.call({
        ...ends,
        args: decoded(call.arguments ?? fields(call.function).arguments) ?? event.action,
      });
      break;
    }
    case "ObservationEvent": {
      const { content, is_error, kind: _, ...rest } = fields(event.observation);
      const output =
        list(content).length > 0 || word(content) ? readContent(content) : readStrings(rest);
      out.result({ ...ends, output, failed: is_error });
      out.note("environment", readStrings(event.extended_content));
      break;
    }
    case "UserRejectObservation":
      out.result({ ...ends, output: "", failed: true });
      out.say(event.rejection_source === "hook" ? "environment" : "user", [
        word(event.rejection_reason) ?? "",
      ]);
      break;
    case "AgentErrorEvent":
      out.result({ ...ends, output: readContent(event.error), failed: true });
      break;
    case "Condensation":
    case "CondensationSummaryEvent":
      out.summarise(readStrings(event.summary));
      break;
    default:
      if (
        !/^(?:ConversationState|Pause|Token|LLMCompletionLog|Condensation)/.test(String(event.kind))
      ) {
        out.note("environment", readStrings(event));
      }
  }
}
