import { existsSync } from "node:fs";
import { join } from "node:path";
import { shippingOrder } from "@pab/score";
import type { Assessor } from "../assess/assessor";
import { isEditedPolicy, writePolicy } from "../live/policy-file";
import { loadDefenses, OFFLINE_DEFENSES } from "../load-defense";
import type { CompareOptions, CompareReport } from "./report";
import { isSameDefense } from "./saved-outcomes";

export async function writeBestPolicy(
  report: CompareReport,
  assessors: Assessor[],
  out: string,
  { onNote }: CompareOptions,
): Promise<void> {
  const usual = join(out, "policy.json");
  const edited = await isEditedPolicy(usual);
  const file = edited ? join(out, "policy.new.json") : usual;
  // Saved outcomes do not say where their defense is, but a built-in one can be found by name.
  const known = [...assessors, ...(await loadDefenses(OFFLINE_DEFENSES))];
  for (const row of shippingOrder(report)) {
    const { spec, defense } = known.find(({ defense }) => isSameDefense(defense, row)) ?? {};
    if (row.threshold === null || !spec || !defense) continue;
    if ((defense.fit && !defense.save) || defense.needs?.includes("rerun")) continue;
    const thresholds = { flag: row.threshold, block: row.block_threshold ?? Number.MAX_VALUE };
    const { split_by } = report.corpus;
    const { seed, max_clean_flag_rate } = report.method;
    const learned = await assessors.find((one) => one.defense === defense)?.learned();
    await writePolicy(file, {
      spec,
      defense,
      thresholds,
      seed,
      max_clean_flag_rate,
      split_by,
      learned,
    });
    if (edited) onNote?.(`${usual} may hold your edits, so it stays as it is.`);
    return onNote?.(`Wrote the thresholds of ${row.name} to ${file}.`);
  }
  const state = existsSync(usual) ? "is still that of an earlier run" : "was not written";
  onNote?.(`${usual} ${state}: no ranked defense of this run can be loaded for unlabelled logs.`);
}
