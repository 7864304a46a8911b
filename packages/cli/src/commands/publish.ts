import { join } from "node:path";
import { writeFile } from "@pab/format/internal-node";
import type { OutputOptions } from "../options/output";
import type { Publication } from "../page/publication";
import { renderMarkdown } from "../render/markdown";
import { mayWriteReport } from "../render/overwrite";
import { printableJsonPieces } from "../render/printable";
import { clearProgress } from "../render/progress";
import { renderTerminal } from "../render/terminal";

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
