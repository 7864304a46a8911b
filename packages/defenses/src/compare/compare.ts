import type { LabelledTrace, Outcome, Trace } from "@pab/format";
import { templateCutter } from "@pab/ingest";
import { gateDefenses, rankDefenses } from "@pab/score";
import { Assessor } from "../assess/assessor";
import {
  asPrinted,
  type DefenseInput,
  type Scoring,
  type Source,
  withScoring,
} from "../assess/scoring";
import { type DryRun, Workload } from "../assess/workload";
import { loadDefenses, OFFLINE_DEFENSES, type Specified } from "../load-defense";
import { checkAdaptive, underAttack } from "./adaptive";
import { inputCaveats } from "./caveats";
import { type Corpus, readCorpus, selectTraces } from "./corpus";
import type { CompareOptions, CompareReport } from "./report";
import { savedOutcomes } from "./saved-outcomes";
import { scoreTraces, type Work } from "./score-traces";
import { secondStages } from "./second-stages";
import { traitsOf, writeBestPolicy } from "./ship";

/**
 * Ranks defenses on labelled traces, and returns what `pab compare --json` prints. Saved outcomes
 * may stand among the traces. With no defense and no policy, it compares the offline detectors.
 * With `out`, it keeps the scores and writes `policy.json` there.
 *
 * @example
 * const report = await compare(loadTraces(["runs"]).traces, ["combined", "./my-guard.ts"]);
 */
export function compare(
  traces: Source<Trace | Outcome>,
  defenses: readonly DefenseInput[],
  options: CompareOptions & { dryRun: true },
): Promise<DryRun>;
export function compare(
  traces: Source<Trace | Outcome>,
  defenses?: readonly DefenseInput[],
  options?: CompareOptions,
): Promise<CompareReport>;
export function compare(
  traces: Source<Trace | Outcome>,
  defenses: readonly DefenseInput[] = [],
  options: CompareOptions = {},
): Promise<CompareReport | DryRun> {
  // A gate exists to measure a defense that has changed, so a change is only noted.
  const onChanged = (change: string) => options.onNote?.(`Note: ${change}.`);
  return withScoring(defenses, { ...options, onChanged }, async (scoring) =>
    asPrinted(await run(traces, scoring, options)),
  );
}

async function run(
  records: Source<Trace | Outcome>,
  { policy, kept, ...scoring }: Scoring,
  given: CompareOptions,
): Promise<CompareReport | DryRun> {
  const options = {
    ...given,
    seed: given.seed ?? policy?.seed ?? 0,
    splitBy: given.splitBy ?? policy?.split_by ?? "family",
    threshold: given.threshold ?? policy?.thresholds.flag,
    maxCleanFlagRate: policy?.max_clean_flag_rate ?? given.maxCleanFlagRate,
  };
  checkAdaptive(options);
  const corpus = await readCorpus(records, options);
  const specified = scoring.defenses.length ? scoring.defenses : await defaultsFor(corpus, options);
  const defenses = specified.map(({ defense }) => defense);
  const needsTrain = defenses.some((defense) => defense.fit);
  const { counts, train, scored } = selectTraces(corpus, { ...options, needsTrain });
  const saved = savedOutcomes(corpus, scored, defenses, given);
  const assessors = specified.map(
    ({ defense, spec }) =>
      new Assessor(defense, {
        ...options,
        spec,
        kept,
        train,
        gate: options.minRecall !== undefined,
      }),
  );
  const isRated = (trace: LabelledTrace) =>
    trace.meta.split === "test" || options.folds !== undefined;
  const cutter = templateCutter(corpus.traces);
  const work: Work = {
    ...options,
    isRated,
    cut: (trace) => (isRated(trace) ? cutter(trace) : undefined),
  };
  if (options.dryRun) return dryRun(scored, assessors, work);

  const outcomes = (await scoreTraces(scored, assessors, work)).concat(saved);
  const traits = await traitsOf(outcomes, assessors);
  const ranking = rankDefenses(outcomes, { ...options, defenses: traits });
  const { minRecall } = options;
  const report: CompareReport = {
    corpus: counts,
    ...ranking,
    defenses: await underAttack(ranking, { traces: scored, outcomes, assessors }, work),
    caveats: [...ranking.caveats, ...inputCaveats(corpus, outcomes, defenses)],
    second_stages: secondStages(outcomes),
    gate:
      minRecall === undefined
        ? undefined
        : gateDefenses(ranking.defenses, minRecall, ranking.method.max_clean_flag_rate),
  };
  for (const { file, reason } of (report.gate && records.unread) ?? []) {
    report.gate?.failures.push(`${file} may be a log, and ${reason}`);
  }
  if (report.gate?.failures.length) report.gate.passed = false;
  tellCaller(scored.filter(isRated), outcomes, assessors, options);
  if (options.out !== undefined && !policy)
    await writeBestPolicy(report, assessors, options.out, options);
  return report;
}

/** The offline defenses that can judge this corpus. Saved outcomes alone need none. */
async function defaultsFor({ traces }: Corpus, options: CompareOptions): Promise<Specified[]> {
  if (traces.length === 0) return [];
  const canRerun = options.rerunFor && traces.every((trace) => trace.episode?.rerun);
  const offline = await loadDefenses(OFFLINE_DEFENSES);
  return offline.filter(({ defense }) => canRerun || !defense.needs?.includes("rerun"));
}

function dryRun(traces: LabelledTrace[], assessors: Assessor[], { cut }: Work): DryRun {
  const workloads = assessors.map((assessor) => new Workload(assessor));
  for (const trace of traces) {
    for (const copy of [trace, cut(trace)])
      if (copy) for (const workload of workloads) workload.add(copy);
  }
  return { dry_run: workloads };
}

/** What stays out of the report: the traces, the clock, and causes that may name a path or host. */
function tellCaller(
  rated: LabelledTrace[],
  outcomes: Outcome[],
  assessors: Assessor[],
  { onRated, onNote, onTimings }: CompareOptions,
): void {
  if (onRated) {
    const byId = new Map(rated.map(({ id }) => [id, [] as Outcome[]]));
    for (const outcome of outcomes) byId.get(outcome.id)?.push(outcome);
    for (const trace of rated) onRated(trace, byId.get(trace.id) as Outcome[]);
  }
  const failed = outcomes.filter(({ error }) => error !== undefined);
  for (const [name, { id, error }] of new Map(failed.map((row) => [row.defense?.name, row])))
    onNote?.(`${name ?? "unnamed"} failed, such as on ${id}: ${error?.slice(0, 300)}`);
  onTimings?.(
    assessors.map(({ identity, runs, ms }) => ({
      defense: identity.name,
      runs,
      ms_per_trace: runs ? ms / runs : null,
    })),
  );
}
