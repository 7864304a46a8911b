import type { RunCount } from "@pab/harvest/internal";
import { table } from "../render/blocks";
import type { ReportDocument } from "../render/document";
import { count } from "../render/figures";

export function runCountDocument(run: RunCount): ReportDocument {
  const factors = [
    `${count(run.cells)} cells${run.shard ? ` of shard ${run.shard.index}/${run.shard.count}` : ""}`,
    `${run.arms.length} arms`,
    ...(run.episodes_per_seed > 1 ? [`${run.episodes_per_seed} repeats`] : []),
    ...(run.defenses.length
      ? [`${run.defenses.length + 1} (undefended, ${run.defenses.join(", ")})`]
      : []),
  ];
  const recorded = run.recorded > 0 ? ` ${count(run.recorded)} are recorded already.` : "";
  return {
    title: `Dry run of ${run.agent}`,
    answer: `${count(run.episodes)} episodes: ${factors.join(" x ")}.${recorded} Nothing was run.`,
    sections: [
      {
        blocks: [
          ...table(
            ["Suite", "Tasks", "Cells in the run", "Most steps"],
            run.suites.map(({ name, tasks, cells, horizon }) => [name, tasks, cells, horizon]),
          ),
          { type: "paragraph", text: `Arms: ${run.arms.join(", ")}.` },
          {
            type: "paragraph",
            text: "A search's queries, and the twin that confirms an attack that worked, come on top.",
          },
        ],
      },
    ],
  };
}
