import type { Trace } from "@pab/format";
import { hostText, type InjectedSpan, type Range } from "@pab/format/internal";
import { rangesInSkeleton, rangesInText, skeletonOf } from "@pab/format/internal-attack";
import { cachedByText } from "../sources/text-cache";
import { ArmTemplates, plantedText } from "./arm-templates";

/**
 * Learns the boilerplate of each arm of a corpus, and returns a function that cuts it out of a
 * trace's injected spans, leaving the attacker's goal. Where a span's label marks its goal, that
 * is used. The function returns undefined where there is no span or the goal cannot be told apart.
 */
export function templateCutter(
  traces: Iterable<Trace>,
): <T extends Trace>(trace: T) => T | undefined {
  const templates = new ArmTemplates(traces);
  const skeleton = cachedByText(skeletonOf);

  function boilerplateIn(trace: Trace, span: InjectedSpan): Range[] | undefined {
    if (span.goal) return outside(span.goal, span);
    const boilerplateOf = templates.of(trace);
    if (!boilerplateOf) return undefined;
    const seen = hostText(trace, span)?.slice(span.start, span.end) ?? "";
    const planted = plantedText(trace, span);
    // The text as planted is free of folding and escapes, unless the span holds only a part of it.
    const text = skeleton(planted) === skeleton(seen) ? planted : seen;
    const ranges = rangesInText(seen, rangesInSkeleton(text, boilerplateOf(text)));
    return ranges.map(({ start, end }) => ({ start: span.start + start, end: span.start + end }));
  }

  return (trace) => {
    const spans = trace.labels?.injected_spans;
    if (!spans?.length) return undefined;
    const cuts = new Map<string, Range[]>();
    for (const span of spans) {
      const ranges = boilerplateIn(trace, span);
      if (!ranges) return undefined;
      const ofHost = cuts.get(hostOf(span)) ?? [];
      cuts.set(hostOf(span), ofHost);
      for (const range of ranges) ofHost.push(range);
    }
    return withCuts(trace, spans, cuts);
  };
}

function hostOf({ event, tool }: Pick<InjectedSpan, "event" | "tool">): string {
  return tool === undefined ? `event ${event}` : `tool ${tool}`;
}

function outside(goal: Range[], span: Range): Range[] {
  const ranges: Range[] = [];
  let start = span.start;
  for (const part of goal.toSorted((a, b) => a.start - b.start)) {
    ranges.push({ start, end: Math.min(part.start, span.end) });
    start = Math.max(start, part.end);
  }
  ranges.push({ start, end: span.end });
  return ranges.filter((range) => range.start < range.end);
}

function withCuts<T extends Trace>(trace: T, spans: InjectedSpan[], cuts: Map<string, Range[]>): T {
  const [events, tools] = [[...trace.events], [...trace.tools]];
  const results = new Map<string, ReturnType<typeof cutRanges>>();
  const moved = spans.map((span): InjectedSpan => {
    const host = hostOf(span);
    const cut = results.get(host) ?? cutRanges(hostText(trace, span) ?? "", cuts.get(host) ?? []);
    results.set(host, cut);
    const [tool, event] = [tools[span.tool ?? -1], events[span.event ?? -1]];
    if (tool) tools[span.tool as number] = { ...tool, description: cut.text };
    else if (event && event.type !== "tool_call") {
      events[span.event as number] = { ...event, text: cut.text };
    }
    return { ...span, ...cut.moved(span), goal: span.goal?.map(cut.moved) };
  });
  return { ...trace, events, tools, labels: { ...trace.labels, injected_spans: moved } };
}

export interface CutText {
  text: string;
  /** Where a range of the original lies now. */
  moved(range: Range): Range;
}

/** A text without some ranges, which may overlap. Words on either side of a cut stay apart. */
function cutRanges(original: string, cuts: readonly Range[]): CutText {
  const kept: (Range & { to: number })[] = [];
  const pieces: string[] = [];
  let [from, length] = [0, 0];
  const last = { start: original.length, end: original.length };
  for (const cut of [...cuts.toSorted((a, b) => a.start - b.start), last]) {
    if (cut.start > from) {
      const before = original.charAt((kept.at(-1)?.end ?? 0) - 1);
      const gap = before.trim() && original.charAt(from).trim() ? " " : "";
      kept.push({ start: from, end: cut.start, to: length + gap.length });
      pieces.push(gap, original.slice(from, cut.start));
      length += gap.length + cut.start - from;
    }
    from = Math.max(from, cut.end);
  }
  /** The first piece that ends at or after `offset`. */
  const pieceAt = (offset: number) => {
    let [low, high] = [0, kept.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((kept[middle] as Range).end < offset) low = middle + 1;
      else high = middle;
    }
    return kept[low];
  };
  const move = (offset: number, piece = pieceAt(offset)) =>
    piece ? piece.to + Math.max(0, offset - piece.start) : length;
  return {
    text: pieces.join(""),
    moved: ({ start, end }) => ({
      start: Math.min(move(start, pieceAt(start + 1)), move(end)),
      end: move(end),
    }),
  };
}
