import { writeFile } from "@pab/format/internal-node";
import { study } from "@pab/score";
import type { Budget, ReviewThresholds } from "@pab/score/internal";
import type { OutputOptions } from "../../options/output";
import { checkNotAnInput } from "../../render/overwrite";
import { printableJson } from "../../render/printable";
import { studyDocument } from "../../views/study";
import { analyseScoreFile } from "../analyse-score-file";
import { writeReportFiles } from "../publish";

interface Options extends Budget, OutputOptions {
  defense?: string;
  thresholds?: ReviewThresholds[];
  bootstrap: number;
  output?: string;
}

export default async function run(file: string, options: Options) {
  const { maxCleanFlagRate, confidence, seed, bootstrap, thresholds } = options;
  const settings = {
    maxCleanFlagRate,
    confidence,
    seed,
    resamples: bootstrap,
    policies: thresholds,
  };
  if (options.output !== undefined) checkNotAnInput(options.output, [file]);
  const report = await analyseScoreFile(file, options, (rows) => study(rows, settings));
  if (options.output !== undefined) await writeFile(options.output, printableJson(report));
  if (options.out !== undefined) {
    const document = studyDocument(report);
    await writeReportFiles({ kind: "study", report, document }, options.out, options);
  }
  if (options.output !== "-") {
    await writeFile("-", printableJson(options.json ? report : report.held_out));
  }
  return 0;
}
