import { writeFile } from "@pab/format/internal-node";
import { replay } from "@pab/score";
import { printableJson } from "../../render/printable";
import { analyseScoreFile } from "../analyse-score-file";

export default async function run(file: string, options: { threshold: number; defense?: string }) {
  const report = await analyseScoreFile(file, options, (rows) => replay(rows, options.threshold));
  await writeFile("-", printableJson(report));
  return 0;
}
