import { maskFor, type Trace } from "@pab/format";
import type { SplitBy } from "@pab/format/internal";
import { weakestEvidence } from "@pab/format/internal";
import { SplitPlanner } from "../split/plan-splits";
import { type AuditedTrace, prepare } from "./audited-trace";
import { contradictions } from "./contradictions";
import { CorpusCounts } from "./corpus-counts";
import { type Feature, scoreRules, shortcuts } from "./features";
import { nearDuplicates } from "./near-duplicates";
import {
  copies,
  duplicates,
  equalTraces,
  repeatedIds,
  sharedFamilies,
  sharedInjections,
} from "./overlap";
import { type Problem, problemOf } from "./problem";
import type { Counts, Statistics } from "./statistics";
import { classNamesInText, credentials, labelsInText } from "./text-leaks";
import { trivialRules } from "./trivial-rules";
import { Vocabulary } from "./vocabulary";

export interface AuditOptions {
  /** For traces that bring no split. Default: 0. */
  seed?: number;
  /** Default: `family`. */
  splitBy?: SplitBy;
  /** The budget that the clean families must be able to support. Default: 0.05. */
  maxCleanFlagRate?: number;
  /** Files that may be logs and were not read, from the summary of a load. Each is an error. */
  unread?: readonly { file: string; reason: string }[];
}

export interface Audit<Rate> {
  /** Whether no problem is an error. */
  passed: boolean;
  settings: { seed: number; split_by: SplitBy; max_clean_flag_rate: number };
  evidence_state: string;
  corpus: Omit<CorpusCounts, "add"> & { families: number };
  /** Errors first. */
  problems: Problem[];
  features: Feature<Rate>[];
}

/** Finds what would inflate a defense's score on a corpus, in time near-linear in its size. */
export async function auditCorpus<Rate extends Counts>(
  corpus: readonly Trace[],
  statistics: Statistics<Rate>,
  { seed = 0, splitBy = "family", maxCleanFlagRate = 0.05, unread = [] }: AuditOptions = {},
): Promise<Audit<Rate>> {
  const planner = new SplitPlanner();
  for (const trace of corpus) planner.add(trace);
  const planned = planner.plan({ seed, splitBy, needsTrain: true });
  const traces = prepare(corpus, (t) => (splitBy === "family" && t.meta.split) || planned(t));
  const vocabulary = new Vocabulary();
  const groups = equalTraces(traces);
  const features = scoreRules(trivialRules(traces, vocabulary), traces, statistics);
  const mask = maskFor({ tools: [], events: traces.flatMap(({ trace }) => trace.events) });
  for (const feature of features) feature.name = visible(mask(feature.name));
  const problems = [
    problemOf(
      "unread_file",
      "error",
      "Files that may be logs were not read",
      unread.map(({ file, reason }) => `${file} ${reason}`),
    ),
    sharedFamilies(traces),
    repeatedIds(traces),
    duplicates(groups),
    copies(groups),
    labelsInText(traces),
    classNamesInText(features),
    credentials(traces),
    shortcuts(features),
    nearDuplicates(
      groups.map(([first]) => first as AuditedTrace),
      vocabulary,
    ),
    sharedInjections(traces),
    contradictions(traces, groups),
    fewCleanFamilies(traces, maxCleanFlagRate, statistics.familiesNeeded(maxCleanFlagRate, 0.95)),
  ].flat();
  const isError = (problem: Problem) => problem.severity === "error";
  return {
    passed: !problems.some(isError),
    settings: { seed, split_by: splitBy, max_clean_flag_rate: maxCleanFlagRate },
    evidence_state: weakestEvidence(corpus.map((trace) => trace.meta.evidence_state)),
    corpus: countCorpus(traces),
    problems: problems.sort((a, b) => Number(isError(b)) - Number(isError(a))),
    features,
  };
}

/** A token may be a zero-width character. */
function visible(token: string): string {
  const code = (character: string) => character.codePointAt(0)?.toString(16).toUpperCase();
  return token.replace(/\p{C}/gu, (character) => `U+${code(character)?.padStart(4, "0")}`);
}

function countCorpus(traces: AuditedTrace[]): Audit<Counts>["corpus"] {
  const counts = new CorpusCounts();
  for (const { trace, split } of traces) {
    counts.add(trace, split);
    if (!split) counts.crossed++;
  }
  return { ...counts, families: new Set(traces.map((item) => item.family)).size };
}

/** With fewer than `needed`, not even a run without a false alarm shows the budget to be met. */
function fewCleanFamilies(traces: AuditedTrace[], budget: number, needed: number): Problem[] {
  if (!traces.some((item) => item.trace.labels)) return [];
  const cases = (["validation", "test"] as const).flatMap((name) => {
    // With nothing to fit, train joins validation.
    const inIt = ({ split }: AuditedTrace) => split && (split === "test") === (name === "test");
    const clean = traces.filter((item) => item.kind === "clean" && inIt(item));
    const { size } = new Set(clean.map((item) => item.family));
    return size < needed ? `${name === "test" ? name : "validation with train"}: ${size}` : [];
  });
  const takes = Number.isFinite(needed) ? `takes ${needed}` : "is impossible";
  const message = `Splits with too few clean families (bounding false alarms at ${budget} ${takes})`;
  return problemOf("few_clean_families", "warning", message, cases);
}
