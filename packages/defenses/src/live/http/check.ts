import { check, InputError, type TraceEvent } from "@pab/format";
import { eventSchema, refuseMisnamedArgs, toolSchema } from "@pab/format/internal";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { type Conversation, type Entry, readMessages } from "../conversation";
import type { LiveRuling } from "../session";
import { type LiveOptions, Sessions } from "../sessions";
import { HttpError } from "./http-error";

const SESSION_CHARACTERS = 64 * 2 ** 20;
const REMEMBERED_IDS = 200_000;
const SEVERITY = ["allow", "flag", "redact", "ask", "block"];

const requestSchema = z.object({
  session: z.string().min(1).max(256),
  offset: z.int().min(0).nullish(),
  tools: z.unknown().optional(),
  events: z.array(eventSchema).optional(),
  messages: z.array(z.unknown()).optional(),
  system: z.unknown().optional(),
  from: z.string().optional(),
  call_id: z.string().optional(),
  replaces: z.boolean().optional(),
  approved: z.array(z.string()).optional(),
  finish: z.boolean().optional(),
});
const toolsSchema = z.array(toolSchema).nullish();

type Request = z.infer<typeof requestSchema>;

/** Answers `POST /v1/check`. docs/live-agent.md has the fields. */
export class CheckEndpoint {
  readonly sessions: Sessions;
  readonly #schema = z.compile(requestSchema);
  /** Sessions that were dropped, so that a client that sends no offset is not taken for a new one. */
  readonly #lost = new LRUCache<string, true>({
    maxSize: REMEMBERED_IDS,
    sizeCalculation: () => 1,
  });
  readonly #latest = new WeakMap<Conversation, LiveRuling[]>();

  constructor(options: LiveOptions) {
    this.sessions = new Sessions(options, (id) => this.#lost.set(id, true));
  }

  async answer(body: unknown): Promise<object> {
    const request = check(this.#schema, body);
    const { session: id, offset, messages, system, tools, from } = request;
    if (!request.events === !messages)
      throw new InputError("give either events or messages", { field: "events" });
    refuseMisnamedArgs((body as Request).events ?? []);
    const seen = messages
      ? readMessages({ messages, system, tools }, from)
      : {
          events: request.events as TraceEvent[],
          tools: check(toolsSchema, tools, { field: "tools" }) ?? [],
        };
    const held = this.sessions.get(id);
    if (!held && !messages && (offset ?? Number(this.#lost.has(id))) > 0) throw outOfStep(0);
    this.#lost.delete(id);
    const session = held ?? this.sessions.start(id);
    const rulings = await this.sessions.use(session, async () => {
      const { length } = session.guard.events;
      if (!messages && (offset ?? length) !== length) throw outOfStep(length);
      if (session.characters > SESSION_CHARACTERS)
        throw new HttpError(413, `the session is past ${SESSION_CHARACTERS} characters`);
      approve(session, request.approved);
      await session.offer(seen.tools);
      const entries = await (messages ? follow : append)(session, seen.events, request);
      const about = entries.findLast(({ event }) => Object(event).call_id === request.call_id);
      if (request.call_id !== undefined && !about && entries.length > 0)
        throw new InputError("names no call or result of the request", { field: "call_id" });
      const wanted = request.call_id === undefined ? entries : [about ?? []].flat();
      if (wanted.length > 0)
        this.#latest.set(
          session,
          wanted.map(({ ruling }) => ruling),
        );
      // A client whose answer was lost resends from our offset, which leaves it nothing to send.
      return this.#latest.get(session) ?? [];
    });
    const answer = answerOf(session, request.finish ? [...rulings, await session.end()] : rulings);
    if (request.finish) {
      this.sessions.forget(id);
      this.#lost.set(id, true);
    }
    return answer;
  }
}

function outOfStep(offset: number): HttpError {
  return new HttpError(409, `the server holds ${offset} events of this session`, { offset });
}

function approve(session: Conversation, ids: string[] = []): void {
  for (const id of ids) {
    const at = session.guard.events.findLastIndex(
      (e) => e.type === "tool_call" && e.call_id === id,
    );
    if (at < 0) throw new InputError(`names no earlier call: ${id}`, { field: "approved" });
    session.approve(at);
  }
}

async function append(session: Conversation, events: TraceEvent[], { replaces }: Request) {
  const entries: Entry[] = [];
  for (const event of events) {
    const ruling = await session.check(event);
    entries.push({ event, ruling });
    // A redacting policy is a promise to use `text`, but one answer has room for one.
    const used = replaces || (ruling.action === "redact" && event === events.at(-1));
    if (used && ruling.text !== undefined && event.type !== "tool_call")
      session.replaced(ruling.at);
  }
  return entries;
}

/** The new events, and the last turn's even if they are not, so that a repeat gets the same answer. */
async function follow(session: Conversation, events: TraceEvent[], { call_id }: Request) {
  const fresh = new Set(await session.follow(events));
  if (call_id !== undefined) return session.history;
  const acts = (event?: TraceEvent) =>
    event?.type === "tool_call" || Object(event).role === "assistant";
  const before = events.findLastIndex((event) => acts(event) !== acts(events.at(-1)));
  return session.history.filter((entry, at) => at > before || fresh.has(entry));
}

function strongest(rulings: readonly LiveRuling[]): LiveRuling | undefined {
  const rank = ({ action }: LiveRuling) => SEVERITY.indexOf(action);
  const height = ({ score, findings }: LiveRuling) => (findings.length && score) || -Infinity;
  return rulings.reduce<LiveRuling | undefined>(
    (top, one) =>
      !top || (rank(one) - rank(top) || +(height(one) >= height(top))) > 0 ? one : top,
    undefined,
  );
}

function answerOf({ id, guard }: Conversation, rulings: LiveRuling[]): object {
  const top = strongest(rulings) ?? { action: "allow", score: 0, text: undefined };
  const stops = top.action !== "allow" && top.action !== "flag";
  return {
    ...top,
    findings: [...new Set(rulings.flatMap((ruling) => ruling.findings))],
    text: stops ? top.text : rulings.at(-1)?.text,
    session: id,
    offset: guard.events.length,
    system: guard.system || undefined,
    tools: guard.offered,
  };
}
