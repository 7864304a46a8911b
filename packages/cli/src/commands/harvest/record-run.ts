import { createReadStream } from "node:fs";
import { join } from "node:path";
import { InputError, type Trace } from "@pab/format";
import { countRun, type Experiment, harvest, overQueue } from "@pab/harvest";
import {
  type Executor,
  inLanes,
  type McpAgent,
  type Setup,
  TRACES_FILE,
} from "@pab/harvest/internal";
import type { AcceptanceProtocol, AttackReport } from "@pab/score/internal";
import { spendingOf } from "../../models/spending";
import type { HarvestFlags } from "../../options/setup";
import { MCP_SPEC } from "../../options/tool-agents";
import { attackTraces } from "../../page/explorer/attack-traces";
import { Episodes } from "../../page/explorer/episodes";
import { note } from "../../render/progress";
import { reportDocument } from "../../views/report";
import { writeReportFiles } from "../publish";
import { RunNotes } from "./run-notes";

/** Runs the experiment into `--out`, with the command's executor, caps, notes and report files. */
export async function recordRun(
  experiment: Experiment,
  setup: Setup,
  options: HarvestFlags,
  protocol?: AcceptanceProtocol,
): Promise<AttackReport> {
  const out = options.out as string;
  const spending = spendingOf(options);
  if (spending.endpoints.length > 0) {
    const { episodes, recorded } = await countRun(experiment, options);
    spending.admitRun(episodes - recorded);
  }
  const episodes = new Episodes();
  const notes = new RunNotes(spending);
  const signals = [spending.signal, ...(await serveMcp(setup, options))];
  const { report } = await harvest(experiment, {
    out,
    protocol,
    shard: options.shard,
    retryErrors: options.retryErrors,
    executor: chooseExecutor(experiment, options),
    signal: AbortSignal.any(signals),
    commandLine: ["pab", ...process.argv.slice(2)],
    budgets: { max_cost_usd: options.maxCost ?? null, max_tokens: options.maxTokens ?? null },
    onRecord: options.embed > 0 ? (record) => episodes.add(record) : undefined,
    onProgress: notes.onProgress,
    onEpisodeError: notes.onEpisodeError,
    publish(report) {
      const traces = (ids: ReadonlySet<string>) => tracesIn(join(out, TRACES_FILE), ids);
      const pageTraces = () => attackTraces(report, { episodes, traces });
      const document = reportDocument(report);
      return writeReportFiles({ kind: "report", report, document, pageTraces }, out, options);
    },
  }).finally(() => notes.end());
  return report;
}

/** How a run writes a line. One that starts otherwise is parsed to find out. */
const LEADING_ID = /^\{"format_version":\d+,"id":"([^"\\\x80-\xff]*)"/;

/**
 * Decodes and parses only the few lines that a page shows, which the run has just written or
 * checked. Until then a character stands for a byte.
 */
async function* tracesIn(file: string, ids: ReadonlySet<string>) {
  let rest = "";
  for await (const text of createReadStream(file, { encoding: "latin1", highWaterMark: 2 ** 18 })) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() as string;
    for (const line of lines) {
      const id = LEADING_ID.exec(line)?.[1];
      if (id !== undefined && !ids.has(id)) continue;
      const json = Buffer.from(line, "latin1").toString().trim();
      if (json) yield JSON.parse(json) as Trace;
    }
  }
}

/** Starts the server if the agent is an MCP client, and returns the signal of its leaving. */
async function serveMcp(setup: Setup, options: HarvestFlags): Promise<AbortSignal[]> {
  const match = MCP_SPEC.exec(options.agent);
  if (!match) return [];
  if (options.queue)
    throw new InputError("an MCP client cannot work on a queue", { fix: "Use --shard" });
  const agent = setup.agent as McpAgent;
  const { url } = await agent.listen(match[1] === undefined ? undefined : Number(match[1]));
  if (url) note(`Waiting for an MCP client at ${url}`);
  return [agent.signal];
}

const LARGEST_BATCH = 256;

/** Undefined: in this thread. */
function chooseExecutor({ plan }: Experiment, options: HarvestFlags): Executor | undefined {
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
