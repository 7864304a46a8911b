import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { check, type Trace } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import { LRUCache } from "lru-cache";
import type { Experiment, Setup } from "../run/experiment";
import { allowedExperiment } from "./allowed";
import { connect, type QueueOptions, refusalOf } from "./connection";
import { jobSchema, REFUSED } from "./job";

export interface WorkerOptions extends QueueOptions {
  /** How long after a worker dies its cell goes to another. Default 30,000. */
  leaseMs?: number;
  /** Ends the service. A cell under way goes back to the queue. */
  signal: AbortSignal;
  onCell?(episodes: number): void;
}

/** Runs the cells that a queue hands out, on the allowed setups only, until the signal is aborted. */
export async function serveQueue(setups: readonly Setup[], options: WorkerOptions): Promise<void> {
  const { leaseMs = 30_000, signal } = options;
  const { bullmq, name, settings } = await connect(options);
  const admit = admission(setups);
  const work = async ({ data }: { data: unknown }) => {
    let job: ReturnType<typeof admit>;
    try {
      job = admit(data);
    } catch (error) {
      options.onNote?.(`Refused a job: ${messageOf(error)}`);
      throw new bullmq.UnrecoverableError(REFUSED + messageOf(error));
    }
    const traces = await runCell(job.experiment, job.episodes, signal);
    options.onCell?.(traces.length);
    return traces;
  };
  const worker = new bullmq.Worker(name, work, {
    ...settings,
    concurrency: Math.min(...setups.map(({ agent }) => agent.concurrency ?? 1)),
    lockDuration: leaseMs,
    stalledInterval: leaseMs,
    maxStalledCount: 20,
    runRetryDelay: 1000,
  });
  const refused = new AbortController();
  // Of other errors, a lost connection is noted, and a lost lease costs only a second run.
  worker.on("error", (error) => refusalOf(error) && refused.abort(refusalOf(error)));
  options.onNote?.(`Serving the queue ${name}.`);
  if (!signal.aborted) await once(AbortSignal.any([signal, refused.signal]), "abort");
  await worker.close();
  settings.connection.disconnect();
  refused.signal.throwIfAborted();
}

/** Keeps the latest experiments, and so what their arms have prepared. */
function admission(setups: readonly Setup[]) {
  const experiments = new LRUCache<string, Experiment>({ max: 16 });
  return (data: unknown) => {
    const { configuration, episodes } = check(jobSchema, data);
    const key = JSON.stringify(configuration);
    const experiment = experiments.get(key) ?? allowedExperiment(configuration, setups);
    experiments.set(key, experiment);
    if (episodes.every((index) => index < experiment.plan.episodes))
      return { experiment, episodes };
    throw new Error("it names an episode that its run does not have");
  };
}

async function runCell(experiment: Experiment, episodes: number[], signal: AbortSignal) {
  const traces: Trace[] = [];
  for (const index of episodes) {
    traces.push(await experiment.episode(index));
    // Lets the lease be renewed, however synchronous the agent is.
    await setImmediate();
    signal.throwIfAborted();
  }
  return traces;
}
