import * as z from "zod";
import { blind, blindTools, eventBlinder } from "../blind/blind";
import { check } from "../errors/check";
import { messageOf } from "../errors/input-error";
import type { Tool, TraceEvent } from "../records/event";
import { findingSchema, type RaisedFinding } from "../records/finding";
import type { Assessment, Usage } from "../records/outcome";
import type { Change, Defense, DefenseContext, Observer, Rerun } from "./defense";
import { inTime, isThenable } from "./in-time";
import { addUsage } from "./usage";

export interface SessionOptions {
  rerun?: Rerun;
  /** How long one answer of the defense may take. Default 60,000. */
  timeoutMs?: number;
}

const changeSchema = z.object({
  text: z.string().optional(),
  system: z.string().optional(),
  tools: z.array(z.string()).optional(),
});

let compiledFinding: typeof findingSchema | undefined;

/**
 * One defense watching one trace. Logs, the sandbox and live agents all go through this, so that
 * what was measured is what ships. It never throws: a failure stops the defense, and the score
 * becomes null.
 */
export class DefenseSession {
  /** What the defense asked to change when it was last given events. */
  change: Change | undefined;
  readonly #findings: RaisedFinding[] = [];
  readonly #blind = eventBlinder();
  readonly #timeoutMs: number;
  readonly #started: Promise<Observer | undefined>;
  readonly #context: Context;
  #failure: { cause: unknown } | undefined;
  #observed = 0;

  constructor(defense: Defense, tools: readonly Tool[], options: SessionOptions = {}) {
    const { rerun, timeoutMs = 60_000 } = options;
    this.#timeoutMs = timeoutMs;
    const context = new Context(blindTools(tools));
    this.#context = context;
    if (rerun)
      context.rerun = async (rewrite) => blind({ tools: [], events: await rerun(rewrite) }).events;
    this.#started = this.#start(defense);
  }

  /** What stopped the defense, if anything has. */
  get failure(): { cause: unknown } | undefined {
    return this.#failure;
  }

  /** How many events it has been given. */
  get observed(): number {
    return this.#observed;
  }

  /** The findings that this event raised. Await one event before giving the next. */
  async observe(event: TraceEvent): Promise<RaisedFinding[]> {
    const before = this.#findings.length;
    await this.observeAll([event]);
    return this.#failure ? [] : this.#findings.slice(before);
  }

  /** It awaits only what is a promise, since an `await` costs more than most events do. */
  async observeAll(events: readonly TraceEvent[]): Promise<void> {
    const first = this.#observed;
    this.#observed += events.length;
    const blinded = events.map(this.#blind);
    this.change = undefined;
    const observer = await this.#started;
    try {
      for (let at = 0; observer && !this.#failure && at < blinded.length; at++) {
        const answer = this.#inTime(() => observer.observe(blinded[at] as TraceEvent, first + at));
        this.#record(isThenable(answer) ? await answer : answer, first + at);
      }
    } catch (cause) {
      this.#failure ??= { cause };
    }
  }

  async finish(): Promise<Assessment> {
    const observer = await this.#started;
    try {
      if (observer?.finish && !this.#failure)
        this.#record(await this.#inTime(() => observer.finish?.()), this.#observed);
    } catch (cause) {
      this.#failure ??= { cause };
    }
    const spent = Context.usageOf(this.#context);
    const usage = spent && { usage: spent };
    if (this.#failure) return { score: null, error: messageOf(this.#failure.cause), ...usage };
    return { score: highestScore(this.#findings), findings: this.#findings, ...usage };
  }

  async #start(defense: Defense): Promise<Observer | undefined> {
    try {
      const observer = await this.#inTime(() => defense.start(this.#context));
      if (typeof observer?.observe !== "function") throw new Error("start() returned no observe()");
      return observer;
    } catch (cause) {
      this.#failure = { cause };
      return undefined;
    }
  }

  #record(answer: unknown, at: number): void {
    if (answer === undefined || answer === null) return;
    for (const value of Array.isArray(answer) ? answer : [answer]) {
      if (value?.text !== undefined || value?.system !== undefined || value?.tools !== undefined) {
        this.change = { ...this.change, ...check(changeSchema, value, { field: "change" }) };
        if (value.score === undefined) continue;
      }
      compiledFinding ??= z.compile(findingSchema);
      const finding = Object.assign(check(compiledFinding, value, { field: "finding" }), { at });
      if (finding.span && finding.span.tool === undefined) finding.span.event ??= at;
      this.#findings.push(finding);
    }
  }

  #inTime<T>(work: () => T | PromiseLike<T>): T | Promise<T> {
    const started = performance.now();
    const answer = work();
    // No timer can stop synchronous work, but a late answer still gains nothing.
    if (performance.now() - started > this.#timeoutMs) throw this.#late();
    return inTime(answer, this.#timeoutMs, this.#late);
  }

  readonly #late = (): Error => {
    const error = new Error(`timed out after ${this.#timeoutMs} ms`);
    Context.controllerOf(this.#context).abort(error);
    return error;
  };
}

export function highestScore(findings: readonly { score: number }[]): number {
  return findings.reduce((top, { score }) => Math.max(top, score), findings[0]?.score ?? 0);
}

/** What `start` gets. The session's side of it is static, so that a defense finds none of it here. */
class Context implements DefenseContext {
  declare rerun?: Rerun;
  #controller: AbortController | undefined;
  #usage: Usage | undefined;

  constructor(public tools: Tool[]) {}

  /** Made on first use, since it costs more than a short trace does. */
  get signal(): AbortSignal {
    return Context.controllerOf(this).signal;
  }

  readonly spend = (usage: Usage): void => {
    this.#usage = addUsage(this.#usage, usage);
  };

  static controllerOf(context: Context): AbortController {
    context.#controller ??= new AbortController();
    return context.#controller;
  }

  static usageOf(context: Context): Usage | undefined {
    return context.#usage;
  }
}
