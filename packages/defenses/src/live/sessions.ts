import { check, Guard, type TraceEvent } from "@pab/format";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { Conversation } from "./conversation";
import type { LiveSessionOptions } from "./session";

export interface LiveOptions extends LiveSessionOptions {
  /** How many conversations are held. The one that has waited longest is ended. Default 10,000. */
  maxSessions?: number;
}

const optionsSchema = z.object({
  defense: z.custom((given) => typeof Object(given).start === "function", {
    error: "must be an object with start(), such as combined() gives",
  }),
  maxSessions: z.int().min(1).optional(),
});

/** Of the events of all the sessions that are held. */
const MOST_CHARACTERS = 256 * 2 ** 20;

/** The open conversations of one front end, in bounded memory. */
export class Sessions {
  readonly #open: LRUCache<string, { session: Conversation; counted: number }>;
  /** Conversations without an id that have had their reply, and so may be continued. */
  readonly #waiting = new Set<Conversation>();
  #characters = 0;

  constructor(
    readonly options: LiveOptions,
    onEvicted?: (id: string) => void,
  ) {
    check(optionsSchema, options);
    // Bad thresholds or a bad mode are refused now, and not at the first call.
    new Guard(options.defense, [], options);
    this.#open = new LRUCache({
      // Unlike `max`, this allocates nothing in advance.
      maxSize: options.maxSessions ?? 10_000,
      sizeCalculation: () => 1,
      dispose: ({ session, counted }, id, reason) => {
        this.#characters -= counted;
        this.#waiting.delete(session);
        if (reason === "evict") onEvicted?.(id);
        void session.end();
      },
    });
  }

  get(id: string): Conversation | undefined {
    return this.#open.get(id)?.session;
  }

  start(id: string = crypto.randomUUID()): Conversation {
    const session = new Conversation(id, this.options);
    this.#open.set(id, { session, counted: 0 });
    return session;
  }

  /** The conversation that a list continues, or a new one. Without an id its events tell which. */
  take(id: string | undefined, events: readonly TraceEvent[], newId?: string): Conversation {
    if (id !== undefined) return this.get(id) ?? this.start(id);
    const size = ({ history, ahead }: Conversation) => history.length + ahead.length;
    let best: Conversation | undefined;
    for (const session of this.#waiting)
      if (size(session) > (best ? size(best) : 0) && session.isContinuedBy(events)) best = session;
    if (!best) return this.start(newId);
    this.#waiting.delete(best);
    return best;
  }

  /** Lets a later list continue the conversation. Until then, two that open alike stay apart. */
  release(session: Conversation): void {
    if (this.#open.peek(session.id)?.session === session) this.#waiting.add(session);
  }

  waiting(): Conversation[] {
    return [...this.#waiting];
  }

  /** Does one request's work on a session, after any that came before it. */
  async use<T>(session: Conversation, work: () => Promise<T>): Promise<T> {
    const result = await session.inTurn(work);
    const held = this.#open.get(session.id);
    if (held?.session !== session) return result;
    this.#characters += session.characters - held.counted;
    held.counted = session.characters;
    while (this.#characters > MOST_CHARACTERS && this.#open.size > 1) this.#open.pop();
    return result;
  }

  forget(id: string): void {
    this.#open.delete(id);
  }

  /** Ends every conversation. */
  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ session }) => session.end()));
    this.#open.clear();
  }
}
