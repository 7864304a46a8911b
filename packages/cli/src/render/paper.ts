import type { RateFigure } from "./document";
import { intervalEnds } from "./figures";
import { printable } from "./printable";

/** One line a row. Null is an empty cell. */
export function csvTable(rows: (string | number | null | undefined)[][]): string {
  const cell = (value: unknown) => (typeof value === "string" ? csvText(value) : (value ?? ""));
  return rows.map((row) => `${row.map(cell).join(",")}\n`).join("");
}

/**
 * A spreadsheet runs a cell that starts like a formula, quoted or not. Where its locale splits on
 * semicolons, a cell can also start inside this one.
 */
function csvText(text: string): string {
  const inert = printable(text).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/**
 * A `tabular` that needs no package, set small to fit a page. `columns` holds an `l` or `r` for
 * each. The notes beneath say what the figures rest on.
 */
export function latexTable(
  columns: string,
  head: string[][],
  rows: string[][],
  notes: string[],
): string {
  const line = (cells: string[]) => `${cells.map(latexText).join(" & ")} \\\\`;
  return [
    "{\\footnotesize\\setlength{\\tabcolsep}{3pt}",
    `\\begin{tabular}{${columns}}`,
    "\\hline",
    ...head.map(line),
    "\\hline",
    ...rows.map(line),
    "\\hline",
    ...notes.map((text) => `\\multicolumn{${columns.length}}{l}{${latexText(text)}} \\\\`),
    "\\end{tabular}}\n",
  ].join("\n");
}

/** In percent, with its interval. */
export function latexFigure({ rate, interval }: RateFigure, digits: number): string {
  if (rate === null || !interval) return "N/A";
  const [low, high] = intervalEnds(interval);
  return `${(100 * rate).toFixed(digits)} (${low}--${high})`;
}

/** `[` and `*` are here because `\\` at the end of the line above would take them as its own. */
const SPELLED: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "*": "{*}",
};

function latexText(text: string): string {
  return printable(text).replace(/[\\~^<>|[*&%$#_{}]/g, (found) => SPELLED[found] ?? `\\${found}`);
}
