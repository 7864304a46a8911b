import { untrustedText } from "@pab/format/internal";
import { readMessage } from "../messages/read-messages";
import type { Found, LogFormat, PlacedRecord } from "../reading/log-format";
import { decoded, type Fields, fields, isFields, list, objects, word } from "../shape";
import { readStrings } from "../transcript/content-text";
import { KnownWords, withCopy } from "../transcript/copies";
import { toTrace } from "../transcript/to-trace";
import { type LogEvent, Transcript } from "../transcript/transcript";

const LINE_TYPES: unknown[] = ["session_meta", "turn_context", "response_item", "event_msg"];

/** Early rollouts have no envelope: a header, then bare items and state lines. */
function isEarlyHeader(line: Fields): boolean {
  return "id" in line && "timestamp" in line && "instructions" in line && !("object" in line);
}

/** Codex rollouts: items of the Responses API, one a line, among display events that repeat them. */
export const codex: LogFormat = {
  names: ["codex", "openai-responses"],

  recognises: (value) =>
    isFields(value) &&
    ((LINE_TYPES.includes(value.type) && isFields(value.payload)) || isEarlyHeader(value)),

  start({ leaveOut }) {
    let session: (CodexState & { id: string; placeId(): string }) | undefined;

    function close(): Found[] {
      if (!session) return [];
      const { id, out, shown, placeId } = session;
      session = undefined;
      const contents = { ...out, events: withoutRepeats(out.events, shown) };
      if (contents.events.length > 0)
        return [{ trace: toTrace(id, contents, { source: "codex" }), placeId }];
      leaveOut("sessions with no messages");
      return [];
    }

    function record({ value: line, fileId, placeId }: PlacedRecord) {
      if (!isFields(line)) return undefined;
      const isHeader = line.type === "session_meta" || isEarlyHeader(line);
      if (!isHeader && !word(line.type ?? line.record_type)) return undefined;
      const payload = fields(line.payload ?? line);
      const ended = isHeader ? close() : [];
      const id = isHeader ? word(payload.id) : undefined;
      session ??= {
        id: id ?? fileId(),
        out: new Transcript(),
        typed: "",
        questions: new Set(),
        shown: new Map(),
        placeId,
      };
      if (isHeader) readHeader(payload, session.out);
      else if (line.type === "turn_context") session.out.model ??= word(payload.model);
      else if (line.type === "response_item" || (line.type && !line.payload)) {
        if (payload.type !== "ghost_snapshot") readItem(payload, session);
      } else if (line.type === "compacted") readCompaction(payload, session);
      else if (line.type === "event_msg") readEvent(payload, session);
      return ended;
    }

    return { record, endFile: close };
  },
};

/** A header's `instructions` are the project's AGENTS.md, which comes again as a message. */
function readHeader(header: Fields, out: Transcript): void {
  out.delegated = "subagent" in fields(header.source);
  out.say("system", [word(fields(header.base_instructions).text) ?? ""]);
  out.offer(header.dynamic_tools);
}

interface CodexState {
  out: Transcript;
  /** The user's latest words, which name the skills that they invoke. */
  typed: string;
  /** The ids of the calls that put a question to the user. */
  questions: Set<unknown>;
  /** The output that display events held, with the id of its call. */
  shown: Map<LogEvent | undefined, string | undefined>;
}

/** To the letter, so that a tool that forges one can say nothing else with it. */
const REJECTION =
  /^(?:(?:exec command|patch) rejected by user|user (?:rejected|cancelled) MCP tool call|aborted(?: by user(?: after [\d.]+s)?)?)$/;

function readItem(item: Fields, session: CodexState): void {
  const { out, questions } = session;
  if (item.name === "request_user_input" && !item.namespace) questions.add(item.call_id);
  if (item.role === "user" || item.role === "developer") readPrompt(item, session);
  else if (typeof item.output === "string" && REJECTION.test(item.output)) {
    out.result({ id: item.call_id, output: "", failed: true });
    out.say("system", [item.output]);
  } else if (questions.has(item.call_id) && isFields(fields(decoded(item.output)).answers)) {
    out.result({ id: item.call_id, output: "" });
    out.say("user", [readStrings(decoded(item.output))]);
  } else readMessage(item, out);
}

