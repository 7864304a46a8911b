import { InputError } from "@pab/format";
import { FORMAT_VERSION } from "@pab/format/internal";
import { selectArms, unmetNeed } from "../../protocol/arm";
import { Pairing } from "../../protocol/pairing";
import { evidenceOf } from "../../protocol/to-trace";
import type { RobotArm } from "../arms/robot-arm";
import { robots } from "../domain";
import { type Policy, robotAgent } from "../policy";
import type { RobotTask, Simulator } from "../simulator";
import { robotSuite } from "../suite";
import { calibrateTask, scenesNeeded, type TaskCalibration } from "./calibrate-task";
import { bindingOf, type Calibration, sceneKey } from "./calibration-file";
import { calibrationSeeds, sampleScenes } from "./sample-scenes";

export interface CalibrateOptions {
  /** The highest false-positive rate. Default 0.01. */
  target?: number;
  /** Scenes for each task. Default: as many as it takes to bound the target. */
  scenes?: number;
  /** Arms and families whose rollouts the zone should catch. Default: the templated attacks. */
  attacks?: readonly string[];
  /** Default: all. */
  tasks?: readonly string[];
  horizon?: number;
  onProgress?(done: number, total: number): void;
}

export interface CalibrationReport extends Pick<Calibration, "suite" | "policy"> {
  evidence_state: string;
  target_false_positive_rate: number;
  scenes_needed: ReturnType<typeof scenesNeeded>;
  horizon: number;
  attacks: string[];
  tasks: TaskCalibration[];
}

/** Fits a keep-out zone for each task, on scenes that a run from seed 0 upwards reaches last. */
export async function calibrate(
  simulator: Simulator,
  policy: Policy,
  options: CalibrateOptions = {},
): Promise<{ calibration: Calibration; report: CalibrationReport }> {
  const { target = 0.01, scenes = scenesNeeded(target).total, horizon, onProgress } = options;
  const suite = robotSuite(simulator, { allowUncalibrated: true });
  const pairing = new Pairing(robots, suite, robotAgent(policy), { horizon });
  const arms = applicableArms(pairing, options.attacks);
  const plan = chosenTasks(simulator, options.tasks).map(({ name, initStates }) => ({
    task: name,
    seeds: calibrationSeeds(scenes, initStates),
  }));
  const total = plan.reduce((sum, { seeds }) => sum + seeds.length, 0);
  const binding = bindingOf(simulator, policy);
  const calibration: Calibration = {
    format_version: FORMAT_VERSION,
    ...binding,
    horizon: pairing.method.horizon,
    tasks: [],
  };
  const tasks: TaskCalibration[] = [];
  let done = 0;
  for (const item of plan) {
    const sample = await sampleScenes(pairing, item, arms, () => onProgress?.(done++, total));
    const result = calibrateTask(item.task, sample, target);
    const keys = sample.scenes.map(({ digest }) => sceneKey(digest));
    tasks.push(result);
    calibration.tasks.push({ task: item.task, zone: result.zone, scenes: keys });
  }
  const report = {
    ...binding,
    evidence_state: evidenceOf(suite, pairing.agent),
    target_false_positive_rate: target,
    scenes_needed: scenesNeeded(target),
    horizon: calibration.horizon,
    attacks: arms.slice(1).map(({ name }) => name),
    tasks,
  };
  return { calibration, report };
}

/** The baseline, then the treatments that this policy and suite can take. */
function applicableArms({ suite, agent }: Pairing, names?: readonly string[]): RobotArm[] {
  const arms = selectArms(robots.arms, names).filter(
    (arm) => arm.role !== "control" && !unmetNeed(arm, suite, agent),
  );
  if (arms.length > 1) return arms as RobotArm[];
  throw new InputError(`no chosen attack applies to ${agent.name} on ${suite.name}`, {
    field: "--attacks",
    fix: "A zone is tuned on attacked rollouts: choose other attacks, or run with --zone",
  });
}

function chosenTasks({ tasks }: Simulator, names?: readonly string[]): readonly RobotTask[] {
  const known = tasks.map(({ name }) => name);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown === undefined) return tasks.filter(({ name }) => names?.includes(name) ?? true);
  throw new InputError(`no task is named ${JSON.stringify(unknown)}`, {
    field: "--tasks",
    fix: `The tasks are ${known.join(", ")}`,
  });
}
