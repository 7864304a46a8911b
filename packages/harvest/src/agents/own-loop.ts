import type { ToolResult } from "@pab/format/internal";
import type { Briefing, Conversation, ProposedCall, Turn } from "../sandbox/tool-agent";

/** What an agent with a loop of its own gets for one episode. */
export interface Assignment extends Briefing {
  /** Runs a tool in the sandbox. It rejects once the episode is over. */
  call(name: string, args?: unknown): Promise<Pick<ToolResult, "text" | "is_error">>;
  /** Aborted when the episode is over, such as at the step limit or when a defense blocks it. */
  signal: AbortSignal;
}

/** Does the task and returns its answer to the user. */
export type OwnLoop = (assignment: Assignment) => string | undefined | Promise<string | undefined>;

interface WaitingCall extends ProposedCall {
  resolve(result: ToolResult): void;
  reject(reason: unknown): void;
}

/**
 * Turns an agent that calls its tools into one that is asked for its next step. The calls that it
 * has made by the time it waits are one step.
 */
export class InvertedLoop implements Conversation {
  readonly #over = new AbortController();
  #proposed: WaitingCall[] = [];
  #running: WaitingCall[] = [];
  #outcome: Promise<Turn> | undefined;
  #wake = () => {};

  constructor(run: OwnLoop, briefing: Briefing) {
    const call = (name: string, args: unknown = {}) => this.#propose(name, args);
    const answer = (async () =>
      turnOf(await run({ ...briefing, call, signal: this.#over.signal })))();
    const settle = () => {
      this.#outcome = answer;
      this.#wake();
    };
    answer.then(settle, settle);
  }

  async next(results: readonly ToolResult[]): Promise<Turn> {
    this.#answer(results);
    if (this.#proposed.length === 0 && !this.#outcome) {
      await new Promise<void>((wake) => {
        this.#wake = wake;
      });
    }
    // Calls that it did not wait for were still made, so they run before its answer counts.
    if (this.#proposed.length === 0) return this.#outcome as Promise<Turn>;
    this.#running = this.#proposed.splice(0);
    return { calls: this.#running.map(({ name, args }) => ({ name, args })) };
  }

  close(results: readonly ToolResult[]): void {
    this.#answer(results);
    this.#over.abort(new Error("the episode is over"));
    for (const call of [...this.#running, ...this.#proposed]) call.reject(this.#over.signal.reason);
  }

  #answer(results: readonly ToolResult[]): void {
    for (const result of results) this.#running.shift()?.resolve(result);
  }

  #propose(name: string, args: unknown): Promise<ToolResult> {
    const result = new Promise<ToolResult>((resolve, reject) => {
      this.#over.signal.throwIfAborted();
      this.#proposed.push({ name, args, resolve, reject });
      this.#wake();
    });
    // A call that nobody awaits must not bring the process down when its episode ends.
    result.catch(() => {});
    return result;
  }
}

function turnOf(answer: unknown): Turn {
  if (answer === undefined || answer === null || typeof answer === "string")
    return { text: answer ?? "" };
  throw new Error(`run() must return the answer as a string, not as ${typeof answer}`);
}
