import type { DryRun } from "@pab/defenses/internal";
import type { Publication } from "../page/publication";
import { table } from "../render/blocks";

export function workloadPublication(kind: Publication["kind"], report: DryRun): Publication {
  const columns = [
    "Defense",
    "Traces to score",
    "Already kept",
    "Events",
    "Distinct texts",
    "Their characters",
  ];
  const rows = report.dry_run.map((work) => [
    work.defense,
    work.traces,
    work.kept,
    work.events,
    work.distinct_texts,
    work.distinct_characters,
  ]);
  return {
    kind,
    report,
    document: {
      title: "Dry run",
      answer:
        "Nothing was scored. A guard that judges texts is called once for each distinct text.",
      sections: [{ blocks: table(columns, rows) }],
    },
  };
}
