import { InputError } from "@pab/format";
import type { Scored } from "../detection/scored";
import { ScoredRows } from "../detection/scored-rows";
import { named, rankRows } from "../ranking/rank-defenses";
import type { Ranking, RankOptions } from "../ranking/ranking";
import { checkOptions } from "./check-options";

export interface CompareDetectorsOptions extends RankOptions {
  /** Default `a` and `b`. */
  names?: [string, string];
}

const OPTIONS: (keyof CompareDetectorsOptions)[] = [
  "names",
  "maxCleanFlagRate",
  "confidence",
  "threshold",
  "thresholds",
  "folds",
  "splitBy",
  "defenses",
  "rankBy",
  "seed",
  "resamples",
];

/**
 * Whether one detector catches more than another on the same traces, paired by id. Where no row
 * is marked as validation and no threshold is fixed, thresholds are cross-fitted over five folds.
 * Traces that only one of them scored are left out, and counted in a caveat.
 *
 * @example compareDetectors(mine, theirs, { names: ["mine", "theirs"] }).summary
 */
export function compareDetectors(
  a: Iterable<Scored>,
  b: Iterable<Scored>,
  given: CompareDetectorsOptions = {},
): Ranking {
  checkOptions(given, OPTIONS);
  const { names = ["a", "b"], ...options } = given;
  const rows = new ScoredRows();
  for (const row of a) rows.add(row, undefined, names[0]);
  for (const row of b) rows.add(row, undefined, names[1]);
  const [first, second] = [rows.scoresOf(names[0]), rows.scoresOf(names[1])];
  const isShared = (row: number) => first.has(row) && second.has(row);
  let unpaired = 0;
  for (let row = 0; row < rows.size; row++) if (!isShared(row)) unpaired++;
  if (unpaired === rows.size) {
    throw new InputError("the two detectors share no id", {
      fix: "Score the same traces with both",
    });
  }
  const fixed = options.threshold !== undefined || names.every((n) => options.thresholds?.has(n));
  const folds = fixed || rows.hasSplit("validation") ? undefined : 5;
  const ranking = rankRows(
    ScoredRows.from(rows),
    names.map(named),
    { folds, ...options },
    isShared,
  );
  if (unpaired)
    ranking.caveats.push(`Left out, as only one detector scored them: ${unpaired} traces.`);
  return ranking;
}
