import type { Block, ReportDocument, Table, TableCell } from "./document";
import { cellText, countsText, evidenceLine, notAvailableNotes } from "./figures";
import { printable } from "./printable";

/** GitHub takes 65,536 characters in a comment. */
const MOST_CHARACTERS = 60_000;
const CUT = "The rest does not fit a comment; report.html and report.json have all of it.";

export function renderMarkdown({
  title,
  answer,
  evidence_state,
  sections,
}: ReportDocument): string {
  const parts = [
    `## ${inert(title)}`,
    ...(evidence_state ? [`> **${inert(evidenceLine(evidence_state))}**`] : []),
    inert(answer),
    ...sections
      .filter((section) => !section.detail)
      .flatMap((section) => [
        ...(section.title ? [`### ${inert(section.title)}`] : []),
        ...section.blocks.map(renderBlock),
      ]),
  ];
  const whole = `${parts.join("\n\n")}\n`;
  if (whole.length <= MOST_CHARACTERS) return whole;
  return `${whole.slice(0, whole.lastIndexOf("\n", MOST_CHARACTERS))}\n\n${CUT}\n`;
}

/**
 * Text that no Markdown renderer turns into markup. GitHub links addresses and mentions even when
 * they are escaped, so those are broken with a word joiner.
 */
function inert(text: string): string {
  return printable(text)
    .trim()
    .replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[\\`*[\]|~$!]|(?<![a-z\d])_|_(?![a-z\d])|^[-+=#]|(?<=^\d+)[.)](?= )/gi, "\\$&")
    .replace(/@|:(?=\/\/)|(?<=www)(?=\.)|(?<!&)#(?=\d)/gi, "$&&#8288;");
}

function renderBlock(block: Block): string {
  if (block.type === "list") return block.items.map((item) => `- ${inert(item)}`).join("\n");
  if (block.type === "table") return renderTable(block);
  return block.type === "heading" ? `#### ${inert(block.text)}` : inert(block.text);
}

function renderTable(table: Table): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  const text = (cell: TableCell) =>
    inert(`${cellText(cell)} ${table.counts ? countsText(cell) : ""}`);
  const lines = [
    line(table.columns.map((column) => inert(column.title))),
    line(table.columns.map(() => "---")),
    ...table.rows.map((row) => line(row.map(text))),
  ];
  return [lines.join("\n"), ...notAvailableNotes(table).map(inert)].join("\n\n");
}
