import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Block, ReportDocument, Table } from "./document";
import { cellText, countsText, evidenceLine, notAvailableNotes } from "./figures";
import { printable } from "./printable";

const WIDTH = 100;
const GAP = "  ";

/** The document as plain text of at most 100 columns. */
export function renderTerminal({
  title,
  answer,
  evidence_state,
  sections,
}: ReportDocument): string {
  const head = [title, ...(evidence_state ? [evidenceLine(evidence_state)] : [])].map((text) =>
    wrap(text),
  );
  const body = sections
    .filter((section) => !section.detail)
    .flatMap((section) => [
      ...(section.title ? [wrap(section.title)] : []),
      ...section.blocks.map(renderBlock),
    ]);
  return `${[head.join("\n"), wrap(answer), ...body].filter(Boolean).join("\n\n")}\n`;
}

function wrap(text: string, width = WIDTH, hard = true): string {
  const line = printable(text);
  return stringWidth(line) <= width ? line : wrapAnsi(line, width, { hard });
}

/** A long path stays in one piece, so that it can be copied. */
const bullet = (text: string) =>
  `- ${wrap(text, WIDTH - 2, !/[/\\]/.test(text)).replaceAll("\n", "\n  ")}`;

function renderBlock(block: Block): string {
  if (block.type === "list") return block.items.map(bullet).join("\n");
  return block.type === "table" ? renderTable(block) : wrap(block.text);
}

function renderTable(table: Table): string {
  const titles = table.columns.map((column) => printable(column.title));
  const rows = table.rows.flatMap((row) => [
    row.map((cell, i) => printable(cellText(cell, table.columns[i]?.brief))),
    ...(table.counts && row.some(countsText) ? [row.map(countsText)] : []),
  ]);
  const widths = columnWidths(titles, rows);
  const line = (cells: string[]) => {
    const wrapped = cells.map((text, i) => wrap(text, widths[i]).split("\n"));
    const height = Math.max(...wrapped.map((lines) => lines.length));
    return Array.from({ length: height }, (_, row) =>
      wrapped
        .map((lines, i) => pad(lines[row] ?? "", widths[i] ?? 0))
        .join(GAP)
        .trimEnd(),
    ).join("\n");
  };
  const rule = widths.map((width) => "-".repeat(width)).join(GAP);
  return [
    line(titles),
    rule,
    ...rows.map(line),
    ...notAvailableNotes(table).map((text) => wrap(text)),
  ].join("\n");
}

const pad = (text: string, width: number) =>
  text + " ".repeat(Math.max(0, width - stringWidth(text)));

/** Titles wrap first, down to their longest word; then the widest column gives way. */
function columnWidths(titles: string[], rows: string[][]): number[] {
  const widest = (texts: string[]) =>
    texts.reduce((most, text) => Math.max(most, stringWidth(text)), 1);
  const columns = titles.map((title, i) => {
    const cells = rows.map((row) => row[i] ?? "");
    const least = Math.min(WIDTH, widest([...cells, ...title.split(" ")]));
    return { least, width: Math.max(least, stringWidth(title)) };
  });
  const room = WIDTH - GAP.length * (columns.length - 1);
  for (let excess = columns.reduce((sum, { width }) => sum + width, -room); excess > 0; excess--) {
    const loose = columns.filter(({ width, least }) => width > least);
    (loose.length ? loose : columns).reduce((a, b) => (b.width > a.width ? b : a)).width--;
  }
  return columns.map(({ width }) => Math.max(1, width));
}
