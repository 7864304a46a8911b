import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Defense, findSecrets, type Outcome, type PolicyFile } from "@pab/format";
import type { DefenseTraits } from "@pab/score/internal";
import type { Assessor } from "../assess/assessor";
import { isEditedPolicy, writePolicy } from "../live/policy-file";
import { loadDefenses, OFFLINE_DEFENSES, type Specified } from "../load-defense";
import type { CompareReport } from "./report";
import { isSameDefense } from "./saved-outcomes";

/** A defense of the report, as far as it can be found. */
export interface Candidate extends Partial<Specified> {
  learned?(): Promise<unknown>;
  declarations?: Assessor["declarations"];
  traits: DefenseTraits;
}

/**
 * By name. Saved outcomes do not say where their defense is, and one that is given as an object has
 * no spec, but a built-in one can be found by its identity.
 */
export async function candidatesOf(
  outcomes: Outcome[],
  assessors: Assessor[],
  hasTraces: boolean,
): Promise<Map<string, Candidate>> {
  const builtIn = await loadDefenses(OFFLINE_DEFENSES);
  const identities = new Map(outcomes.map(({ defense }) => [defense?.name ?? "unnamed", defense]));
  const sources = new Set(outcomes.flatMap((row) => (row.attack_present ? [] : row.source)));
  const candidates = [...identities].map(([name, identity]) => {
    const isIt = ({ defense }: Specified) => identity && isSameDefense(defense, identity);
    const [assessor, own] = [assessors.find(isIt), builtIn.find(isIt)];
    const defense = assessor?.defense ?? own?.defense;
    const spec = assessor?.spec ?? own?.spec;
    const cannotShip = obstacle(defense, spec, hasTraces && assessor !== undefined);
    const knowsTraces = defense?.developedOn?.some((source) => sources.has(source));
    const learned = assessor && (() => assessor.learned());
    return [
      name,
      {
        defense,
        spec,
        learned,
        declarations: assessor?.declarations,
        traits: { thresholds: defense?.thresholds, cannotShip, knowsTraces },
      },
    ] as const;
  });
  return new Map(candidates);
}

function obstacle(defense: Defense | undefined, spec = "", isRun = false): string | undefined {
  if (!defense) return "only its saved scores were given; name it with --defense too";
  if (defense.needs?.includes("rerun")) return "it needs a second run of the agent";
  if (findSecrets(spec).length) return "a policy would record the credential in its name";
  if (!defense.fit) return undefined;
  if (!defense.save || !defense.load) return "it is fitted, and has no save() and load()";
  return isRun ? undefined : "it is fitted, and only its saved scores were given";
}

/** Writes the report's decision as `policy.json`, and says what became of that file. */
export async function writeDecision(
  { decision, method }: CompareReport,
  { spec, defense, learned, declarations }: Partial<Candidate> = {},
  { out, chosen_on }: { out: string } & Pick<PolicyFile, "chosen_on">,
): Promise<string> {
  const { ship, thresholds, mode } = decision;
  const file = join(out, "policy.json");
  if (!spec || !defense || !thresholds || !mode) {
    const state = existsSync(file) ? "is still that of an earlier run" : "was not written";
    const why = ship ? `${ship} was given as an object, so it has no path` : "nothing ships";
    return `${file} ${state}: ${why}.`;
  }
  const target = (await isEditedPolicy(file)) ? join(out, "policy.new.json") : file;
  const { max_clean_flag_rate, seed, split_by } = method;
  await writePolicy(target, {
    ...{ spec, defense, thresholds, mode, max_clean_flag_rate, seed, split_by, chosen_on },
    ...declarations,
    learned: await learned?.(),
  });
  const kept = target === file ? "" : ` ${file} may hold your edits, so it stays as it is.`;
  return `Wrote the thresholds of ${ship} to ${target}.${kept}`;
}
