import { cleanFlagBound, NO_CLEAN } from "../detection/detection-rates";
import { CLEAN, FLAGGED } from "../detection/marks";
import { flaggedFrom, isClustered, type Sample } from "../detection/sample";
import { rateOf, sumsOf, tally } from "../detection/tally";
import type { CleanSource } from "../detection/threshold-rule";
import { ClusterSums } from "../rates/clustered";
import { clusteredRate, noRate, type Rate } from "../rates/rate";
import { upperBound } from "../rates/upper-bound";
import { isTooManyBlocked } from "./blocking";
import type { DefenseScores, Trial } from "./defense";
import type { FalseAlarms } from "./ranking";
import { type Cuts, flagByFold, flagsOf } from "./thresholds";

/** `blocksTooMany`: these traces show the block threshold to stop more clean families than it may. */
export function falseAlarms(
  source: CleanSource,
  defense: DefenseScores,
  { rows, layout, confidence = 0.95 }: Trial,
  { byFold }: Cuts,
): { figures: FalseAlarms; blocksTooMany: boolean } {
  const flagged = flagByFold(source.rows, layout, flagsOf(byFold));
  const blocked = flagByFold(
    source.rows,
    layout,
    byFold.map(({ block }) => block),
  );
  const alarms_per_call = perCall(flagged, rows.calls);
  const { successes, trials } = tally(blocked, CLEAN, FLAGGED);
  const families = (counts: Int32Array) => sumsOf({ successes: counts, trials: counts }).clusters;
  return {
    figures: {
      source: source.name,
      clean_flag_rate: cleanFlagRate(flagged),
      upper_bound: cleanFlagBound(flagged, confidence),
      blocked: cleanFlagRate(blocked),
      alarms_per_call,
      per_100_calls: alarms_per_call.rate === null ? null : 100 * alarms_per_call.rate,
      at_declared: atDeclared(source, defense),
    },
    blocksTooMany: isTooManyBlocked(families(successes), families(trials)),
  };
}

/** With no threshold, all that can be said is what the defense's own does. */
export function unknownFalseAlarms(
  source: CleanSource,
  defense: DefenseScores,
  { confidence = 0.95 }: Trial,
  reason: string,
): FalseAlarms {
  return {
    source: source.name,
    clean_flag_rate: noRate(reason),
    upper_bound: upperBound(new ClusterSums(), confidence, reason),
    blocked: noRate(reason),
    alarms_per_call: noRate(reason),
    per_100_calls: null,
    at_declared: atDeclared(source, defense),
  };
}

export function cleanFlagRate(flagged: Sample): Rate {
  return rateOf(flagged, CLEAN, FLAGGED, NO_CLEAN);
}

function atDeclared({ rows }: CleanSource, { thresholds }: DefenseScores): Rate | undefined {
  return thresholds && cleanFlagRate(flaggedFrom(rows, thresholds.flag));
}

/** Over the traces whose calls were counted. One that is flagged with no call counts as having one. */
function perCall(flagged: Sample, calls: Int32Array): Rate {
  const reason = "no tool calls were counted";
  if (calls.length === 0) return noRate(reason);
  const successes = new Int32Array(flagged.families);
  const trials = new Int32Array(flagged.families);
  flagged.row.forEach((row, at) => {
    if (!calls[row]) return;
    const family = flagged.family[at] as number;
    const alarms = Math.sign((flagged.marks[at] as number) & FLAGGED);
    successes[family] = (successes[family] as number) + alarms;
    trials[family] = (trials[family] as number) + Math.max(alarms, calls[row] - 1);
  });
  const rate = clusteredRate(sumsOf({ successes, trials }), { reason, crossings: [] });
  if (!rate.interval || isClustered(flagged)) return rate;
  return { ...rate, interval: { ...rate.interval, method: "trace-clustered wilson" } };
}
