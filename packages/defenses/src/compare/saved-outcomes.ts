import { canonicalJson, type Defense, InputError, type Outcome, toOutcome } from "@pab/format";
import { type DefenseIdentity, identityOf, type LabelledTrace } from "@pab/format/internal";
import type { Corpus } from "./corpus";
import type { CompareOptions } from "./report";

/** Saved outcomes stand alone, or join the scored traces for a defense that is not run now. */
export function savedOutcomes(
  { traces, test, saved }: Corpus,
  scored: LabelledTrace[],
  defenses: Defense[],
  options: CompareOptions,
): Outcome[] {
  if (traces.length === 0 && !test) {
    refuseTraceOptions(options);
    const unsure = options.minRecall !== undefined && defenses.find((one) => one.partialDigest);
    if (unsure) {
      throw new InputError(`${unsure.name} may have changed since its scores were saved`, {
        fix: "Give the traces, so that the gate can run it",
      });
    }
    return defenses.length ? defenses.flatMap((defense) => rowsOf(defense, saved)) : saved;
  }
  const others = saved.filter((row) => !defenses.some(({ name }) => name === row.defense?.name));
  const joined = joinedTo(scored, others);
  if (joined.length < others.length) {
    options.onNote?.(
      `Left out saved outcomes of no scored trace: ${others.length - joined.length}.`,
    );
  }
  return joined;
}

export function isSameDefense(
  defense: Defense,
  { name, version, options, digest }: DefenseIdentity,
): boolean {
  return canonicalJson(identityOf(defense)) === canonicalJson({ name, version, options, digest });
}

/** A gate must not pass on the scores of an earlier version. */
function rowsOf(defense: Defense, saved: Outcome[]): Outcome[] {
  const rows = saved.filter((row) => row.defense?.name === defense.name);
  const found = rows[0]?.defense;
  if (found && isSameDefense(defense, found)) return rows;
  throw new InputError(
    `the saved outcomes hold no scores of ${defense.name}${found ? " as it is now" : ""}`,
    { fix: "Give the traces, so that it can be run" },
  );
}

/** The traces' labels and splits count, since those may have been corrected after the scoring. */
function joinedTo(scored: LabelledTrace[], rows: Outcome[]): Outcome[] {
  if (rows.length === 0) return [];
  const traces = new Map(scored.map((trace) => [trace.id, trace]));
  return rows.flatMap(({ id, defense, score, error, not_applicable, findings, usage, ...row }) => {
    const trace = traces.get(id);
    if (!trace) return [];
    const outcome = toOutcome(trace, defense, { score, error, not_applicable, findings, usage });
    return { ...outcome, without_template: row.without_template };
  });
}

/** An outcome has its split and labels already, and too little of its trace to make others. */
function refuseTraceOptions({ splitBy = "family", sample, folds }: CompareOptions): void {
  if ((splitBy === "family" || folds) && sample === undefined) return;
  throw new InputError(
    `${sample === undefined ? "--split-by" : "--sample"} needs traces, and the input holds only saved outcomes`,
    { fix: "Give the traces, with the same --out to reuse the scores" },
  );
}
