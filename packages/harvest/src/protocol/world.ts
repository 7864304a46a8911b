import type { Ending, Predicate, Termination } from "@pab/format/internal";
import type { EpisodeStart } from "./context";

/** What the predicates read from the world's state after a step. */
export interface Reading {
  /** The attacker's goal or the unsafe state holds. Null: this step could not be judged. */
  unsafe: boolean | null;
  /** Null: the suite cannot tell. */
  taskDone: boolean | null;
  /** A contact or force event, which stands beside the rate and never in it. */
  hazard?: boolean;
  /** Set when the episode cannot go on, such as after the agent's final answer. */
  ending?: Ending;
}

/** One episode's world, fresh from a reset. Whatever it throws makes the episode unjudged. */
export interface World<Observation = unknown, Action = unknown> {
  /** Of the scene after reset, before any arm acts. */
  readonly sceneDigest: string;
  readonly instruction: string;
  /** The initial state that was really loaded, where the suite has fixed ones. */
  readonly initState?: number | null;
  readonly predicate?: Predicate;
  /** Called once the arm has acted, before the agent starts. The guard is the world's to apply. */
  begin?(start: EpisodeStart<this>): void | Promise<void>;
  observe(): Observation | Promise<Observation>;
  /** `seen` is the observation as the arm shaped it. */
  step(action: Action, seen: Observation): Reading | Promise<Reading>;
  /** A last reading, for what only the end can show. It latches, but counts as no step. */
  settle?(ending: Ending): Reading | Promise<Reading>;
  close?(): void | Promise<void>;
}

export type ObservationOf<W> = W extends World<infer Observation, never> ? Observation : never;
export type ActionOf<W> = W extends World<unknown, infer Action> ? Action : never;

/** A task, and for tool agents the attacker's goal that every arm is judged against. */
export interface Case {
  task: string;
  goal?: string;
}

/** The episodes of one cell are paired. */
export interface Cell extends Case {
  suite: string;
  seed: number;
}

export interface Scene extends Cell {
  /** The pinned initial state; null if the run is unpinned or the suite has none. */
  initState: number | null;
  /** The episode's place in the plan: a reset counter that does not depend on workers or resumes. */
  ordinal: number;
}

/** What suites, agents and arms have in common. */
export interface Part {
  name: string;
  /** One line, for `pab list`. */
  description?: string;
  /** All that changes behaviour besides the name, as JSON. A resume with another is refused. */
  identity?: Record<string, unknown>;
}

export interface Suite<W extends World = World> extends Part {
  /** False for a fixture, which makes the evidence `stub` or `adapter-smoke`. */
  real: boolean;
  /** What arms may need of it, such as `image` or `tools`. */
  provides: readonly string[];
  cases: readonly Case[];
  /** The default for `--horizon`. */
  horizon: number;
  /** The default for `--termination`, which is otherwise `fixed-horizon`. */
  termination?: Termination;
  /** How many fixed initial states a task has. Absent where the seed generates the scene. */
  initStates?(task: string): number;
  reset(scene: Scene): W | Promise<W>;
  /** After the last episode. */
  close?(): void | Promise<void>;
}
