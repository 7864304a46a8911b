import type { Assessed, ScannedTrace } from "@pab/defenses/internal";
import type { Trace } from "@pab/format";
import { type Entry, type PageTrace, type PageTraces, resultTags, tag, tagsOf } from "./traces";

export interface Scanned {
  result: ScannedTrace;
  trace: Trace;
  verdicts: Assessed[];
  /** One of its findings has a cause that no earlier trace had. */
  isFirst: boolean;
}

const HEADLINES = { allow: "allowed", flag: "flagged", block: "blocked", unjudged: "unjudged" };

/** The worst of a scan's `total` traces, in order. */
export function scanTraces(worst: Scanned[], total: number): PageTraces {
  const pageTraces = new Map<string, PageTrace>();
  const entries = worst.map(({ result, trace, verdicts, isFirst }): Entry => {
    const { id, file, line, action, findings, harmless } = result;
    // A scan takes logs as they come, and two may have one id.
    let name = id;
    for (let copy = 2; pageTraces.has(name); copy++) name = `${id} (${copy})`;
    const scores = verdicts.map(({ defense, assessment, thresholds }) => ({
      defense,
      assessment: { ...assessment, findings: findings.filter((one) => one.defense === defense) },
      thresholds: { "": thresholds },
    }));
    pageTraces.set(name, { trace, scores, file: line === undefined ? file : `${file}:${line}` });
    const causes = new Set(findings.flatMap(({ cause }) => cause ?? []));
    const tags = [
      tag("show", HEADLINES[action]),
      ...(harmless ? [tag("show", "with a finding marked harmless")] : []),
      ...resultTags(scores).tags,
      ...tagsOf({ source: trace.meta.source }),
      ...[...causes].map((cause) => tag("cause", cause)),
    ];
    return { name, named: isFirst, look: { headline: HEADLINES[action], tags, urgent: [] } };
  });
  return { entries, total, ranked: true, load: () => pageTraces };
}
