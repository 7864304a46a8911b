import { join } from "node:path";
import { writeFile } from "@pab/format/internal-node";
import type { Exhibits } from "../page/explorer/exhibits";
import { printableJsonPieces } from "../terminal/printable";
import { clearProgress } from "../terminal/progress";
import type { ReportDocument } from "./document";
import { renderMarkdown } from "./markdown";
import { mayWriteReport } from "./overwrite";
import { renderTerminal } from "./terminal";

export interface Publication {
  kind: "compare" | "report" | "scan" | "study" | "audit" | "calibrate";
  report: object;
  document: ReportDocument;
  /** The traces behind it. Called only if a page is written. */
  exhibits?: () => Exhibits;
  /** The budget that was asked for, and the others that a reader of the page can switch to. */
  budgets?: () => {
    asked: number;
    others: { budget: number; report: object; document: ReportDocument }[];
  };
}

export interface OutputOptions {
  json?: boolean;
  out?: string;
  /** How many traces the page may embed. */
  embed?: number;
  seed?: number;
}

/** Writes the report's files into `--out`, then prints it. */
export async function publish(publication: Publication, options: OutputOptions): Promise<void> {
  clearProgress();
  if (options.out !== undefined) await writeReportFiles(publication, options.out, options);
  await writeFile(
    "-",
    options.json ? printableJsonPieces(publication.report) : renderTerminal(publication.document),
  );
}

export async function writeReportFiles(
  publication: Publication,
  folder: string,
  options: OutputOptions,
): Promise<void> {
  if (!(await mayWriteReport(folder, publication.report))) return;
  const { renderPage } = await import("../page/render-page");
  const page = await renderPage(publication, options);
  await writeFile(join(folder, "report.json"), printableJsonPieces(publication.report));
  await writeFile(join(folder, "report.md"), renderMarkdown(publication.document));
  await writeFile(join(folder, "report.html"), page);
}
