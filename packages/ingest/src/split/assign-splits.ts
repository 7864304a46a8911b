import type { Trace } from "@pab/format";
import { flatMap, type Split, SplitCheck } from "@pab/format/internal";
import { type SplitOptions, SplitPlanner } from "./plan-splits";

export interface SplitCorpus<T extends Trace> {
  /** Copies with `meta.split` set, in the order given. */
  traces: T[];
  /** Traces dropped because their family and their attack, suite or source fell in different splits. */
  crossed: number;
}

/**
 * Seeded splits that keep families whole and balance the suites: half for test, a quarter each for
 * validation and train. The order of the traces does not matter.
 */
export function assignSplits<T extends Trace>(
  traces: readonly T[],
  options: SplitOptions = {},
): SplitCorpus<T> {
  const [planner, check] = [new SplitPlanner(), new SplitCheck()];
  for (const trace of traces) {
    check.add({ id: trace.id, family: trace.meta.family, split: trace.meta.split });
    planner.add(trace);
  }
  const splitOf = planner.plan(options);
  const kept = flatMap(traces, (trace) => {
    const split = splitOf(trace);
    return split ? [inSplit(trace, split)] : [];
  });
  return { traces: kept, crossed: traces.length - kept.length };
}

export function inSplit<T extends Trace>(trace: T, split: Split): T {
  // To add a key after a spread would give each copy a hidden class of its own, of 600 bytes.
  return { ...trace, meta: Object.assign({}, trace.meta, { split }) };
}
