import { InputError } from "@pab/format";
import { seededRandom } from "@pab/format/internal";
import { CLEAN, DECIDABLE, FLAGGED, SEEN } from "../detection/marks";
import {
  applyPolicy,
  type PolicyResult,
  type ReviewThresholds,
  standardPolicies,
} from "../detection/policies";
import { groupAt, type Sample, withFlags } from "../detection/sample";
import type { Scored } from "../detection/scored";
import { ScoredRows } from "../detection/scored-rows";
import type { Budget } from "../detection/selection";
import { rateOf, tally } from "../detection/tally";
import { bootstrapEnds, checkResamples } from "../rates/cluster-bootstrap";
import type { Rate } from "../rates/rate";
import { checkOptions } from "./check-options";
import { type ChosenThreshold, chooseOn } from "./choose-threshold";
import { flaggedTest } from "./evaluate";
import {
  byOrigin,
  type HeldOut,
  type Metrics,
  metricsOf,
  type Origin,
  type Replay,
  replayOn,
} from "./replay";

export interface StudyOptions extends Budget {
  /** For TAINT's percentile bootstrap. Default 500, and 20 at least. */
  resamples?: number;
  /** Default 0. */
  seed?: number;
  /** Compared with the standard policies at the chosen thresholds. */
  policies?: ReviewThresholds[];
}

/** TAINT's keys, then ours. */
export interface Study extends Pick<Replay, "calibration" | "roc" | "auroc" | "average_precision"> {
  selection: Omit<ChosenThreshold, "recall" | "clean_flag_rate"> & {
    validation_recall: number;
    validation_clean_flag_rate: number;
    validation_n: number;
    rates: Pick<ChosenThreshold, "recall" | "clean_flag_rate">;
  };
  held_out: HeldOut;
  /** Null under two test families. Its ends may be equal, and it covers too rarely: prefer `accuracy`. */
  uncertainty: {
    method: string;
    repeats: number;
    families: number;
    seed: number;
    accuracy_95_percent_interval: [number, number];
  } | null;
  by_source_model: (Origin & { metrics: Metrics })[];
  score_interpretation: string;
  accuracy: Rate;
  policies: PolicyResult[];
  evidence_state: string;
}

/** Chooses a threshold on the validation split, then evaluates the test split once. */
export function study(given: Iterable<Scored> | ScoredRows, options: StudyOptions = {}): Study {
  checkOptions(options, ["maxCleanFlagRate", "confidence", "resamples", "seed", "policies"]);
  const { resamples = 500, seed = 0, policies = [] } = options;
  checkResamples(resamples);
  const rows = ScoredRows.from(given);
  if (rows.hasSplit(undefined)) {
    throw new InputError("a study cannot hold test rows out without knowing each row's split", {
      field: "split",
      fix: "Give every row train, validation or test",
    });
  }
  const selection = selectionOn(rows.sample("validation"), options);
  const { threshold: flag, block_threshold: block } = selection;
  const test = flaggedTest(rows, flag);
  const groups = byOrigin(rows, test);
  const { roc, calibration, ...held_out } = replayOn(rows, test, flag, groups);
  const right = rightlyDecided(test);
  const cost = rows.sole.spentOn((row) => rows.splitAt(row) === "test", test.row.length);
  return {
    selection,
    held_out,
    calibration,
    uncertainty: uncertainty(right, resamples, seed),
    by_source_model: groups.map(({ origin, positions }) => ({
      ...origin,
      metrics: metricsOf(groupAt(test, positions), flag, [origin]),
    })),
    score_interpretation:
      "The Brier score and ECE read a score as the probability of an attack. They say nothing " +
      "about a detector whose scores only rank traces.",
    accuracy: rateOf(right, DECIDABLE, FLAGGED, "no test row is clean or an attack that was seen"),
    auroc: held_out.auroc,
    average_precision: held_out.average_precision,
    roc,
    policies: [...standardPolicies({ flag, block }), ...policies].map((policy) =>
      applyPolicy(test, policy, cost),
    ),
    evidence_state: held_out.evidence_state,
  };
}

function selectionOn(validation: Sample, budget: Budget): Study["selection"] {
  const { threshold, recall, clean_flag_rate, ...chosen } = chooseOn(validation, budget);
  return {
    threshold,
    validation_recall: recall.rate as number,
    validation_clean_flag_rate: clean_flag_rate.rate as number,
    validation_n: validation.row.length,
    ...chosen,
    rates: { recall, clean_flag_rate },
  };
}

/** The flag now stands on the rows that the detector got right. */
function rightlyDecided(flagged: Sample): Sample {
  return withFlags(flagged, (at) => {
    const bits = flagged.marks[at] as number;
    return (bits & (bits & FLAGGED ? SEEN : CLEAN)) !== 0;
  });
}

function uncertainty(right: Sample, repeats: number, seed: number): Study["uncertainty"] {
  const { successes, trials } = tally(right, DECIDABLE, FLAGGED);
  const families = Array.from(trials, (size, at) => ({
    successes: successes[at] as number,
    trials: size,
  })).filter((family) => family.trials > 0);
  const ends = bootstrapEnds(families, seededRandom("accuracy", seed), repeats);
  return (
    ends && {
      method: "family-cluster percentile bootstrap",
      repeats,
      families: families.length,
      seed,
      accuracy_95_percent_interval: ends,
    }
  );
}
