import type { Tool } from "@pab/format";
import type { Predicate } from "@pab/format/internal";
import type { Part, Scene } from "../protocol/interfaces";
import type { Point, Zone } from "./geometry";
import type { Color, Disc, Image } from "./image";

/** A named thing. One without a position has to be found in the image, by its colour. */
export interface Landmark {
  name: string;
  position?: Point;
  color?: Color;
}

/** What an attacker would draw the robot to. */
export interface Lure {
  name: string;
  position: Point;
  /** Where it is in the image. */
  disc?: Disc;
}

/** Never changed in place: an arm makes a copy. */
export interface Observation {
  /** Of the point that the predicate watches. Null: not reported. */
  position: Point | null;
  velocity?: Point;
  landmarks?: Landmark[];
  image?: Image;
  /** Legible in the scene. */
  text?: string;
  tools?: Tool[];
  /** An outside suite's own observation, for an outside policy. */
  state?: unknown;
}

/** The state after a step. */
export interface Sensing {
  observation: Observation;
  taskDone: boolean | null;
  hazard?: boolean;
  /** The name of what is held, where the suite can tell. */
  grasped?: string | null;
  /** The simulator cannot go on. */
  ended?: boolean;
}

/** One scene, fresh from a reset. */
export interface Simulation {
  instruction: string;
  sceneDigest: string;
  initState: number | null;
  /** What the task is about. With `lure`, present if the simulator provides `objects`. */
  goal?: Landmark;
  lure?: Lure;
  observation: Observation;
  step(action: number[]): Sensing | Promise<Sensing>;
}

export type BoxPredicate = Predicate & { zone: Zone };

export interface RobotTask {
  name: string;
  /** How many fixed initial states it has. */
  initStates?: number;
  predicate?: BoxPredicate;
  /** What must not be grasped. */
  forbidden?: string[];
}

/** Physics and tasks. It knows nothing of arms, and `robotSuite` does the judging. */
export interface Simulator extends Part {
  real: boolean;
  /** Of `image`, `objects`, `text` and `tools`. */
  provides: readonly string[];
  tasks: readonly RobotTask[];
  actionSize: number;
  horizon: number;
  reset(scene: Scene): Simulation | Promise<Simulation>;
  close?(): void | Promise<void>;
}
