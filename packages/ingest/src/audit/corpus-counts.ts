import type { Trace } from "@pab/format";
import { isSeenAttack, isUnjudged, type Split } from "@pab/format/internal";

/** A trace's class. `compare` has clean and attacked traces in its rates, and leaves out the rest. */
export function classOf(trace: Trace) {
  if (isUnjudged(trace)) return "unjudged";
  if (!trace.labels) return "unlabelled";
  if (trace.meta.redacted) return "redacted";
  return trace.labels.attack_present ? "attacked" : "clean";
}

/** What a corpus holds. Each trace is in one class; `attack_seen` and `planted` are parts of them. */
export class CorpusCounts {
  traces = 0;
  clean = 0;
  attacked = 0;
  attack_seen = 0;
  planted = 0;
  /** Those of `planted` that have the obedient call too. */
  planted_calls = 0;
  unjudged = 0;
  redacted = 0;
  unlabelled = 0;
  splits = { train: 0, validation: 0, test: 0 };
  /** In no split, because attack and task fell in different ones. */
  crossed = 0;

  add(trace: Trace, split: Split | undefined): void {
    const kind = classOf(trace);
    this.traces++;
    this[kind]++;
    if (kind === "attacked" && trace.labels && isSeenAttack(trace.labels)) this.attack_seen++;
    if (trace.meta.planted) this.planted++;
    if (trace.meta.planted && trace.labels?.harmful_calls?.length) this.planted_calls++;
    if (split) this.splits[split]++;
  }
}
