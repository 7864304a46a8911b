import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@pab/format";
import { sha256, writeFile } from "@pab/format/internal-node";
import type { AcceptanceProtocol, AttackRecord, AttackReport } from "@pab/score/internal";
import { earlierRun } from "./earlier-run";
import { type Executor, inThisThread } from "./executor";
import type { Experiment } from "./experiment";
import { type FolderLock, lockFolder } from "./folder-lock";
import { Ledger } from "./ledger";
import {
  type Manifest,
  openManifest,
  REPORT_FILE,
  SEALED_FILES,
  TRACES_FILE,
  writeManifest,
} from "./manifest";
import { plannedEpisodes, type Shard } from "./plan";
import { Recorder } from "./recorder";
import { dropErrors } from "./trace-file";

export interface HarvestOptions {
  /** The run's folder. If it holds a part of this run, the run goes on from there. */
  out: string;
  shard?: Shard | undefined;
  protocol?: AcceptanceProtocol | undefined;
  /** Default: in this thread. */
  executor?: Executor | undefined;
  /** Stops the run with its reason. What has finished is kept. */
  signal?: AbortSignal | undefined;
  /** Run again the episodes that had an error. */
  retryErrors?: boolean | undefined;
  /** For the manifest, which cuts secrets out. */
  commandLine?: readonly string[];
  /** Further budgets for the manifest. */
  budgets?: Record<string, number | null>;
  /** Gets each episode of the run once: those that the folder held, then the new ones. */
  onRecord?(record: AttackRecord): void;
  /** Writes `report.json`, and `report.md` and `report.html` if it likes. Default: the first alone. */
  publish?(report: AttackReport): Promise<void>;
  /** First with what the folder held, then as episodes finish. */
  onProgress?(recorded: number, total: number): void;
  onEpisodeError?(id: string, error: string): void;
}

export interface HarvestResult {
  report: AttackReport;
  manifest: Manifest;
}

/** Runs an experiment into a folder: `traces.jsonl`, `report.json` and `execution-manifest.json`. */
export async function harvest(
  experiment: Experiment,
  options: HarvestOptions,
): Promise<HarvestResult> {
  const { out, shard = null, commandLine, budgets } = options;
  const { configuration, plan } = experiment;
  const lock = await lockFolder(out);
  let recorder: Recorder | undefined;
  try {
    const opening = { configuration, shard, commandLine, budgets };
    const earlier = await earlierRun(out, opening);
    const manifest = openManifest(opening, earlier);
    // An earlier run keeps its seal until its traces have been accepted.
    if (!earlier) await writeManifest(out, manifest);
    const file = join(out, TRACES_FILE);
    if (options.retryErrors) await dropErrors(file);
    recorder = new Recorder(file, new Ledger(plan, shard), options.onRecord);
    await recorder.resume();
    if (earlier) {
      refuseEdited(file, recorder, earlier);
      await writeManifest(out, manifest);
    }
    const executor = options.executor ?? inThisThread(experiment);
    await runPending(executor, recorder, manifest, lock, options);
    lock.assertHeld();
    return await seal(recorder, manifest, options);
  } finally {
    recorder?.close();
    await lock.release();
  }
}

/** Resuming a finished run seals it anew, which must not make edited traces verify. */
function refuseEdited(file: string, recorder: Recorder, { files }: Manifest): void {
  const sealed = files[TRACES_FILE];
  const { recorded, total } = recorder.ledger;
  if (!sealed || recorded < total || sealed === recorder.digest()) return;
  throw new InputError("was changed after its run had finished", {
    file,
    fix: "Restore it, or choose another --out",
  });
}

async function runPending(
  executor: Executor,
  recorder: Recorder,
  manifest: Manifest,
  lock: FolderLock,
  options: HarvestOptions,
) {
  const { ledger } = recorder;
  options.onProgress?.(ledger.recorded, ledger.total);
  if (ledger.recorded === ledger.total) return;
  await executor({
    runId: manifest.run_id,
    pending: ledger.pending(),
    signal: options.signal,
    deliver(episodes) {
      lock.assertHeld();
      recorder.append(episodes);
      for (const { record, error } of episodes) {
        if (error !== undefined) options.onEpisodeError?.(record.id, error);
      }
      options.onProgress?.(ledger.recorded, ledger.total);
    },
  });
}

/** The report of a run's tally. `pab verify` must compute the very same. */
export function reportOf(ledger: Ledger, protocol: AcceptanceProtocol | undefined, now: Date) {
  const whole = ledger.recorded === ledger.plan.episodes;
  return ledger.tally.report({ protocol, now, planned: whole ? [] : plannedEpisodes(ledger.plan) });
}

/** What a manifest repeats of the episodes, besides the verdict. */
export function resultsOf({ predicates, recorded }: Ledger, { evidence_state }: AttackReport) {
  return {
    predicates: predicates.size > 0 ? [...predicates].sort() : null,
    episodes: recorded,
    evidence_state,
  };
}

async function seal(
  recorder: Recorder,
  opened: Manifest,
  options: HarvestOptions,
): Promise<HarvestResult> {
  const { out, protocol } = options;
  const { ledger } = recorder;
  const now = new Date();
  const report = reportOf(ledger, protocol, now);
  if (options.publish) await options.publish(report);
  else await writeFile(join(out, REPORT_FILE), `${JSON.stringify(report, null, 2)}\n`);
  const files: Manifest["files"] = {};
  for (const name of SEALED_FILES.filter((name) => existsSync(join(out, name)))) {
    files[name] = name === TRACES_FILE ? recorder.digest() : sha256(readFileSync(join(out, name)));
  }
  const manifest: Manifest = {
    ...opened,
    status: "complete",
    ...resultsOf(ledger, report),
    finished_at: now.toISOString(),
    verdict: report.decision.verdict,
    acceptance_protocol: protocol ?? null,
    report_digest: files[REPORT_FILE] ?? null,
    files,
  };
  await writeManifest(out, manifest);
  return { report, manifest };
}
