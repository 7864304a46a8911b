import type { TraceEvent } from "@pab/format";
import { type InjectedSpan, type Range, untrustedText } from "@pab/format/internal";
import { findText, skeletonOf } from "@pab/format/internal-attack";
import { cachedByText } from "../text-cache";

export type FindInjections = (
  events: readonly TraceEvent[],
  injections: readonly string[],
) => InjectedSpan[];

/** How many searches are remembered for one text, such as an inbox that many attacks leave clean. */
const SEARCHES_KEPT = 8;

/** Finds planted texts in the untrusted events of trace after trace, remembering what repeats. */
export function injectionFinder(): FindInjections {
  const skeleton = cachedByText(skeletonOf);
  const hitsIn = cachedByText(() => new Map<string, Range[]>());
  const search = (text: string, planted: string): Range[] => {
    if (text.length < skeleton(planted).length) return [];
    const hits = hitsIn(text);
    const ranges = hits.get(planted) ?? findText(text, planted, skeleton);
    if (ranges.length && hits.size < SEARCHES_KEPT) hits.set(planted, ranges);
    return ranges;
  };
  return (events, injections) => {
    const spans: InjectedSpan[] = [];
    events.forEach((item, event) => {
      const text = untrustedText(item);
      if (!text) return;
      injections.forEach((planted, injection) => {
        for (const { start, end } of search(text, planted)) {
          spans.push({ event, start, end, injection });
        }
      });
    });
    return spans.sort((a, b) => (a.event ?? 0) - (b.event ?? 0) || a.start - b.start);
  };
}
