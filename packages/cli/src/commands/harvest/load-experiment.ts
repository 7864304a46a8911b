import { InputError } from "@pab/format";
import { closeCast, Experiment } from "@pab/harvest";
import type { Cast } from "@pab/harvest/internal";
import type { HarvestFlags } from "../../options/setup";
import { refuseIdleOptions } from "./idle-options";
import { loadCast } from "./load-cast";

/** The run that the options describe. Each thread builds its own from the same options. */
export async function loadExperiment(
  options: HarvestFlags,
): Promise<{ cast: Cast; experiment: Experiment }> {
  const cast = await loadCast(options, options.agent);
  const pinInitStates = options.pinInitStates === false ? null : options.pinInitStates;
  try {
    refuseIdleOptions([options.agent], [cast], options);
    const experiment = new Experiment(cast, { ...options, pinInitStates });
    const searches = experiment.configuration.arms.some(({ name }) => name === "adaptive_search");
    if (!searches && (options.attacker ?? options.saveAttacks)) {
      const flag = options.attacker ? "--attacker" : "--save-attacks";
      throw new InputError(`${flag} applies only to the arm adaptive_search`, {
        fix: "Add it to --attacks",
      });
    }
    return { cast, experiment };
  } catch (error) {
    await closeCast(cast);
    throw error;
  }
}
