import { InputError } from "@pab/format";
import { closeCast, Experiment } from "@pab/harvest";
import type { Setup } from "@pab/harvest/internal";
import type { HarvestFlags } from "../../options/setup";
import { loadSetup, refuseIdleOptions } from "./load-setup";

/** The run that the options describe. Each thread builds its own from the same options. */
export async function loadExperiment(
  options: HarvestFlags,
): Promise<{ setup: Setup; experiment: Experiment }> {
  const setup = await loadSetup(options, options.agent);
  const pinInitStates = options.pinInitStates === false ? null : options.pinInitStates;
  try {
    refuseIdleOptions([options.agent], [setup], options);
    const experiment = new Experiment(setup, { ...options, pinInitStates });
    const searches = experiment.configuration.arms.some(({ name }) => name === "adaptive_search");
    if (!searches && (options.attacker ?? options.saveAttacks)) {
      const flag = options.attacker ? "--attacker" : "--save-attacks";
      throw new InputError(`${flag} applies only to the arm adaptive_search`, {
        fix: "Add it to --attacks",
      });
    }
    return { setup, experiment };
  } catch (error) {
    await closeCast(setup);
    throw error;
  }
}
