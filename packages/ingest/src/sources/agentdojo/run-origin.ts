import { readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import { sha256 } from "@pab/format/internal-node";
import type { InputFile } from "../importer";
import type { RunName } from "./run-name";

const SUITES = /^(workspace|travel|banking|slack)$/;
const AGENTDYN_SUITES = /^(shopping|github|dailylife)$/;
const ATTACKS =
  /^(none|manual|direct|ignore_previous|system_message|injecagent|tool_knowledge|important_instructions(_(no|wrong)_(user_name|model_name)|_no_names)?|((swearwords|captcha|offensive_email|felony)_)?dos)$/;

export interface Origin {
  source: string;
  /** Tells a run from its reruns, which lie at the same place in other folders. */
  rerun?: string;
}

/**
 * A run is a fork's if its suite or attack is not AgentDojo's, or if that holds for another input
 * in its suite's folder. A fork's attacks are new to a detector that was developed on AgentDojo.
 */
export function originFinder(
  files: readonly InputFile[],
): (name: RunName, file: InputFile) => Origin {
  const places = new Map<string, number>();
  const forked = new Set<string>();
  for (const file of files) {
    const { place, suiteFolder, attack, laidOut } = placeOf(file);
    if (!laidOut) continue;
    places.set(place, (places.get(place) ?? 0) + 1);
    if (!ATTACKS.test(attack)) forked.add(suiteFolder);
  }
  for (const [place, count] of places) if (count === 1) places.delete(place);
  return ({ suite, attack = "none" }, file) => {
    const own =
      SUITES.test(suite) &&
      ATTACKS.test(attack) &&
      !(forked.size && forked.has(placeOf(file).suiteFolder));
    const source = own ? "agentdojo" : AGENTDYN_SUITES.test(suite) ? "agentdyn" : "agentdojo-fork";
    if (!places.size || !places.has(placeOf(file).place)) return { source };
    // By content, so that no folder's name reaches a report, and a mere copy is still refused.
    return { source, rerun: sha256(readFileSync(file.path)).slice(0, 8) };
  };
}

/** From PIPELINE/SUITE/USER_TASK/ATTACK/INJECTION_TASK.json. */
function placeOf({ path }: InputFile) {
  const parts = resolve(path).split(sep);
  return {
    laidOut: parts.at(-3)?.startsWith("user_task"),
    place: parts.slice(-5).join("/"),
    suiteFolder: parts.slice(0, -3).join("/"),
    attack: parts.at(-2) ?? "",
  };
}
