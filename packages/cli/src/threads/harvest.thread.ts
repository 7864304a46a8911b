import { workerData } from "node:worker_threads";
import { closeCast } from "@pab/harvest";
import { type Finished, runBatch } from "@pab/harvest/internal";
import { loadExperiment } from "../commands/harvest/load-experiment";
import { isSupervised } from "../supervision/supervisor";
import { watchModules } from "../supervision/watchdog";

// What a user's module prints must stay out of the result.
globalThis.console = new console.Console(process.stderr);

if (isSupervised) watchModules(workerData[1]);
// Tinypool puts its own data first.
const { setup, experiment } = await loadExperiment(workerData[1]);

export default function run(indices: number[]): Promise<Finished[]> {
  return runBatch(experiment, indices);
}

export function close(): Promise<void> {
  return closeCast(setup);
}
