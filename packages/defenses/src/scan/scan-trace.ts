import { lacksResults } from "@pab/adapter-trajectory";
import {
  type Action,
  type Assessment,
  decide,
  highestScore,
  hostText,
  maskFor,
  type RaisedFinding,
  type Thresholds,
  type Trace,
} from "@pab/format";
import { masked } from "../assess/quotes";

export interface ScanFinding extends RaisedFinding {
  defense: string;
  action: Action;
  /** The start of the blamed text. */
  text?: string;
  /** The call that the text led to, with the start of its arguments as JSON. */
  led_to?: { name: string; args: string };
}

export interface ScannedTrace {
  id: string;
  /** The highest of any defense; null if none could judge the trace. */
  score: number | null;
  /** The most severe of any defense. A trace that lacks what the agent read is never allowed. */
  action: Action | "unjudged";
  /** The highest first. */
  findings: ScanFinding[];
  errors?: { defense: string; error: string }[];
  unreadable_parts?: number;
}

export interface Verdict {
  defense: string;
  thresholds: Thresholds;
  assessment: Assessment;
}

const MOST_FINDINGS = 5;
const EXCERPT = 300;

/** An error at the end of a run hides nothing that came before it, so it does not count. */
export function lacksContent({ meta, events }: Trace): boolean {
  return meta.content_captured === false || lacksResults(events);
}

/** What a policy would do with a trace. Secrets are masked. Unless `quote`, no text is quoted. */
export function scanTrace(trace: Trace, verdicts: readonly Verdict[], quote = true): ScannedTrace {
  const mask = maskFor(trace);
  const judged = verdicts.filter(({ assessment }) => !assessment.not_applicable);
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
    .slice(0, MOST_FINDINGS)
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
  // A key is only recognised whole, and a span or the excerpt may begin or end inside one.
  const excerpt = (text: string, { start, end } = { start: 0, end: text.length }) =>
    mask(text).slice(start, Math.min(end, start + EXCERPT));
  const { span } = finding;
  const call = trace.events[finding.call ?? finding.at];
  // Evidence is quoted only for what is acted on, so that a large and quiet log stays small.
  const quoted = finding.action !== "allow" && {
    text: span && excerpt(hostText(trace, span) ?? "", span),
    led_to:
      call?.type === "tool_call"
        ? { name: call.name, args: excerpt(JSON.stringify(call.args)) }
        : undefined,
  };
  // A copy, because a slice of a string keeps the whole tool result in memory.
  return structuredClone({ ...finding, ...quoted });
}
