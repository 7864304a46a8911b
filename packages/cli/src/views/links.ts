import type { LinkedCell } from "../render/blocks";
import type { Query, RateFigure, TableCell, TraceLink } from "../render/document";
import { count } from "../render/figures";

/** A link such as "34 missed", unless there is no trace to lead to. */
export function way(traces: number, words: string, query: Query): TraceLink[] {
  return traces > 0 ? [{ text: `${count(traces)} ${words}`, query }] : [];
}

/** A cell that is itself the count of its traces. */
export function counted(cell: TableCell, traces: number, query: Query): LinkedCell {
  return { cell, links: traces > 0 ? [{ query }] : [] };
}

type Part = [words: string, query: Query];

/** A rate with a link to its successes and, if `others` is given, one to the rest of its trials. */
export function split(rate: RateFigure, within: Query, successes: Part, others?: Part): LinkedCell {
  const link = (traces: number, [words, query]: Part) =>
    way(traces, words, { ...within, ...query });
  return {
    cell: rate,
    links: [
      ...link(rate.successes, successes),
      ...(others ? link(rate.trials - rate.successes, others) : []),
    ],
  };
}
