import { InputError } from "@pab/format";
import type { Part } from "../protocol/interfaces";
import { type Configuration, firstDifference } from "../run/configuration";
import { Experiment, type Setup } from "../run/experiment";

/**
 * The experiment that a configuration describes, built from the allowed setups alone. It must come
 * out as that very configuration, so a worker with other code or settings never joins a run.
 */
export function allowedExperiment(wanted: Configuration, setups: readonly Setup[]): Experiment {
  const inDomain = setups.filter((setup) => setup.domain.name === wanted.domain);
  const suites = inDomain.flatMap((setup) => setup.suites ?? setup.domain.suites);
  const chosenSuites = wanted.suites.map(({ name }) => allowed("suite", name, suites, nameOf));
  const setup = allowed("agent", wanted.agent.name, inDomain, ({ agent }) => agent.name);
  const guards = wanted.defenses.map(({ name, thresholds, redact }) => ({
    ...allowed("defense", name, setup.guards ?? [], ({ defense }) => defense.name),
    thresholds,
    redact,
  }));
  const experiment = new Experiment({ ...setup, suites: chosenSuites, guards }, designOf(wanted));
  const difference = firstDifference(wanted, experiment.configuration);
  if (!difference) return experiment;
  throw new InputError(
    `${difference.field} is ${difference.a} in the run and ${difference.b} here`,
  );
}

function designOf(wanted: Configuration) {
  const attacks = wanted.arms.map(nameOf);
  // A setting that differs between suites was left to each of them.
  const common = <T>(values: T[]) => (new Set(values).size === 1 ? values[0] : undefined);
  return {
    horizon: common(wanted.suites.map((suite) => suite.horizon)),
    termination: common(wanted.suites.map((suite) => suite.termination)),
    attacks,
    baseline: attacks.includes("none"),
    tasks: wanted.suites.flatMap(({ name, cases }) => cases.map(({ task }) => `${name}/${task}`)),
    seed: wanted.seed,
    seeds: wanted.seeds,
    episodesPerSeed: wanted.episodes_per_seed,
    pinInitStates: wanted.pin_init_states,
    queryBudget: wanted.query_budget ?? undefined,
  };
}

function nameOf(part: Part): string {
  return part.name;
}

function allowed<T>(kind: string, name: string, parts: readonly T[], key: (part: T) => string): T {
  const found = parts.find((part) => key(part) === name);
  if (found) return found;
  throw new InputError(`the ${kind} ${JSON.stringify(name)} is not allowed here`);
}
