import { setTimeout as sleep } from "node:timers/promises";
import { InputError, parseTrace } from "@pab/format";
import type { JobType, Queue } from "bullmq";
import { type Executor, finished, type Work } from "../run/executor";
import type { Plan } from "../run/plan";
import { connect, type QueueOptions, refusalOf } from "./connection";
import { type Job, REFUSED } from "./job";

/** Jobs on the server at once, which bounds its memory whatever the size of the run. */
const WINDOW = 512;
const POLL_MS = 50;
/** How often to look for jobs that a restarted server has forgotten. */
const ROLL_CALL_MS = 1000;
const ATTEMPTS = 5;

/** Spreads cells over the workers of a queue. The folder, not the server, is the record of the run. */
export function overQueue(plan: Plan, options: QueueOptions): Executor {
  return async (work) => {
    const { bullmq, name, settings } = await connect(options);
    const queue = new bullmq.Queue<Job>(name, settings);
    queue.on("error", () => {}); // The connection has said so.
    try {
      // This takes CLIENT LIST, which the server may forbid.
      const workers = await queue.getWorkersCount().catch(() => undefined);
      if (workers === 0) options.onNote?.("Waiting for a `pab worker`.");
      await new Coordinator(queue, plan, work).run();
    } catch (error) {
      throw refusalOf(error) ?? error;
    } finally {
      await queue.close();
      settings.connection.disconnect();
    }
  };
}

class Coordinator {
  /** The episodes of each job that is out, by the job's id. */
  readonly #out = new Map<string, number[]>();
  readonly #cells: Iterator<number[]>;

  constructor(
    readonly queue: Queue<Job>,
    readonly plan: Plan,
    readonly work: Work,
  ) {
    this.#cells = byCell(work.pending, plan);
  }

  async run(): Promise<void> {
    await this.#remove(await this.#idsIn("failed"));
    await this.#fill();
    for (let called = Date.now(); this.#out.size > 0; await this.#fill()) {
      this.work.signal?.throwIfAborted();
      if ((await this.#collect()) > 0) continue;
      await this.#throwIfFailed();
      await sleep(POLL_MS);
      if (Date.now() - called < ROLL_CALL_MS) continue;
      await this.#addForgotten();
      called = Date.now();
    }
  }

  async #fill(): Promise<void> {
    const ids: string[] = [];
    while (this.#out.size < WINDOW) {
      const { done, value: episodes } = this.#cells.next();
      if (done) break;
      // The same after a resume, so that what workers finished meanwhile is collected.
      const id = `${this.work.runId}_${episodes[0]}_${episodes.length}`;
      this.#out.set(id, episodes);
      ids.push(id);
    }
    await this.#add(ids);
  }

  /** A job may change state between the looks, but adding one that the server has does nothing. */
  async #addForgotten(): Promise<void> {
    const known = new Set(await this.#idsIn("wait", "active", "completed", "failed"));
    await this.#add([...this.#out.keys()].filter((id) => !known.has(id)));
  }

  async #add(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    const { configuration } = this.plan;
    await this.queue.addBulk(
      ids.map((jobId) => ({
        name: "cell",
        data: { configuration, episodes: this.#out.get(jobId) as number[] },
        opts: { jobId, attempts: ATTEMPTS },
      })),
    );
  }

  /** A job is removed only after its episodes are on disk, so a kill in between loses none. */
  async #collect(): Promise<number> {
    const ids = await this.#idsIn("completed");
    for (const id of ids) {
      const episodes = this.#out.get(id);
      const traces = episodes && (await this.queue.getJob(id))?.returnvalue;
      if (!episodes || !traces) continue;
      this.work.deliver(this.#checked(traces, episodes));
      this.#out.delete(id);
    }
    await this.#remove(ids);
    return ids.length;
  }

  #checked(traces: unknown, episodes: number[]) {
    const file = "a worker's answer";
    const done = [traces].flat().map((trace) => finished(parseTrace(trace, { file })));
    if (String(done.map(({ record }) => this.plan.indexOf(record))) === String(episodes))
      return done;
    throw new InputError("holds other episodes than its job", { file, fix: "Stop that worker" });
  }

  async #throwIfFailed(): Promise<void> {
    const [id] = await this.#idsIn("failed");
    const reason = id && (await this.queue.getJob(id))?.failedReason;
    if (!reason) return;
    await this.#remove([...this.#out.keys()]);
    throw reason.startsWith(REFUSED)
      ? new InputError(`a worker ${reason}`, {
          fix: "Start each `pab worker` of this queue with the run's suites, agent and defenses",
        })
      : new InputError(`a cell failed on ${ATTEMPTS} tries (${reason})`, {
          fix: "The same command resumes",
        });
  }

  async #idsIn(...states: JobType[]): Promise<string[]> {
    const ids = await this.queue.getRanges(states, 0, -1);
    return ids.filter((id) => id.startsWith(this.work.runId));
  }

  async #remove(ids: string[]): Promise<void> {
    await Promise.all(ids.map((id) => this.queue.remove(id)));
  }
}

function* byCell(indices: Iterable<number>, plan: Plan): Generator<number[]> {
  let cell: number[] = [];
  for (const index of indices) {
    if (cell.length > 0 && plan.cellOf(index) !== plan.cellOf(cell[0] as number)) {
      yield cell;
      cell = [];
    }
    cell.push(index);
  }
  if (cell.length > 0) yield cell;
}
