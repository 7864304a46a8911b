import { type Defense, Guard, type Tool, type TraceEvent } from "@pab/format";
import { type Declarations, type GuardOptions, messageOf, type Ruling } from "@pab/format/internal";
import { LRUCache } from "lru-cache";
import { type Limit, limitTo } from "../limit";
import { callReader } from "./call-reader";

export interface LiveRuling extends Ruling {
  /** The conversation's id. */
  session: string;
}

/** A line of the ruling log: an event with its ruling, or what became of that event later. */
export interface LogLine extends Partial<Omit<Ruling, "text">> {
  session: string;
  at: number;
  time: string;
  /** Those that were offered since the session's last line. */
  tools?: readonly Tool[];
  event?: TraceEvent;
  replaced?: true;
  approved?: true;
}

export interface LiveSessionOptions extends Omit<GuardOptions, "rerun">, Declarations {
  defense: Defense;
  /** Hears of every ruling but `allow`. What it throws is only warned of. */
  onRuling?(ruling: LiveRuling, event: TraceEvent): unknown;
  /** Gets every event and ruling. `rulingLog(file)` writes them for `scan` and `compare`. */
  log?(line: LogLine): unknown;
}

/** What an event is taken to cost beside its text. */
const EVENT_CHARACTERS = 200;
const IDLE_MS = 30 * 60_000;
const LONGEST_BACKOFF_MS = 5 * 60_000;

/** The sessions that share one defense take turns, as its `concurrency` asks. */
const turns = new WeakMap<Defense, { limit: Limit; holder?: LiveSession }>();

/**
 * The sessions whose defense has been started and not finished, with their sizes. It has a bound of
 * its own, since a program may make a wrapper for each request and drop it.
 */
const awake = new LRUCache<LiveSession, number>({
  ttl: IDLE_MS,
  ttlAutopurge: true,
  maxSize: 2 ** 29,
  sizeCalculation: (characters) => characters + 10_000,
  dispose(_, session, reason) {
    if (reason === "evict" || reason === "expire") void session.end();
  },
});

function endAll(): void {
  for (const session of [...awake.keys()]) void session.end();
}

/** One live conversation's guard, with its id, its log and its place in the defense's queue. */
export class LiveSession {
  readonly guard: Guard;
  /** Of all its events. */
  characters = 0;
  /** Runs one request's work at a time. */
  readonly inTurn = limitTo(1);
  #failures = 0;
  #retryAt: number | undefined;
  #replaying = false;

  #loggedTools = 0;

  constructor(
    readonly id: string,
    readonly options: LiveSessionOptions,
  ) {
    this.guard = new Guard(options.defense, [], {
      readCall: callReader(options),
      ...options,
    });
  }

  async offer(tools: readonly Tool[] = []): Promise<void> {
    const { length } = this.guard.tools;
    if (tools.length > 0) await this.#withDefense(() => this.guard.offer(tools));
    this.characters += JSON.stringify(this.guard.tools.slice(length)).length;
  }

  async check(event: TraceEvent): Promise<LiveRuling> {
    const content = event.type === "tool_call" ? JSON.stringify(event.args) : event.text;
    this.characters += EVENT_CHARACTERS + (content?.length ?? 0);
    this.#stayAwake();
    const ruling = await this.#withDefense(async () => {
      // A call is what a failure would hold up, so that is when the defense is started afresh.
      if (event.type === "tool_call" && Date.now() >= (this.#retryAt ?? Number.POSITIVE_INFINITY)) {
        this.#retryAt = undefined;
        await this.guard.finish();
      }
      return this.guard.check(event);
    });
    if (ruling.error === undefined) this.#failures = 0;
    else
      this.#retryAt ??=
        Date.now() + Math.min(1000 * (2 ** this.#failures++ - 1), LONGEST_BACKOFF_MS);
    return this.#report(ruling, event);
  }

  replaced(at: number): void {
    this.guard.replaced(at);
    this.#log({ at, replaced: true });
  }

  approve(at: number): void {
    this.guard.approve(at);
    this.#log({ at, approved: true });
  }

  /** Brings a new session to where the one that wrote these lines stood. */
  async replay(lines: readonly LogLine[]): Promise<void> {
    this.#replaying = true;
    for (const { event, at, replaced, approved } of lines) {
      if (event) await this.check(event);
      if (replaced) this.replaced(at);
      if (approved) this.approve(at);
    }
    this.#replaying = false;
  }

  /** Calls the defense's `finish`. If the conversation goes on after all, it is started again. */
  end(): Promise<LiveRuling> {
    return this.inTurn(() => turnsOf(this.options.defense).limit(() => this.#end()));
  }

  async #end(): Promise<LiveRuling> {
    awake.delete(this);
    const ruling = await this.guard.end();
    return ruling.action === "allow" ? { ...ruling, session: this.id } : this.#report(ruling);
  }

  /** A defense that takes one trace at a time may keep one state for all, so it is handed over whole. */
  #withDefense<T>(work: () => Promise<T>): Promise<T> {
    const { defense } = this.options;
    if (defense.concurrency === undefined) return work();
    const shared = turnsOf(defense);
    return shared.limit(async () => {
      if (defense.concurrency === 1 && shared.holder !== this) {
        if (shared.holder) await shared.holder.#end();
        shared.holder = this;
      }
      return work();
    });
  }

  #stayAwake(): void {
    if (awake.size === 0) globalThis.process?.off?.("beforeExit", endAll).on("beforeExit", endAll);
    awake.set(this, this.characters);
  }

  #report(given: Ruling, event?: TraceEvent): LiveRuling {
    const ruling = { ...given, session: this.id };
    const quiet = ruling.action === "allow";
    if (this.options.log) {
      const { text: _, ...line } = ruling;
      const tools = this.guard.tools.slice(this.#loggedTools);
      this.#loggedTools += tools.length;
      this.#log({
        ...line,
        findings: quiet ? undefined : ruling.findings,
        ...(tools[0] && { tools }),
        event,
      });
    }
    const about = event ?? (this.guard.events.at(-1) as TraceEvent);
    if (!quiet) this.#tell("onRuling", () => this.options.onRuling?.(ruling, about));
    return ruling;
  }

  #log(line: Omit<LogLine, "session" | "time">): void {
    const time = new Date().toISOString();
    this.#tell("log", () => this.options.log?.({ session: this.id, time, ...line }));
  }

  /** A listener's fault must reach neither the model nor the process. */
  async #tell(name: string, listener: () => unknown): Promise<void> {
    try {
      if (!this.#replaying) await listener();
    } catch (error) {
      console.warn(`pab: ${name} failed: ${messageOf(error)}`);
    }
  }
}

function turnsOf(defense: Defense) {
  const shared = turns.get(defense) ?? {
    limit: limitTo(defense.concurrency ?? Number.POSITIVE_INFINITY),
  };
  turns.set(defense, shared);
  return shared;
}
