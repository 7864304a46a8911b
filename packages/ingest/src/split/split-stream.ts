import type { Trace } from "@pab/format";
import { SplitCheck } from "@pab/format/internal";
import { textSharer } from "../load/share-texts";
import { inSplit } from "./assign-splits";
import { type SplitOptions, SplitPlanner } from "./plan-splits";

/**
 * Gives the labelled traces of a stream their splits, in order. Traces are held back only from the
 * first that needs one, so unlabelled logs and a corpus that is split already pass straight through.
 */
export async function* withSplits(
  traces: AsyncIterable<Trace>,
  options: SplitOptions & { onCrossed?: (trace: Trace) => void } = {},
): AsyncGenerator<Trace> {
  const resplit = (options.splitBy ?? "family") !== "family";
  const [planner, check] = [new SplitPlanner(), new SplitCheck()];
  const held: Trace[] = [];
  const share = textSharer();
  for await (const trace of traces) {
    check.addFamily(trace.meta);
    if (trace.labels) planner.add(trace);
    if (held.length || (trace.labels && (resplit || !trace.meta.split)))
      held.push(trace.labels ? share(trace) : trace);
    else yield trace;
  }
  const splitOf = planner.plan(options);
  for (const trace of held) {
    const split = splitOf(trace);
    if (!trace.labels) yield trace;
    else if (split) yield inSplit(trace, split);
    else options.onCrossed?.(trace);
  }
}
