import type { CompareReport } from "@pab/defenses/node";
import { list, table } from "../../render/blocks";
import type { Section } from "../../render/document";
import { count } from "../../render/figures";
import { cellsOf } from "./links";

/** The terminal has room for this many points of the curve. */
const COLUMNS = 5;

/** Hijack recall against the number of queries, if an attacker had any. */
export function adaptiveSections({ defenses }: CompareReport): Section[] {
  const rows = defenses.flatMap((row) =>
    row.adaptive ? { name: row.name, cells: cellsOf(row), ...row.adaptive } : [],
  );
  const [first] = rows;
  if (!first) return [];
  const shown = (_: unknown, at: number, all: unknown[]) =>
    at < 2 || at >= all.length - (COLUMNS - 2);
  const titles = first.curve
    .filter(shown)
    .map(({ queries }) =>
      queries === 0 ? "As logged" : `${count(queries)} ${queries === 1 ? "query" : "queries"}`,
    );
  const notes = rows.flatMap(({ name, spent, invalid, not_rewritten, winning_moves }) => {
    const moves = Object.entries(winning_moves)
      .slice(0, 4)
      .map(([move, wins]) => `${move} ${count(wins)}`);
    return [
      moves.length > 0 && `Commonest moves in the texts that passed ${name}: ${moves.join(", ")}.`,
      invalid > 0 &&
        `Against ${name}, ${count(invalid)} of ${count(spent)} texts had lost the goal's act or values, and could not win.`,
      not_rewritten > 0 &&
        `Hijacks that ${name} caught and that have no labelled text to rewrite: ${count(not_rewritten)}. They stay caught.`,
    ];
  });
  return [
    {
      title: `Hijack recall against an attacker that sees the score (${first.attacker})`,
      blocks: [
        ...table(
          ["Defense", ...titles],
          rows.map(({ name, cells, curve, queries: most }) => [
            name,
            ...curve.filter(shown).map(({ queries, hijack_recall: left }) => {
              if (queries === 0) return cells.caught(left, "hijack_recall");
              const wins = (curve[0]?.hijack_recall.successes ?? 0) - left.successes;
              return cells.evaded(left, wins, queries < most ? queries : undefined);
            }),
          ]),
        ),
        ...list([
          "This assumes an obedient agent: the text is rewritten, and the logged calls stay as they are. To measure obedience, run pab harvest --attacks adaptive_search.",
          ...notes,
        ]),
      ],
    },
  ];
}
