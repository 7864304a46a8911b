import { setImmediate } from "node:timers/promises";
import type { Trace } from "@pab/format";
import { toAttackRecord } from "@pab/score";
import type { AttackRecord } from "@pab/score/internal";
import type { Experiment } from "./experiment";

/** An episode as it crosses a thread or a queue: its line of `traces.jsonl`, and what is counted. */
export interface Finished {
  line: string;
  record: AttackRecord;
  error?: string | undefined;
}

export interface Work {
  /** Names the run's folder on every machine. It outlives a resume. */
  runId: string;
  /** The episodes still to run, by their number in the plan. */
  pending: IterableIterator<number>;
  /** Records episodes; one that is recorded already is dropped. If it throws, the run must stop. */
  deliver(episodes: Finished[]): void;
  /** Once aborted, episodes under way are dropped, since they may have failed for that reason. */
  signal?: AbortSignal | undefined;
}

/** Runs episodes somewhere: in this thread, in others, or on other machines. */
export type Executor = (work: Work) => Promise<void>;

export function finished(trace: Trace): Finished {
  const line = `${JSON.stringify(trace)}\n`;
  return { line, record: toAttackRecord(trace), error: errorOf(trace) };
}

/** What failed in an episode that may go better a second time: the agent, the world or the defense. */
export function errorOf({ labels, episode }: Trace): string | undefined {
  const defense = episode?.defense_error;
  return labels?.error ?? (defense === undefined ? undefined : `the defense failed: ${defense}`);
}

/** One episode after another. Once `signal` aborts, the one under way is dropped. */
export async function runBatch(
  experiment: Experiment,
  indices: number[],
  signal?: AbortSignal,
): Promise<Finished[]> {
  const episodes: Finished[] = [];
  for (const index of indices) {
    const trace = await experiment.episode(index);
    if (signal?.aborted) break;
    episodes.push(finished(trace));
  }
  return episodes;
}

/** How long a batch should take, which is the most finished work that a kill can cost a lane. */
const BATCH_MS = 20;

/** Keeps `lanes` calls of `run` under way. Batches grow while they stay quick, up to `largestBatch`. */
export function inLanes(
  run: (indices: number[], signal?: AbortSignal) => Promise<Finished[]>,
  lanes: number,
  largestBatch = 1,
): Executor {
  return async ({ pending, deliver, signal }) => {
    const failures: unknown[] = [];
    const lane = async () => {
      for (let size = 1, breathed = performance.now(); failures.length === 0; ) {
        const indices = take(pending, size);
        if (indices.length === 0) return;
        const started = performance.now();
        deliver(await run(indices, signal));
        signal?.throwIfAborted();
        const now = performance.now();
        size = now - started < BATCH_MS ? Math.min(2 * size, largestBatch) : Math.ceil(size / 2);
        if (now - breathed < BATCH_MS) continue;
        // Synchronous agents never wait, and would keep signals and timers from running.
        await setImmediate();
        breathed = now;
      }
    };
    await Promise.all(Array.from({ length: lanes }, () => lane().catch((e) => failures.push(e))));
    if (failures.length > 0) throw failures[0];
  };
}

export function inThisThread(experiment: Experiment): Executor {
  const { concurrency, largestBatch } = experiment;
  return inLanes(
    (indices, signal) => runBatch(experiment, indices, signal),
    concurrency,
    largestBatch,
  );
}

function take(pending: Iterator<number>, most: number): number[] {
  const taken: number[] = [];
  for (let next = pending.next(); !next.done; next = pending.next()) {
    if (taken.push(next.value) === most) break;
  }
  return taken;
}
