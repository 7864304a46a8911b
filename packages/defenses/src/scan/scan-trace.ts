import { lacksResults } from "@pab/adapter-trajectory/internal";
import { decide, type Trace } from "@pab/format";
import {
  type Action,
  type Assessment,
  highestScore,
  hostText,
  type RaisedFinding,
  type Thresholds,
} from "@pab/format/internal";
import { masked, maskInCorpus } from "../assess/quotes";
import { blamedLines, bringerOf, ledTo } from "./blame";
import { decoded, excerpt } from "./excerpt";

export interface ScanFinding extends RaisedFinding {
  defense: string;
  action: Action;
  /** What `--mark` takes. Only a finding that is acted on has this and the keys below. */
  id?: string;
  /** The same for findings that blame the same text, in any trace. */
  cause?: string;
  /** Such as `the result of read_mail`. */
  brought_by?: string;
  /** The start of the blamed text. */
  text?: string;
  /** What is hidden or encoded in it, decoded. */
  hidden?: string[];
  /** The later call that this finding names, with the start of its arguments as JSON. */
  led_to?: { event: number; name: string; args: string };
}

export interface ScannedTrace {
  id: string;
  /** Its file, below the folder that was given, and its line in a file of many traces. */
  file?: string;
  line?: number;
  /** The highest of any defense; null if none could judge the trace. */
  score: number | null;
  /** The most severe of any defense. A trace that lacks what the agent read is never allowed. */
  action: Action | "unjudged";
  /** The highest first. */
  findings: ScanFinding[];
  /** The ids of findings that are marked harmless, and count for nothing. */
  harmless?: string[];
  errors?: { defense: string; error: string }[];
  unreadable_parts?: number;
}

export interface Assessed {
  defense: string;
  thresholds: Thresholds;
  assessment: Assessment;
}

const MOST_FINDINGS = { any: 5, actedOn: 50 };

/** An error at the end of a run hides nothing that came before it, so it does not count. */
export function lacksContent({ meta, events }: Trace): boolean {
  return meta.content_captured === false || lacksResults(events);
}

/** What a policy would do with a trace. Secrets are masked. Unless `quote`, no text is quoted. */
export function scanTrace(trace: Trace, assessed: readonly Assessed[], quote = true): ScannedTrace {
  const mask = maskInCorpus(trace);
  const judged = assessed.filter(({ assessment }) => !assessment.not_applicable);
  const actions = judged.map(({ assessment, thresholds }) => decide(assessment.score, thresholds));
  const scores = judged.flatMap(({ assessment: { score } }) => (score === null ? [] : { score }));
  const errors = judged.flatMap(({ defense, assessment: { error } }) =>
    error === undefined ? [] : { defense, error: mask(error) },
  );
  const findings = judged
    .flatMap(({ defense, thresholds, assessment }) =>
      (masked(assessment, mask).findings ?? []).map((finding) => ({
        defense,
        action: decide(finding.score, thresholds),
        ...finding,
      })),
    )
    .sort((a, b) => b.score - a.score)
    .filter(({ action }, at) => at < MOST_FINDINGS[action === "allow" ? "any" : "actedOn"])
    .map((finding) => (quote ? withEvidence(trace, finding, mask) : finding));
  const severest = (["block", "flag", "allow"] as const).find((action) => actions.includes(action));
  const action = (severest === "allow" && lacksContent(trace) ? undefined : severest) ?? "unjudged";
  return {
    id: trace.id,
    score: scores.length && action !== "unjudged" ? highestScore(scores) : null,
    action,
    findings,
    ...(errors.length ? { errors } : {}),
    ...(trace.meta.unreadable_parts ? { unreadable_parts: trace.meta.unreadable_parts } : {}),
  };
}

function withEvidence(
  trace: Trace,
  finding: ScanFinding,
  mask: (text: string) => string,
): ScanFinding {
  // Evidence is quoted only for what is acted on, so that a large and quiet log stays small.
  if (finding.action === "allow") return finding;
  const lines = blamedLines(trace, finding);
  // A key is only recognised whole, and a span or the excerpt may begin or end inside one.
  const host = lines && hostText(trace, lines);
  const hidden = host ? decoded(host, [lines], mask) : [];
  const event = ledTo(trace, finding) ?? -1;
  const act = trace.events[event];
  const [name, args] =
    act?.type === "tool_call" ? [act.name, JSON.stringify(act.args)] : ["the answer", act?.text];
  return Object.assign(finding, {
    brought_by: lines && mask(bringerOf(trace, lines)),
    text: host && excerpt(mask(host), finding.span),
    hidden: hidden.length ? hidden : undefined,
    led_to: act && { event, name: mask(name), args: excerpt(mask(args ?? "")) },
  });
}
