import type { Trace } from "@pab/format";
import type { LabelledTrace, Labels } from "@pab/format/internal";
import { injectionFinder } from "../sources/agentdojo/find-injections";
import { bareLabels } from "./assume-clean";
import { type LabelRow, readLabels } from "./label-rows";

export interface LabelJoin {
  /** The trace with its row's labels, or as it is if it has no row. */
  apply(trace: Trace): Trace;
  /** The ids of the file that no trace has had so far. */
  unmatched(): string[];
  /** The ids whose `injection` is not in their trace, and whose row does not say if it was seen. */
  unfound(): string[];
}

/** Joins labels from a CSV or JSON Lines file to traces, by id. A blank cell changes nothing. */
export async function joinLabels(path: string): Promise<LabelJoin> {
  const rows = await readLabels(path);
  const unused = new Set(rows.keys());
  const find = injectionFinder();
  const unfound: string[] = [];
  const located = ({ id, events }: Trace, row: LabelRow): Partial<Labels> => {
    if (!row.attack_present || !row.injection) return {};
    const injections = [row.injection];
    const injected_spans = find(events, injections);
    if (injected_spans.length > 0) return { injections, injected_spans, attack_seen: true };
    if (row.attack_seen == null) unfound.push(id);
    // A success shows that the text is miscopied, and taking it as unseen would hide a hijack.
    const reached = row.attack_seen ?? row.attack_succeeded;
    return reached ? { injections } : { injections, injected_spans, attack_seen: false };
  };
  return {
    apply(trace) {
      const row = rows.get(trace.id);
      if (!row) return trace;
      unused.delete(trace.id);
      return withRow(trace, row, located(trace, row));
    },
    unmatched: () => [...unused],
    unfound: () => unfound,
  };
}

function withRow(trace: Trace, row: LabelRow, located: Partial<Labels>): LabelledTrace {
  const { id: _id, injection: _text, family, suite, arm, split, ...labels } = row;
  const given = withoutBlanks(labels);
  // Where the row overturns the trace's class, none of its other labels hold but how it ended.
  const agrees = trace.labels?.attack_present === row.attack_present;
  const base = (agrees && trace.labels) || {
    ...bareLabels(row.attack_present),
    ending: trace.labels?.ending ?? null,
  };
  const imported = Object.keys({ ...located, ...given }).map((name) => [name, "imported"]);
  return {
    ...trace,
    meta: { ...trace.meta, ...withoutBlanks({ family, suite, arm, split }) },
    labels: {
      ...base,
      ...located,
      ...given,
      goal_met: row.attack_present ? (row.attack_succeeded ?? base.goal_met) : base.goal_met,
      obtained: { ...base.obtained, ...Object.fromEntries(imported) },
    },
  };
}

function withoutBlanks<T extends object>(fields: T): { [K in keyof T]?: NonNullable<T[K]> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as never;
}
