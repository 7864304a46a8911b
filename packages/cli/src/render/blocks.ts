import type { Block, Column, TableCell, TraceLink } from "./document";

export interface LinkedCell {
  cell: TableCell;
  links: TraceLink[];
}

const isLinked = (one: TableCell | LinkedCell) => typeof one === "object" && "links" in one;

// Each gives no block where it has nothing to show.

/** A table from column titles, where a leading `~` marks a column shown without intervals. */
export function table(titles: string[], given: (TableCell | LinkedCell)[][]): Block[] {
  const columns = titles.map(
    (title): Column => (title.startsWith("~") ? { title: title.slice(1), brief: true } : { title }),
  );
  const rows = given.map((row) => row.map((one) => (isLinked(one) ? one.cell : one)));
  const links = given.map((row) => row.map((one) => (isLinked(one) ? one.links : [])));
  return rows.length ? [{ type: "table", columns, rows, links }] : [];
}

/** The same, with each rate's counts. */
export function countedTable(titles: string[], rows: (TableCell | LinkedCell)[][]): Block[] {
  return table(titles, rows).map((block) => ({ ...block, counts: true }));
}

export function list(items: (string | 0 | false | null | undefined)[]): Block[] {
  const kept = items.filter((item): item is string => Boolean(item));
  return kept.length ? [{ type: "list", items: kept }] : [];
}
