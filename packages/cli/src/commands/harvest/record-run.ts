import { createReadStream } from "node:fs";
import { join } from "node:path";
import { InputError, parseTrace } from "@pab/format";
import { countRun, type Experiment, harvest } from "@pab/harvest";
import { type McpAgent, type Setup, TRACES_FILE } from "@pab/harvest/internal";
import type { AcceptanceProtocol, AttackReport } from "@pab/score/internal";
import { spendingOf } from "../../models/spending";
import type { HarvestFlags } from "../../options/setup";
import { MCP_SPEC } from "../../options/tool-agents";
import { attackTraces, Episodes } from "../../page/explorer/attack-traces";
import { note } from "../../render/progress";
import { reportDocument } from "../../views/report";
import { writeReportFiles } from "../publish";
import { chooseExecutor } from "./choose-executor";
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
const LEADING_ID = /^\{"format_version":\d+,"id":"([^"\\]*)"/;

/** Parses only the few lines that a page shows. `readline` would also split at a trace's U+2028. */
async function* tracesIn(file: string, ids: ReadonlySet<string>) {
  let rest = "";
  for await (const text of createReadStream(file, { encoding: "utf8", highWaterMark: 2 ** 18 })) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() as string;
    for (const line of lines) {
      const id = LEADING_ID.exec(line)?.[1];
      if (id === undefined ? line.trim() : ids.has(id)) yield parseTrace(JSON.parse(line.trim()));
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
