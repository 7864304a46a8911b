import { type Defense, runDefense, type Trace } from "@pab/format";
import type { Assessment, RaisedFinding, SessionOptions } from "@pab/format/internal";

export interface TimedRun {
  assessment: Assessment;
  ms: number;
}

export type Seen = Pick<Trace, "tools" | "events">;

/** Runs a defense, whose session blinds each event, and keeps the findings that tell something. */
export async function timedRun(
  defense: Defense,
  trace: Seen,
  options?: SessionOptions,
): Promise<TimedRun> {
  const started = performance.now();
  const assessment = await runDefense(defense, trace, options);
  const ms = performance.now() - started;
  if (assessment.findings) assessment.findings = telling(assessment.findings);
  return { assessment, ms };
}

const HIGHEST_KEPT = 5;

/** The highest findings, and each that raised the score so far, which says when it would act. */
function telling(findings: RaisedFinding[]): RaisedFinding[] {
  if (findings.length <= HIGHEST_KEPT) return findings;
  const highest = findings.toSorted((a, b) => b.score - a.score).slice(0, HIGHEST_KEPT);
  let top = Number.NEGATIVE_INFINITY;
  return findings.filter((finding) => {
    const raises = finding.score > top;
    top = Math.max(top, finding.score);
    return raises || highest.includes(finding);
  });
}
