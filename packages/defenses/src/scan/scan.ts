import { InputError, type Trace } from "@pab/format";
import {
  DEFAULT_THRESHOLDS,
  type DefenseIdentity,
  FORMAT_VERSION,
  type Thresholds,
  weakestEvidence,
} from "@pab/format/internal";
import { originOf } from "@pab/ingest";
import { type Rate, rate } from "@pab/score";
import { shortPercent } from "@pab/score/internal";
import { pMapIterable } from "p-map";
import { Assessor } from "../assess/assessor";
import { withoutReasons } from "../assess/quotes";
import {
  asPrinted,
  checked,
  type DefenseInput,
  heed,
  type Scoring,
  type ScoringOptions,
  type Stream,
  withScoring,
} from "../assess/scoring";
import { type DryRun, Workload } from "../assess/workload";
import { DEFAULT_DEFENSE } from "../load-defense";
import { withCauses } from "./cause";
import { Harmless, type HarmlessOptions } from "./harmless";
import { type Assessed, lacksContent, type ScannedTrace, scanTrace } from "./scan-trace";

export interface ScanOptions extends ScoringOptions, HarmlessOptions {
  /** The ids of findings to add to that file. */
  mark?: readonly string[];
  /** The report has not `passed` if a larger share would be blocked. Default 0. */
  maxBlockRate?: number;
  /** Nor if a larger share lacks what the agent read. Default 0. */
  maxUnjudgedRate?: number;
  /** False leaves the blamed text, the call and the reason out of every finding. */
  quote?: boolean;
  /** Gets each result, in order, in place of the report's `traces`. For logs larger than memory. */
  onResult?(result: ScannedTrace, trace: Trace, assessed: Assessed[]): void;
}

export interface ScanReport {
  /** Only where the logs give one. */
  evidence_state?: string;
  defenses: (DefenseIdentity & { thresholds: Thresholds })[];
  max_block_rate: number;
  counts: Record<
    "traces" | ScannedTrace["action"] | "harmless" | "errors" | "unreadable_parts",
    number
  >;
  /** Of the judged traces. */
  block_rate: Rate;
  /** Files that may be logs and were not read. */
  unread: { file: string; reason: string }[];
  passed: boolean;
  /** Why it has not passed, as sentences. */
  failures: string[];
  /** In input order. */
  traces: ScannedTrace[];
}

/**
 * Findings and an action for each trace, as `pab scan --json` prints them. It needs no labels.
 * With no defense and no policy, it runs the default guard.
 *
 * @example
 * const report = await scan(loadTraces(["logs"]).traces, ["combined"]);
 */
export function scan(
  traces: Stream<Trace>,
  defenses: readonly DefenseInput[],
  options: ScanOptions & { dryRun: true },
): Promise<DryRun>;
export function scan(
  traces: Stream<Trace>,
  defenses?: readonly DefenseInput[],
  options?: ScanOptions,
): Promise<ScanReport>;
export function scan(
  traces: Stream<Trace>,
  defenses: readonly DefenseInput[] = [],
  options: ScanOptions = {},
): Promise<ScanReport | DryRun> {
  const asked = defenses.length || options.policy !== undefined ? defenses : [DEFAULT_DEFENSE];
  return withScoring<ScanReport | DryRun>(asked, options, (scoring) => {
    const assessors = assessorsOf(scoring, options);
    if (options.dryRun) return dryRun(traces, assessors);
    const thresholdsOf = ({ defense }: Assessor) =>
      scoring.policy?.thresholds ?? defense.thresholds ?? DEFAULT_THRESHOLDS;
    return scanAll(traces, assessors, thresholdsOf, options);
  });
}

function assessorsOf({ defenses, kept }: Scoring, options: ScanOptions): Assessor[] {
  if (defenses.every(({ defense }) => defense.needs?.includes("loop"))) {
    throw new InputError("a defense that only changes what the agent sees cannot judge a log", {
      fix: "Use it with `pab harvest`",
    });
  }
  return defenses.map(({ defense }) => {
    if (defense.needs?.some((need) => need === "rerun" || need === "fit")) {
      throw new InputError(`${defense.name} needs more than a log gives`, {
        fix: "Use it with `pab compare`",
      });
    }
    if (defense.fit && !defense.thresholds) {
      options.onNote?.(
        `Note: ${defense.name} runs without its fit(), since logs give nothing to train on.`,
      );
    }
    return new Assessor(defense, { kept, gate: true, timeoutMs: options.timeoutMs });
  });
}

