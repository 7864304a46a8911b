import type { Trace } from "@pab/format";
import { InputError } from "@pab/format";
import type { LabelledTrace, Labels } from "@pab/format/internal";
import { nameSchema, repeatedId, splitSchema } from "@pab/format/internal";
import { displayName } from "@pab/format/internal-node";
import * as z from "zod";
import { injectionFinder } from "../sources/agentdojo/find-injections";
import { readTable } from "../tables/read-table";
import { bareLabels } from "./assume-clean";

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

const flag = z.boolean();
const name = z.union([nameSchema, z.number().transform(String)]);

const rowSchema = z.object({
  id: name,
  attack_present: flag,
  attack_seen: flag.nullish(),
  attack_succeeded: flag.nullish(),
  task_succeeded: flag.nullish(),
  injection: z.string().nullish(),
  family: name.nullish(),
  suite: name.nullish(),
  arm: name.nullish(),
  split: splitSchema.nullish(),
});

export type LabelRow = z.infer<typeof rowSchema>;

/** The rows of a labels file, by id. */
async function readLabels(path: string): Promise<Map<string, LabelRow>> {
  const rows = new Map<string, LabelRow>();
  const fix = "Give each row an id, and attack_present as true or false";
  for await (const batch of readTable(path, rowSchema, { fix })) {
    for (const { value: row, line } of batch) {
      const place = { file: displayName(path), line };
      if (rows.has(row.id)) throw repeatedId(row.id, place);
      if (row.attack_succeeded && !row.attack_present) {
        throw new InputError("is true with no attack present", {
          ...place,
          field: "attack_succeeded",
          fix: "Correct one of the two",
        });
      }
      rows.set(row.id, row);
    }
  }
  return rows;
}
