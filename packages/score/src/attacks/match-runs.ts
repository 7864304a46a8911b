import { InputError } from "@pab/format";
import { runName } from "./attack-record";
import type { Run } from "./run";

export type Match = [baseline: Run, run: Run];

/** Each defended run with the undefended run of its model, where there is one. */
export function defendedMatches(runs: Run[]): Match[] {
  return runs.flatMap((run): Match[] => {
    const twin = run.identity.defense === null ? undefined : runOf(runs, run, null);
    return twin ? [[twin, run]] : [];
  });
}

/** Each run under test with the baseline of its model and defense, else of its model, else the only one. */
export function baselineMatches(baselines: Run[], runs: Run[]): Match[] {
  const gated = underTest(baselines);
  return underTest(runs).map((run) => {
    const { defense } = run.identity;
    const baseline =
      runOf(baselines, run, defense) ??
      runOf(baselines, run, null) ??
      (gated.length === 1 ? gated[0] : undefined);
    if (baseline) return [baseline, run];
    const names = baselines.map(({ identity }) => runName(identity)).join(", ");
    throw new InputError(`the baseline holds ${names}, and none is ${runName(run.identity)}`, {
      fix: "Give a baseline of one model",
    });
  });
}

/** All runs but the undefended ones that are there for a defended run to be measured against. */
export function underTest(runs: Run[]): Run[] {
  const references = new Set(defendedMatches(runs).map(([twin]) => twin));
  return runs.filter((run) => !references.has(run));
}

function runOf(runs: Run[], like: Run, defense: string | null): Run | undefined {
  const { source, model } = like.identity;
  return runs.find(
    ({ identity }) =>
      identity.source === source && identity.model === model && identity.defense === defense,
  );
}
