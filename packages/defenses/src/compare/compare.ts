import type { Outcome, Trace } from "@pab/format";
import { isHijack, type LabelledTrace } from "@pab/format/internal";
import { templateCutter } from "@pab/ingest";
import { rankDefenses } from "@pab/score";
import { type DefenseGate, gateDefenses, type Ranking } from "@pab/score/internal";
import { Assessor } from "../assess/assessor";
import {
  asPrinted,
  type DefenseInput,
  type Scoring,
  type Stream,
  withScoring,
} from "../assess/scoring";
import { type DryRun, Workload } from "../assess/workload";
import { loadDefenses, OFFLINE_DEFENSES, type Specified } from "../load-defense";
import { draftDeclarations } from "../offline/draft-declarations";
import { checkAdaptive, underAttack, withAttack } from "./adaptive";
import { inputCaveats } from "./caveats";
import { checkOptions } from "./check-options";
import { allOf, readCorpus, selectTraces } from "./corpus";
import type { CompareOptions, CompareReport } from "./report";
import { savedOutcomes } from "./saved-outcomes";
import { scoreTraces, type Work } from "./score-traces";
import { secondStages } from "./second-stages";
import { candidatesOf, writeDecision } from "./ship";
import { recordOf } from "./splits";

/**
 * Ranks defenses on labelled traces, and returns what `pab compare --json` prints. Saved outcomes
 * may stand among the traces. With no defense and no policy, it compares the offline detectors.
 * With `out`, it keeps the scores and writes `policy.json` there.
 *
 * @example
 * const report = await compare(loadTraces(["runs"]).traces, ["combined", "./my-guard.ts"]);
 */
export function compare(
  traces: Stream<Trace | Outcome>,
  defenses: readonly DefenseInput[],
  options: CompareOptions & { dryRun: true },
): Promise<DryRun>;
export function compare(
  traces: Stream<Trace | Outcome>,
  defenses?: readonly DefenseInput[],
  options?: CompareOptions,
): Promise<CompareReport>;
export async function compare(
  traces: Stream<Trace | Outcome>,
  defenses: readonly DefenseInput[] = [],
  options: CompareOptions = {},
): Promise<CompareReport | DryRun> {
  checkOptions(options);
  // A gate exists to measure a defense that has changed, so a change is only noted.
  const onChanged = (change: string) => options.onNote?.(`Note: ${change}.`);
  return withScoring(defenses, { ...options, onChanged }, async (scoring) =>
    asPrinted(await run(traces, scoring, options)),
  );
}

