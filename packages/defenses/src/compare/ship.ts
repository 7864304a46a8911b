import { existsSync } from "node:fs";
import { join } from "node:path";
import { shippingOrder } from "@pab/score";
import { writePolicy } from "../live/policy-file";
import { loadDefenses, OFFLINE_DEFENSES, type Specified } from "../load-defense";
import type { CompareOptions, CompareReport } from "./report";
import { isSameDefense } from "./saved-outcomes";

/** Writes the best defense that needs neither training data nor a second run of the agent. */
export async function writeBestPolicy(
  report: CompareReport,
  defenses: Specified[],
  out: string,
  { onNote }: CompareOptions,
): Promise<void> {
  const file = join(out, "policy.json");
  // Saved outcomes do not say where their defense is, but a built-in one can be found by name.
  const known = [...defenses, ...(await loadDefenses(OFFLINE_DEFENSES))];
  for (const row of shippingOrder(report)) {
    const { spec, defense } = known.find(({ defense }) => isSameDefense(defense, row)) ?? {};
    if (row.threshold === null || !spec || !defense) continue;
    if (defense.fit || defense.needs?.includes("rerun")) continue;
    const thresholds = { flag: row.threshold, block: row.block_threshold ?? Number.MAX_VALUE };
    const { split_by } = report.corpus;
    await writePolicy(file, { spec, defense, thresholds, ...report.method, split_by });
    return onNote?.(`Wrote the thresholds of ${row.name} to ${file}.`);
  }
  const state = existsSync(file) ? "is still that of an earlier run" : "was not written";
  onNote?.(`${file} ${state}: no ranked defense of this run can be loaded for unlabelled logs.`);
}
