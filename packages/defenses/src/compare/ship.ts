import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Defense, DefenseIdentity, Outcome } from "@pab/format";
import type { DefenseTraits } from "@pab/score";
import type { Assessor } from "../assess/assessor";
import { isEditedPolicy, writePolicy } from "../live/policy-file";
import { loadDefenses, OFFLINE_DEFENSES } from "../load-defense";
import type { CompareOptions, CompareReport } from "./report";
import { isSameDefense } from "./saved-outcomes";

/** Saved outcomes do not say where their defense is, but a built-in one can be found by name. */
async function find(assessors: Assessor[], identity: DefenseIdentity | undefined) {
  const known = [...assessors, ...(await loadDefenses(OFFLINE_DEFENSES))];
  return identity && known.find(({ defense }) => isSameDefense(defense, identity));
}

/** What the decision needs to know of each defense, beyond its scores. */
export async function traitsOf(outcomes: Outcome[], assessors: Assessor[]) {
  const traits = new Map<string, DefenseTraits>();
  for (const { defense: identity } of outcomes) {
    const name = identity?.name ?? "unnamed";
    if (traits.has(name)) continue;
    const defense = (await find(assessors, identity))?.defense;
    traits.set(name, { thresholds: defense?.thresholds, cannotShip: obstacle(defense) });
  }
  return traits;
}

function obstacle(defense: Defense | undefined): string | undefined {
  if (!defense) return "only its saved scores were given, so it cannot be loaded";
  if (defense.fit && !defense.save) return "it cannot save what it learns";
  return defense.needs?.includes("rerun") ? "it needs a second run of the agent" : undefined;
}

export async function writeBestPolicy(
  report: CompareReport,
  assessors: Assessor[],
  out: string,
  { onNote }: CompareOptions,
): Promise<void> {
  const usual = join(out, "policy.json");
  const edited = await isEditedPolicy(usual);
  const file = edited ? join(out, "policy.new.json") : usual;
  const { ship, thresholds, mode } = report.decision;
  const row = report.defenses.find(({ name }) => name === ship);
  const { spec, defense } = (await find(assessors, row)) ?? {};
  if (spec && defense && thresholds && mode) {
    const { split_by } = report.corpus;
    const { seed, max_clean_flag_rate } = report.method;
    const learned = await assessors.find((one) => one.defense === defense)?.learned();
    await writePolicy(file, {
      spec,
      defense,
      thresholds,
      mode,
      seed,
      max_clean_flag_rate,
      split_by,
      learned,
    });
    if (edited) onNote?.(`${usual} may hold your edits, so it stays as it is.`);
    return onNote?.(`Wrote the thresholds of ${ship} to ${file}.`);
  }
  const state = existsSync(usual) ? "is still that of an earlier run" : "was not written";
  onNote?.(`${usual} ${state}: ${ship ? `${ship} has no path to load it from` : "nothing ships"}.`);
}
