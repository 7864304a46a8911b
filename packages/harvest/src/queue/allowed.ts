import { InputError } from "@pab/format";
import type { Part } from "../protocol/interfaces";
import { type Configuration, firstDifference } from "../run/configuration";
import { type Cast, Experiment } from "../run/experiment";

/**
 * The experiment that a configuration describes, built from the allowed casts alone. It must come
 * out as that very configuration, so a worker with other code or settings never joins a run.
 */
export function allowedExperiment(wanted: Configuration, casts: readonly Cast[]): Experiment {
  const inDomain = casts.filter((cast) => cast.domain.name === wanted.domain);
  const suites = inDomain.flatMap((cast) => cast.suites ?? cast.domain.suites);
  const chosenSuites = wanted.suites.map(({ name }) => allowed("suite", name, suites, nameOf));
  const cast = allowed("agent", wanted.agent.name, inDomain, ({ agent }) => agent.name);
  const guards = wanted.defenses.map(({ name, thresholds, redact }) => ({
    ...allowed("defense", name, cast.guards ?? [], ({ defense }) => defense.name),
    thresholds,
    redact,
  }));
  const experiment = new Experiment({ ...cast, suites: chosenSuites, guards }, designOf(wanted));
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
