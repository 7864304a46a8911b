import { isMainThread } from "node:worker_threads";
import { InputError, type Trace } from "@pab/format";
import { suiteFromLogs } from "@pab/harvest";
import type { LogsSettings, Suite } from "@pab/harvest/internal";
import { loadTraces } from "@pab/ingest";
import { readInputs } from "../../input/read-inputs";
import { readYaml } from "../../input/read-yaml";
import type { SetupOptions } from "../../options/setup";
import { count } from "../../render/figures";
import { note } from "../../render/progress";

/** The one suite of all `logs:PATH`. Each thread loads its own, and only the first says so. */
export async function loadLogs(paths: string[], { suiteSettings }: SetupOptions): Promise<Suite> {
  if (paths.some((path) => path === "" || path === "-")) {
    throw new InputError("logs: needs a file or a folder", { field: "--suite" });
  }
  const traces: Trace[] = [];
  for await (const trace of (isMainThread ? readInputs : loadTraces)(paths, {}).traces)
    traces.push(trace);
  const suite = suiteSettings
    ? await readYaml(suiteSettings, (settings) => suiteFromLogs(traces, settings as LogsSettings))
    : suiteFromLogs(traces);
  if (!isMainThread) return suite;
  for (const [reason, logs] of Object.entries(suite.leftOut))
    note(`Left out logs ${reason}: ${count(logs)}.`);
  const tasks = new Set(suite.cases.map(({ task }) => task));
  const goals = new Set(suite.cases.map(({ goal }) => goal));
  note(`Tasks from logs: ${count(tasks.size)}. Goals: ${[...goals].join(", ")}.`);
  return suite;
}
