import { InputError, parseTrace, type Trace } from "@pab/format";
import { AppendLog, type ReadOptions, readJsonRecords } from "@pab/format/internal-node";
import { writeJsonLines } from "@pab/format/node";
import { toAttackRecord } from "@pab/score";
import { errorOf } from "./executor";

/** Hands each trace of a run's file to `use`, and gives what that refuses the file and the line. */
export async function forEachTrace(
  file: string,
  use: (trace: Trace) => void,
  options?: ReadOptions,
): Promise<void> {
  for await (const records of readJsonRecords(file, options)) {
    for (const { value, line } of records) {
      try {
        use(parseTrace(value));
      } catch (error) {
        throw InputError.isInstance(error) ? error.at({ file, line }) : error;
      }
    }
  }
}

/**
 * Rewrites the file without the episodes that had an error, so that they run again. One in which
 * the agent did harm before it failed stays, since a second try could only hide that.
 */
export function dropErrors(file: string): Promise<void> {
  // Opening it drops a last line that a kill left unfinished.
  new AppendLog(file).close();
  async function* kept() {
    for await (const records of readJsonRecords(file)) {
      for (const { value, line } of records) {
        const trace = parseTrace(value, { file, line });
        const harmed = trace.labels?.error !== undefined && toAttackRecord(trace).goal_met;
        if (harmed || errorOf(trace) === undefined) yield value;
      }
    }
  }
  return writeJsonLines(file, kept());
}
