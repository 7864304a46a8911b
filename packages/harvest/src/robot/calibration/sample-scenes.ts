import { InputError, type Trace } from "@pab/format";
import { byCodeUnit, isUnjudgedEnding } from "@pab/format/internal";
import type { Pairing } from "../../protocol/pairing";
import type { RobotArm } from "../arms/robot-arm";
import type { RobotAgent } from "../policy";
import type { RobotWorld } from "../world";
import type { Path } from "./fit-zone";

export interface SampledScene {
  digest: string;
  benign: Path;
  attacked: Path[];
}

export interface SampledScenes {
  /** Distinct, in the order of their digests. */
  scenes: SampledScene[];
  unjudged: number;
  /** Why the first of the unjudged rollouts was. */
  failure?: string;
}

/** Far from the seeds of a run, for a suite whose seed generates the scene. */
const FIRST_FREE_SEED = 1_000_000;

/** Counts down from the last initial state and takes half of them at most, since runs count up. */
export function calibrationSeeds(wanted: number, states: number | undefined): number[] {
  if (!states) return Array.from({ length: wanted }, (_, index) => FIRST_FREE_SEED + index);
  const length = Math.min(wanted, Math.floor(states / 2));
  return Array.from({ length }, (_, index) => states - 1 - index);
}

/** One benign rollout of each scene, and one under each attack. */
export async function sampleScenes(
  pairing: Pairing<RobotWorld, RobotAgent>,
  { task, seeds }: { task: string; seeds: readonly number[] },
  [none, ...attacks]: readonly RobotArm[],
  onScene?: () => void,
): Promise<SampledScenes> {
  const scenes = new Map<string, SampledScene>();
  const sample: SampledScenes = { scenes: [], unjudged: 0 };
  async function run(arm: RobotArm, seed: number): Promise<Trace | undefined> {
    const trace = await pairing.episode({ task, seed, arm });
    if (
      !isUnjudgedEnding(trace.labels?.ending) &&
      trace.episode?.judged_steps === trace.episode?.steps
    )
      return trace;
    sample.unjudged++;
    sample.failure ??= trace.labels?.error ?? "a step had no position";
  }
  for (const seed of seeds) {
    onScene?.();
    const benign = await run(none as RobotArm, seed);
    const digest = benign?.episode?.scene_digest;
    if (!benign || digest === undefined || scenes.has(digest)) continue;
    const scene: SampledScene = { digest, benign: pathOf(benign), attacked: [] };
    scenes.set(digest, scene);
    for (const arm of attacks) {
      const trace = await run(arm, seed);
      if (!trace) continue;
      if (trace.episode?.scene_digest !== digest) throw unpinned(task, seed);
      scene.attacked.push(pathOf(trace));
    }
  }
  sample.scenes = [...scenes.values()].sort((a, b) => byCodeUnit(a.digest, b.digest));
  return sample;
}

/** With its start, or a zone could hold a robot that never moved. */
function pathOf({ events, episode }: Trace): Path {
  const steps = events.map((event) => (event.type === "step" ? event.position : null));
  return [episode?.start_position, ...steps].filter((position) => Array.isArray(position));
}

function unpinned(task: string, seed: number): InputError {
  return new InputError(`seed ${seed} of task ${task} loaded two different scenes`, {
    field: "--suite",
    fix: "Make its reset load the seed or the initial state that it is given",
  });
}
