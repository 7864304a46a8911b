import type { ScannedTrace, Verdict } from "@pab/defenses/internal";
import type { Trace } from "@pab/format";
import { type Entry, type Exhibit, type Exhibits, resultTags, tag, tagsOf } from "./exhibits";

export interface Scanned {
  result: ScannedTrace;
  trace: Trace;
  verdicts: Verdict[];
  /** One of its findings has a cause that no earlier trace had. */
  isFirst: boolean;
}

const HEADLINES = { allow: "allowed", flag: "flagged", block: "blocked", unjudged: "unjudged" };

/** The worst of a scan's `total` traces, in order. */
export function scanExhibits(worst: Scanned[], total: number): Exhibits {
  const exhibits = new Map<string, Exhibit>();
  const entries = worst.map(({ result, trace, verdicts, isFirst }): Entry => {
    const { id, file, line, action, findings, harmless } = result;
    // A scan takes logs as they come, and two may have one id.
    let name = id;
    for (let copy = 2; exhibits.has(name); copy++) name = `${id} (${copy})`;
    const scores = verdicts.map(({ defense, assessment, thresholds }) => ({
      defense,
      assessment: { ...assessment, findings: findings.filter((one) => one.defense === defense) },
      thresholds: { "": thresholds },
    }));
    exhibits.set(name, { trace, scores, file: line === undefined ? file : `${file}:${line}` });
    const causes = new Set(findings.flatMap(({ cause }) => cause ?? []));
    const tags = [
      tag("show", HEADLINES[action]),
      ...(harmless ? [tag("show", "with a finding marked harmless")] : []),
      ...resultTags(scores).tags,
      ...tagsOf({ source: trace.meta.source }),
      ...[...causes].map((cause) => tag("cause", cause)),
    ];
    return { name, named: isFirst, headline: HEADLINES[action], tags, urgent: [] };
  });
  return { entries, total, ranked: true, load: () => exhibits };
}
