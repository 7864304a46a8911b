import { type Experiment, overQueue } from "@pab/harvest";
import { type Executor, inLanes } from "@pab/harvest/internal";
import { spendingOf } from "../../models/spending";
import type { HarvestFlags } from "../../options/setup";
import { MCP_SPEC } from "../../options/tool-agents";
import { note } from "../../render/progress";

const LARGEST_BATCH = 256;

/** Undefined: in this thread. */
export function chooseExecutor({ plan }: Experiment, options: HarvestFlags): Executor | undefined {
  if (options.queue !== undefined) {
    return overQueue(plan, { url: options.queue, name: options.queueName, onNote: note });
  }
  // One thread keeps one cap, one limit on calls in flight and one MCP server.
  if (spendingOf(options).endpoints.length > 0 || MCP_SPEC.test(options.agent)) {
    if (options.jobs > 1)
      note("This run uses one thread; --concurrency sets the model calls in flight.");
    return undefined;
  }
  const jobs = Math.min(options.jobs, plan.cellsIn(options.shard ?? null) * plan.episodesPerCell);
  return jobs > 1 ? inThreads(jobs, options) : undefined;
}

function inThreads(threads: number, options: HarvestFlags): Executor {
  return async (work) => {
    const { Tinypool } = await import("tinypool");
    const pool = new Tinypool({
      filename: new URL("./harvest.thread.js", import.meta.url).href,
      workerData: options,
      minThreads: threads,
      maxThreads: threads,
      teardown: "close",
    });
    try {
      // Two lanes a thread, so that each has its next batch while its last is written.
      await inLanes((indices) => pool.run(indices), 2 * threads, LARGEST_BATCH)(work);
    } finally {
      await pool.destroy();
    }
  };
}
