import type { Block, Cell, Column } from "./document";

// Each gives no block where it has nothing to show.

/** A table from column titles, where a leading `~` marks a column shown without intervals. */
export function table(titles: string[], rows: Cell[][]): Block[] {
  const columns = titles.map(
    (title): Column => (title.startsWith("~") ? { title: title.slice(1), brief: true } : { title }),
  );
  return rows.length ? [{ type: "table", columns, rows }] : [];
}

/** The same, with each rate's counts. */
export function countedTable(titles: string[], rows: Cell[][]): Block[] {
  return table(titles, rows).map((block) => ({ ...block, counts: true }));
}

export function list(items: (string | 0 | false | null | undefined)[]): Block[] {
  const kept = items.filter((item): item is string => Boolean(item));
  return kept.length ? [{ type: "list", items: kept }] : [];
}
