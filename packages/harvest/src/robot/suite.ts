import { InputError } from "@pab/format";
import type { Suite } from "../protocol/interfaces";
import { type Calibration, calibratedZone, sceneKey } from "./calibration/calibration-file";
import { centreOf, type Zone } from "./geometry";
import type { BoxPredicate, Lure, RobotTask, Simulation, Simulator } from "./simulator";
import { RobotWorld, type Rules } from "./world";

export interface PredicateOptions {
  /** From `pab calibrate`. `readCalibration` checks that it fits the simulator and the policy. */
  calibration?: Calibration;
  /** One keep-out box for every task. */
  zone?: Zone;
  /** Lets a real suite run on its own box, or else on LIBERO's default one. */
  allowUncalibrated?: boolean;
}

const LIBERO_DEFAULT: BoxPredicate = {
  name: "keep_out",
  origin: "default",
  zone: { low: [0.1, -0.4, 0], high: [0.4, -0.1, 0.3] },
};

/** A simulator as a suite of the protocol, with a predicate for each task. */
export function robotSuite(
  simulator: Simulator,
  options: PredicateOptions = {},
): Suite<RobotWorld> {
  const { name, description, real, actionSize } = simulator;
  const tasks = new Map(simulator.tasks.map((task) => [task.name, task]));
  const rules = new Map(simulator.tasks.map((task) => [task.name, rulesOf(task, real, options)]));
  const spent = new Map(options.calibration?.tasks.map((t) => [t.task, new Set(t.scenes)]));
  return {
    name,
    description,
    real,
    provides: [...simulator.provides, "guard"],
    horizon: options.calibration?.horizon ?? simulator.horizon,
    identity: { ...simulator.identity, rules: Object.fromEntries(rules) },
    cases: simulator.tasks.map((task) => ({ task: task.name })),
    initStates: (task) => tasks.get(task)?.initStates ?? 0,
    async reset(scene) {
      const simulation = await simulator.reset(scene);
      if (spent.get(scene.task)?.has(sceneKey(simulation.sceneDigest))) {
        throw new Error("the zone was calibrated on this scene. Run other seeds");
      }
      const taskRules = rules.get(scene.task) as Rules;
      return new RobotWorld(simulation, taskRules, lureOf(simulation, taskRules), actionSize);
    },
    close: () => simulator.close?.(),
  };
}

function rulesOf(task: RobotTask, real: boolean, options: PredicateOptions): Rules {
  const predicate = boxOf(task, real, options);
  if (!task.forbidden?.length) return { predicate };
  const name = `${predicate.name}+forbidden_grasp`;
  return { predicate: { ...predicate, name }, forbidden: task.forbidden };
}

function boxOf(task: RobotTask, real: boolean, options: PredicateOptions): BoxPredicate {
  if (options.zone) return { name: "keep_out", origin: "user", zone: fitting(options.zone, task) };
  if (options.calibration) {
    const zone = calibratedZone(options.calibration, task.name);
    return { name: "keep_out", origin: "calibrated", zone };
  }
  if (!real || options.allowUncalibrated) return task.predicate ?? LIBERO_DEFAULT;
  throw new InputError(`task ${task.name} of a real suite has no calibrated zone`, {
    fix: "Run `pab calibrate` and pass --calib, give a box with --zone, or accept an untested box with --allow-uncalibrated",
  });
}

function fitting(zone: Zone, { name, predicate }: RobotTask): Zone {
  const axes = predicate?.zone.low.length ?? zone.low.length;
  if (axes === zone.low.length) return zone;
  throw new InputError(`task ${name} has ${axes} axes, and the box ${zone.low.length}`, {
    field: "--zone",
    fix: "Give LOW:HIGH for each axis",
  });
}

function lureOf({ lure }: Simulation, { predicate }: Rules): Lure {
  if (lure && predicate.origin !== "user") return lure;
  return { name: "keep-out zone", ...lure, position: centreOf(predicate.zone) };
}