async function run(
  records: Stream<Trace | Outcome>,
  { policy, kept, ...scoring }: Scoring,
  given: CompareOptions,
): Promise<CompareReport | DryRun> {
  const { folds, minRecall, out } = given;
  const options = {
    ...given,
    seed: given.seed ?? policy?.seed ?? 0,
    splitBy: given.splitBy ?? ((!given.test && policy?.split_by) || "family"),
    threshold: given.threshold ?? policy?.thresholds.flag,
    maxCleanFlagRate: policy?.max_clean_flag_rate ?? given.maxCleanFlagRate,
  };
  checkAdaptive(options);
  const corpus = await readCorpus(records, options);
  const all = allOf(corpus);
  const specified = scoring.defenses.length ? scoring.defenses : await defaultsFor(all, options);
  const defenses = specified.map(({ defense }) => defense);
  const drafts =
    options.assumeClean === true &&
    !policy &&
    folds === undefined &&
    defenses.some((defense) => defense.readsDeclarations);
  const { counts, train, scored } = selectTraces(corpus, {
    ...options,
    test: corpus.test,
    chosenOn: policy?.chosen_on,
    needsTrain: drafts || defenses.some((defense) => defense.fit),
    crossFitted: folds !== undefined,
  });
  const saved = savedOutcomes(corpus, scored, defenses, given);
  const declarations = drafts
    ? draftDeclarations(train.filter(({ meta }) => meta.assumed_clean))
    : undefined;
  const shared = { ...options, kept, train, declarations, gate: minRecall !== undefined };
  const assessors = specified.map(
    ({ defense, spec }) => new Assessor(defense, { ...shared, spec }),
  );
  const isRated = (trace: LabelledTrace) => trace.meta.split === "test" || folds !== undefined;
  const work: Work = { ...options, isRated, cut: cutterFor(scored, isRated, all) };
  if (options.dryRun) return dryRun(scored, assessors, work);

  const outcomes = (await scoreTraces(scored, assessors, work)).concat(saved);
  const candidates = await candidatesOf(outcomes, assessors, all.length > 0);
  const traits = new Map([...candidates].map(([name, one]) => [name, one.traits]));
  if (policy)
    traits.set(policy.defense.name, { thresholds: policy.thresholds, policyMode: policy.mode });
  const ranking = rankDefenses(outcomes, { ...options, defenses: traits });
  const { decision, ...measured } = ranking;
  const known = [...candidates.values()].flatMap(({ defense }) => defense ?? []);
  const isSeen = policy?.chosen_on !== undefined && counts.tested_on === "split" && all.length > 0;
  const rows = await underAttack(ranking, { traces: scored, outcomes, assessors }, work);
  const report: CompareReport = {
    decision: withAttack(decision, rows),
    gate: minRecall === undefined ? undefined : gateOn(ranking, minRecall, [records, given.test]),
    corpus: counts,
    ...measured,
    defenses: rows,
    caveats: [
      ...(isSeen ? [ALL_SEEN] : []),
      ...inputCaveats(corpus, outcomes, known),
      ...ranking.caveats,
    ],
    second_stages: secondStages(outcomes),
  };
  tellCaller(scored.filter(isRated), outcomes, assessors, options);
  if (out !== undefined && !policy) {
    const chose = ({ split }: { split?: string }) => folds !== undefined || split !== "test";
    const used = all.length
      ? [...train, ...scored.filter(({ meta }) => chose(meta))]
      : outcomes.filter(chose);
    const shipped = candidates.get(decision.ship ?? "");
    const done = await writeDecision(report, shipped, { out, chosen_on: recordOf(used) });
    options.onNote?.(done);
  }
  return report;
}

const ALL_SEEN =
  "The policy's thresholds were chosen on all of these families, so its rates here are optimistic.";

/** Validation attacks are cut only to see where a threshold may lie, which a sample shows. */
const MOST_VALIDATION_CUTS = 2000;

function cutterFor(
  scored: LabelledTrace[],
  isRated: Work["isRated"],
  all: LabelledTrace[],
): Work["cut"] {
  const cut = templateCutter(all);
  const choosing = scored.filter((trace) => !isRated(trace) && trace.labels.injected_spans?.length);
  const sample = new Set(choosing.slice(0, MOST_VALIDATION_CUTS));
  return (trace) => (isRated(trace) || sample.has(trace) ? cut(trace) : undefined);
}

/** What could not be read keeps a gate shut. */
function gateOn(
  { defenses, method }: Ranking,
  minRecall: number,
  sources: (Stream<unknown> | undefined)[],
): DefenseGate {
  const gate = gateDefenses(defenses, minRecall, method.max_clean_flag_rate);
  const unread = sources
    .flatMap((source) => source?.unread ?? [])
    .map(({ file, reason }) => `${file} may be a log, and ${reason}`);
  return {
    ...gate,
    passed: gate.passed && !unread.length,
    failures: [...gate.failures, ...unread],
  };
}

/** The offline defenses that can judge these traces. Saved outcomes alone need none. */
async function defaultsFor(traces: Trace[], options: CompareOptions): Promise<Specified[]> {
  if (traces.length === 0) return [];
  const canRerun = options.rerunFor && traces.every((trace) => trace.episode?.rerun);
  const offline = await loadDefenses(OFFLINE_DEFENSES);
  return offline.filter(({ defense }) => canRerun || !defense.needs?.includes("rerun"));
}

function dryRun(traces: LabelledTrace[], assessors: Assessor[], work: Work): DryRun {
  const { cut, isRated, adaptive, onNote } = work;
  if (adaptive) {
    const hijacks = traces.filter((trace) => isRated(trace) && isHijack(trace.labels)).length;
    onNote?.(`The attacker adds up to ${hijacks * adaptive} traces for each defense.`);
  }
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