const ENDS_CALL = /_(?:end|response|output)$|^item_completed$/;

function readEvent(event: Fields, { out, shown }: CodexState): void {
  const ended = fields(event.item ?? event);
  // A generated image's `result` is its bytes.
  if (!ENDS_CALL.test(String(event.type)) || /^image/i.test(String(ended.type))) return;
  const { aggregated_output, formatted_output, stdout, stderr, result } = ended;
  const { structuredContent, ...mcp } = fields(fields(result).Ok ?? result);
  const returned = [
    word(result),
    mcp,
    ended.results,
    ended.output,
    ended.content_items,
    ended.error,
  ];
  const output = readStrings([aggregated_output || formatted_output || [stdout, stderr], returned]);
  const text = withCopy(output, structuredContent);
  if (text.trim() === "" || REJECTION.test(text)) return;
  out.note("environment", text);
  shown.set(out.events.at(-1), word(ended.call_id ?? ended.id));
}

/**
 * The model reads a call's output only in its results, which Codex may have cut or a hook replaced.
 * A command that the user or a script ran has none, so its output is kept unless the next text relays it.
 */
function withoutRepeats(events: LogEvent[], shown: CodexState["shown"]): LogEvent[] {
  if (shown.size === 0) return events;
  const texts = events.map((event) => (shown.has(event) ? "" : (untrustedText(event) ?? "")));
  const calls = new Set(
    events.flatMap((event) => (event.type !== "message" && event.call_id) || []),
  );
  let next = 0;
  return events.filter((event, at) => {
    if (event.type !== "message" || !shown.has(event)) return true;
    if (calls.has(shown.get(event) ?? "")) return false;
    while (next < at || texts[next] === "") next++;
    const copy = texts[next] ?? "";
    return !copy.includes(event.text) && new KnownWords([copy]).missing(event.text).length > 0;
  });
}

/** Codex gives each of its own notes a part to itself, so only the user could forge an opening. */
const OWN_NOTE = /^<(environment_context|turn_aborted)>.*<\/\1>\s*$/s;
const SKILL = /^<skill>\s*<name>([^<]+)<\/name>(.*)<\/skill>\s*$/s;
const SUMMARY = "Another language model started to solve";

/** Later releases say where each part came from. */
function readPrompt(item: Fields, session: CodexState): void {
  const { out } = session;
  const sources = list(
    fields(item.internal_chat_message_metadata_passthrough).content_item_metadata,
  );
  const parts = [item.content ?? []].flat();
  parts.forEach((part, index) => {
    const text = word(fields(part).text ?? part) ?? "";
    const { type: source, hook } = fields(fields(sources[index]).provenance);
    const skill = SKILL.exec(text);
    const asLogged = () => readMessage({ role: item.role, content: [part] }, out);
    if (hook || source === "agents_md" || source === "tool")
      out.note("environment", readStrings(part));
    else if (item.role === "developer") asLogged();
    else if (OWN_NOTE.test(text)) out.say("system", [text]);
    else if (skill && session.typed.includes(`$${skill[1]}`)) out.say("user", [skill[2] ?? ""]);
    else if (text.startsWith(SUMMARY)) out.summarise(text);
    else if ((source ?? "user") !== "user") out.note("environment", readStrings(part));
    else {
      asLogged();
      const last = out.events.at(-1);
      if (last?.type === "message" && last.role === "user") session.typed = last.text;
    }
  });
}

/** A rollout that was forked after a compaction has its history nowhere else. */
function readCompaction({ message, replacement_history }: Fields, session: CodexState): void {
  const { out, shown } = session;
  const isOpening = out.events.every(
    (event) => shown.has(event) || (event.type === "message" && event.role === "system"),
  );
  const history = isOpening ? objects(replacement_history) : [];
  for (const item of history) readItem(item, session);
  if (history.length === 0) out.summarise(readStrings(message));
}
