import type { Guard } from "@pab/format";
import type { Episode } from "@pab/format/internal";
import { withoutSecrets } from "./secrets";

/** Ends the defense in an episode's loop, and gives what the episode records of it. */
export async function guardRecord(
  guard: Guard,
  interventions: Episode["interventions"],
): Promise<Partial<Episode>> {
  const { usage, error } = await guard.finish();
  return { interventions, defense_usage: usage, defense_error: error && withoutSecrets(error) };
}