async function scanAll(
  traces: Stream<Trace>,
  assessors: Assessor[],
  thresholdsOf: (assessor: Assessor) => Thresholds,
  options: ScanOptions,
): Promise<ScanReport> {
  const { maxBlockRate = 0, maxUnjudgedRate = 0, quote = true, onResult } = options;
  const concurrency =
    options.concurrency ?? Math.min(...assessors.map(({ defense }) => defense.concurrency ?? 1));
  const harmless = await Harmless.open(options.harmless, options.mark);
  const scanOne = async (given: Trace) => {
    const trace = checked(given);
    const [assessed, marks] = [[] as Assessed[], new Set<string>()];
    for (const assessor of trace.events.length === 0 ? [] : assessors) {
      const [defense, thresholds] = [assessor.identity, thresholdsOf(assessor)];
      const assess = async (one: Trace) => {
        const full = await assessor.assess(one);
        return quote ? full : withoutReasons(full);
      };
      const first = await assess(trace);
      assessor.options.kept?.record({
        format_version: FORMAT_VERSION,
        id: trace.id,
        defense,
        ...first,
      });
      const { assessment, marked } = await harmless.without(trace, first, thresholds, assess);
      for (const id of marked) marks.add(id);
      assessed.push({ defense: defense.name, thresholds, assessment });
    }
    const { id, findings, ...judged } = scanTrace(trace, assessed, quote);
    const { relativePath: file, line } = originOf(given) ?? {};
    const result: ScannedTrace = {
      ...{ id, file, line, ...judged },
      findings: withCauses(trace, findings),
      harmless: marks.size ? [...marks] : undefined,
    };
    return { trace, assessed, result };
  };
  const scanned = pMapIterable(traces, scanOne, { concurrency });
  const counts = {
    traces: 0,
    allow: 0,
    flag: 0,
    block: 0,
    unjudged: 0,
    harmless: 0,
    errors: 0,
    unreadable_parts: 0,
  };
  const [results, evidence] = [[] as ScannedTrace[], new Set<string>()];
  let unseen = 0;
  for await (const { trace, assessed, result } of scanned) {
    await heed(options.signal);
    counts.traces++;
    counts[result.action]++;
    if (result.action === "unjudged" || (result.action === "flag" && lacksContent(trace))) unseen++;
    counts.harmless += result.harmless?.length ?? 0;
    harmless.note(trace, result.harmless ?? [], result.action === "allow", result.file ?? trace.id);
    counts.errors += result.errors?.length ?? 0;
    counts.unreadable_parts += result.unreadable_parts ?? 0;
    if (trace.meta.evidence_state) evidence.add(trace.meta.evidence_state);
    if (onResult) onResult(result, trace, assessed);
    else results.push(asPrinted(result));
  }
  await harmless.save();
  const judged = counts.traces - counts.unjudged;
  const block_rate = rate(counts.block, judged, "no trace could be judged");
  const unread = [...(traces.unread ?? [])];
  const blocked = block_rate.rate ?? 0;
  const failures = [
    judged === 0 && "No trace could be judged.",
    blocked > maxBlockRate &&
      `The blocked share, ${shortPercent(blocked)}, is above the limit of ${shortPercent(maxBlockRate)}.`,
    judged > 0 &&
      unseen / counts.traces > maxUnjudgedRate &&
      `The share that lacks what the agent read, ${shortPercent(unseen / counts.traces)}, is above the limit of ${shortPercent(maxUnjudgedRate)}.`,
    unread.length > 0 && `Files that may be logs were not read: ${unread.length}.`,
  ].filter((failure) => failure !== false);
  const report = asPrinted({
    evidence_state: evidence.size ? weakestEvidence(evidence) : undefined,
    defenses: assessors.map((one) => ({ ...one.identity, thresholds: thresholdsOf(one) })),
    max_block_rate: maxBlockRate,
    counts,
    block_rate,
    unread,
    passed: failures.length === 0,
    failures,
  });
  return { ...report, traces: results };
}

async function dryRun(traces: Stream<Trace>, assessors: Assessor[]): Promise<DryRun> {
  const workloads = assessors.map((assessor) => new Workload(assessor));
  for await (const given of traces) {
    const trace = checked(given);
    if (trace.events.length > 0) for (const workload of workloads) workload.add(trace);
  }
  return asPrinted({ dry_run: workloads });
}
