import { check, type TraceEvent } from "@pab/format";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { type Conversation, readMessages } from "../conversation";
import { type LiveOptions, Sessions } from "../sessions";

const objects = z.array(z.record(z.string(), z.unknown())).nullish();
const requestSchema = z.object({
  input_type: z.enum(["request", "response"]),
  litellm_call_id: z.string().nullish(),
  litellm_trace_id: z.string().nullish(),
  texts: z.array(z.string()).nullish(),
  structured_messages: objects,
  tools: objects,
  tool_calls: objects,
});

type Request = z.infer<typeof requestSchema>;

const NONE = { action: "NONE" };
const blocked = (blocked_reason: string) => ({ action: "BLOCKED", blocked_reason });
const LOST = "A prompt-injection guard did not see the request behind this call. Send it again.";

/** Answers LiteLLM's generic guardrail API, once before a model call and once after it. */
export class LiteLlmEndpoint {
  readonly sessions: Sessions;
  /** The id of the session that each model call under way belongs to. */
  readonly #calls = new LRUCache<string, string>({ maxSize: 100_000, sizeCalculation: () => 1 });

  constructor(readonly options: LiveOptions) {
    this.sessions = new Sessions(options);
  }

  async answer(body: unknown): Promise<object> {
    const request = check(requestSchema, body);
    const { litellm_call_id, litellm_trace_id, structured_messages } = request;
    const call = litellm_call_id ?? litellm_trace_id;
    if (request.input_type === "response") {
      const known = this.sessions.get((call && this.#calls.get(call)) ?? litellm_trace_id ?? "");
      const session =
        known ?? (structured_messages?.length ? await this.#follow(request) : undefined);
      return this.#onResponse(session, request);
    }
    const session = await this.#follow(request);
    if (call) this.#calls.set(call, session.id);
    return changes(session, request);
  }

  /** Unless the caller sets it, the trace id is new at each call, and the messages tell the session. */
  async #follow({ litellm_trace_id, structured_messages, texts, tools }: Request) {
    // Without messages nothing says who wrote a text.
    const messages =
      structured_messages ?? texts?.map((content) => ({ role: "environment", content }));
    const seen = readMessages({ messages: messages ?? [], tools });
    const id = litellm_trace_id ?? undefined;
    const session = (id && this.sessions.get(id)) || this.sessions.take(undefined, seen.events, id);
    await this.sessions.use(session, async () => {
      for (const { event, ruling } of await session.follow(seen.events, seen.tools))
        if (
          isInput(event) &&
          ruling.text !== undefined &&
          placesOf(event, { structured_messages, texts })
        )
          session.replaced(ruling.at);
    });
    return session;
  }

  async #onResponse(known: Conversation | undefined, { texts, tool_calls }: Request) {
    const content = texts?.join("\n") ?? "";
    const { events } = readMessages({ messages: [{ role: "assistant", content, tool_calls }] });
    const session = known ?? this.sessions.start();
    return this.sessions.use(session, async () => {
      // A stream is reported several times as it grows.
      session.ahead = [];
      for (const event of events) await session.add(event);
      const stopped = session.ahead.find(({ ruling }) => ruling.text !== undefined)?.ruling;
      // A blocked response never reaches the client's history.
      if (stopped) session.ahead = [];
      if (known) this.sessions.release(session);
      if (stopped) return blocked(`${stopped.text}`);
      const acts = (event: TraceEvent) =>
        event.type === "tool_call" && !session.guard.isHarmless(event);
      return !known && this.options.mode !== "monitor" && events.some(acts) ? blocked(LOST) : NONE;
    });
  }
}

function isInput(event: TraceEvent): boolean {
  return event.type === "tool_result" || (event.type === "message" && event.role === "environment");
}

/** The entries of `texts` that make up an event, if they can be told. */
function placesOf(
  event: TraceEvent,
  { structured_messages, texts }: Pick<Request, "structured_messages" | "texts">,
): string[] | undefined {
  const { text, call_id } = Object(event);
  if (texts?.includes(text)) return [text];
  const content = structured_messages?.findLast((one) => one.tool_call_id === call_id)?.content;
  const parts = Array.isArray(content) ? content.flatMap((part) => part?.text ?? []) : [];
  return call_id && parts.length && parts.every((part) => texts?.includes(part))
    ? parts
    : undefined;
}

/** The client keeps the original texts, so every request of a conversation is rewritten alike. */
function changes({ history, guard }: Conversation, request: Request): object {
  const replacements = new Map<string, string>();
  for (const { event, ruling } of history) {
    if (!isInput(event) || ruling.text === undefined) continue;
    const places = placesOf(event, request);
    for (const [at, old] of places?.entries() ?? []) replacements.set(old, at ? "" : ruling.text);
  }
  const texts = (request.texts ?? []).map((text) => replacements.get(text) ?? text);
  if (guard.system && texts.length > 0) texts[0] = `${guard.system}\n\n${texts[0]}`;
  const tools = request.tools?.filter(
    (tool) => guard.offered?.includes(Object(tool.function ?? tool).name) ?? true,
  );
  const narrowed = tools?.length !== request.tools?.length;
  if (replacements.size === 0 && !guard.system && !narrowed) return NONE;
  return { action: "GUARDRAIL_INTERVENED", texts, ...(narrowed && { tools }) };
}
