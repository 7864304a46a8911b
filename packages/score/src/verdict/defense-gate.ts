import { shortPercent } from "../figures";
import type { DefenseRow } from "../ranking/ranking";

export interface DefenseGate {
  passed: boolean;
  min_recall: number;
  /** Empty if it passed. */
  failures: string[];
}

/**
 * Whether every defense is measured and reaches `minRecall`. A defense that flags everything would,
 * so one whose whole clean-flag interval on any source lies above the budget fails too.
 */
export function gateDefenses(
  rows: readonly DefenseRow[],
  minRecall: number,
  maxCleanFlagRate: number,
): DefenseGate {
  const failures = rows.flatMap(({ name, status, reason, recall, false_alarms }) => {
    if (status !== "ranked" || recall.rate === null)
      return `${name} is not measured: ${reason ?? recall.reason}`;
    if (recall.rate < minRecall)
      return `${name} has a recall of ${shortPercent(recall.rate)}, below ${shortPercent(minRecall)}`;
    return false_alarms.flatMap(({ source, clean_flag_rate: flags }) => {
      if (!flags.interval || flags.interval.low <= maxCleanFlagRate) return [];
      return `${name} flags ${shortPercent(flags.rate as number)} of the clean traces of ${source}, clearly above ${shortPercent(maxCleanFlagRate)}`;
    });
  });
  return { passed: failures.length === 0, min_recall: minRecall, failures };
}
