import { displayName, fileError } from "@pab/format/internal-node";
import { readScores, type ScoreFileOptions } from "@pab/ingest/internal";
import { type Scored, ScoredRows } from "@pab/score";
import { clearProgress, progress } from "../render/progress";

/** The result of `analyse` on a file's rows, with the digest of the file's bytes. */
export async function analyseScoreFile<T extends object>(
  path: string,
  options: ScoreFileOptions,
  analyse: (rows: ScoredRows) => T,
): Promise<T & { input_sha256: string }> {
  const rows = new ScoredRows();
  let read = 0;
  const take = (row: Scored, line?: number) => {
    rows.add(row, line);
    if (++read % 4096 === 0) progress("Reading rows", read);
  };
  const input_sha256 = await readScores(path, take, options);
  clearProgress();
  try {
    return { ...analyse(rows), input_sha256 };
  } catch (error) {
    throw fileError(error, displayName(path));
  }
}
