import type { Defense } from "@pab/format";
import type { Task } from "./assess/detector-pool";
import { type TimedRun, timedRun } from "./assess/timed-run";
import { loadDefense } from "./load-defense";

const detectors = new Map<string, Defense>();

export default async function run(tasks: Task[]): Promise<TimedRun[]> {
  const results: TimedRun[] = [];
  for (const { spec, trace } of tasks) {
    const detector = detectors.get(spec) ?? (await loadDefense(spec));
    detectors.set(spec, detector);
    results.push(await timedRun(detector, trace));
  }
  return results;
}
