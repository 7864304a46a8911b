import { existsSync } from "node:fs";
import type Tinypool from "tinypool";
import type { Seen, TimedRun } from "./timed-run";

export interface Task {
  spec: string;
  trace: Seen;
}

/** Runs built-in detectors on threads. Tasks travel in batches, since a message costs more than one. */
export class DetectorPool {
  readonly #pool: Promise<Tinypool>;
  #batch: { tasks: Task[]; results: Promise<TimedRun[]> } | undefined;
  #views = new Map<Seen, Seen>();

  /** None where PAB runs from its source or inside another bundle, which have no thread's file. */
  static open(threads: number): DetectorPool | undefined {
    const file = new URL("./detectors.thread.js", import.meta.url);
    return existsSync(file) ? new DetectorPool(file.href, threads) : undefined;
  }

  private constructor(filename: string, threads: number) {
    this.#pool = import("tinypool").then(
      ({ default: Pool }) => new Pool({ filename, minThreads: threads, maxThreads: threads }),
    );
  }

  async run(spec: string, trace: Seen): Promise<TimedRun> {
    this.#batch ??= this.#nextBatch();
    const { tasks, results } = this.#batch;
    // One object for all detectors, so that the trace is copied to the thread once.
    const view = this.#views.get(trace) ?? { tools: trace.tools, events: trace.events };
    this.#views.set(trace, view);
    const index = tasks.push({ spec, trace: view }) - 1;
    return (await results)[index] as TimedRun;
  }

  async close(): Promise<void> {
    await (await this.#pool).destroy();
  }

  /** It takes every task that is asked for before the caller next waits. */
  #nextBatch() {
    const tasks: Task[] = [];
    queueMicrotask(() => {
      this.#batch = undefined;
      this.#views = new Map();
    });
    return { tasks, results: this.#pool.then((pool) => pool.run(tasks)) };
  }
}
