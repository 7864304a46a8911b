import { statSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "@pab/format/internal-node";
import { loadTraces } from "@pab/ingest";
import type { AttackReport } from "@pab/score/internal";
import type { InputOptions } from "../../options/input";
import type { OutputOptions } from "../../options/output";
import { attackTraces, type PagedRun } from "../../page/explorer/attack-traces";
import { Episodes } from "../../page/explorer/episodes";
import type { Publication } from "../../page/publication";
import { note } from "../../render/progress";
import { paperCsv, paperLatex } from "../../views/attacks/paper";
import { reportDocument } from "../../views/report";
import { publish, writeReportFiles } from "../publish";
import { exitStatus, readProtocol } from "./protocol-file";
import { readRun } from "./read-run";

interface Options extends InputOptions, OutputOptions {
  protocol?: string;
  baseline?: string[];
  exclude?: string[];
  format?: keyof typeof TABLES;
}

const TABLES = {
  csv: { file: "report.csv", render: paperCsv },
  latex: { file: "report.tex", render: paperLatex },
};

export default async function report(inputs: string[], options: Options): Promise<number> {
  const protocol =
    options.protocol === undefined ? undefined : await readProtocol(options.protocol);
  const [own, earlier] = [
    forPage(inputs, options),
    options.baseline && forPage(options.baseline, options),
  ];
  const { tally, ...gaps } = await readRun(inputs, options, own?.episodes);
  const baseline =
    options.baseline &&
    (await readRun(options.baseline, { ...options, protocol: undefined }, earlier?.episodes));
  const result = tally.report({ protocol, ...gaps, baseline: baseline?.tally });
  await show(result, own && (() => attackTraces(result, own, earlier)), options);
  return exitStatus(result);
}

async function show(report: AttackReport, pageTraces: Publication["pageTraces"], options: Options) {
  const { out, format } = options;
  const publication: Publication = {
    kind: "report",
    report,
    document: reportDocument(report),
    pageTraces,
  };
  if (out !== undefined) {
    await writeReportFiles(publication, out, options);
    for (const { file, render } of Object.values(TABLES))
      await writeFile(join(out, file), render(report));
  }
  if (format === undefined) return publish(publication, { json: options.json });
  note(publication.document.answer);
  await writeFile("-", TABLES[format].render(report));
}

/** What a page needs of a run, if one is written. It reads its few traces again, but not from a pipe. */
function forPage(
  inputs: string[],
  { from, skipDamaged, out, embed }: Options,
): PagedRun | undefined {
  if (out === undefined || embed === 0) return undefined;
  async function* traces() {
    if (inputs.some((input) => input === "-" || statSync(input).isFIFO())) return;
    yield* loadTraces(inputs, { from, skipDamaged, checkSplits: false }).traces;
  }
  return { episodes: new Episodes(), traces };
}
