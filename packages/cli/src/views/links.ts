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

type Side = [words: string, query: Query];

/** A rate with a link to its successes and, if `others` is given, one to the rest of its trials. */
export function split(rate: RateFigure, within: Query, successes: Side, others?: Side): LinkedCell {
  const side = (traces: number, [words, query]: Side) =>
    way(traces, words, { ...within, ...query });
  return {
    cell: rate,
    links: [
      ...side(rate.successes, successes),
      ...(others ? side(rate.trials - rate.successes, others) : []),
    ],
  };
}
