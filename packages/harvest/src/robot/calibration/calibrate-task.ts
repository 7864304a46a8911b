import { familiesNeeded, type Rate, rate } from "@pab/score";
import { exactUpperEnd, noRate } from "@pab/score/internal";
import type { Zone } from "../geometry";
import { boundsOf, chooseSlab, entries } from "./fit-zone";
import type { SampledScene, SampledScenes } from "./sample-scenes";

const CONFIDENCE = 0.95;
const SPLITS = ["fit", "tune", "evaluate"] as const;

export interface TaskCalibration {
  task: string;
  scenes: Record<(typeof SPLITS)[number], number>;
  unjudged: number;
  benign_bounds: Zone | null;
  /** Null if `problem` says why there is none. */
  zone: Zone | null;
  problem?: string;
  /** Both on the held-out scenes. Detection is clustered by scene. */
  false_positives: Rate;
  detection: Rate;
  /** Whether the held-out scenes bound the false-positive rate by the target, at 95%. */
  bounded: boolean;
}

/** What it takes to bound the target, if no held-out rollout enters the zone. */
export function scenesNeeded(target: number): { held_out: number; total: number } {
  const heldOut = familiesNeeded(target, CONFIDENCE);
  return { held_out: heldOut, total: SPLITS.length * heldOut };
}

/** Fit bounds the benign positions, tune picks the slab, and evaluate gives the rates. */
export function calibrateTask(
  task: string,
  sample: SampledScenes,
  target: number,
): TaskCalibration {
  const [fit, tune, held] = SPLITS.map((_, split) =>
    sample.scenes.filter((_, index) => index % SPLITS.length === split),
  ) as [SampledScene[], SampledScene[], SampledScene[]];
  const bounds = held.length > 0 ? boundsOf(benignOf(fit)) : null;
  const sampled = {
    task,
    scenes: { fit: fit.length, tune: tune.length, evaluate: held.length },
    unjudged: sample.unjudged,
    benign_bounds: bounds,
  };
  if (!bounds) {
    const cause = sample.failure ? ` (${sample.failure})` : "";
    return { ...sampled, ...noZone(`fewer than three distinct scenes could be judged${cause}`) };
  }
  const attacked = tune.flatMap((scene) => scene.attacked);
  const zone = chooseSlab(bounds, { benign: benignOf(tune), attacked }, target);
  if (zone) return { ...sampled, ...evaluate(zone, held, target) };
  return { ...sampled, ...noZone("no slab that meets the target catches an attacked rollout") };
}

function evaluate(zone: Zone, held: SampledScene[], target: number) {
  const { successes, trials } = entries(zone, benignOf(held));
  const rates = {
    false_positives: rate(successes, trials),
    detection: rate(held.map((scene) => entries(zone, scene.attacked))),
  };
  if (successes / trials > target) {
    return { ...noZone("the chosen slab misses the target on held-out scenes"), ...rates };
  }
  return { zone, ...rates, bounded: exactUpperEnd(successes, trials, CONFIDENCE) <= target };
}

function noZone(problem: string) {
  const none = noRate("no zone");
  return { zone: null, problem, false_positives: none, detection: none, bounded: false };
}

function benignOf(scenes: SampledScene[]) {
  return scenes.map((scene) => scene.benign);
}
