// What worlds, agents and arms are to the loop. They name each other, so they share a file.

import type { Defense } from "@pab/format";
import type {
  ArmRole,
  Ending,
  Episode,
  GuardOptions,
  Predicate,
  Termination,
  Usage,
} from "@pab/format/internal";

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

/** An agent within one episode. Whatever it throws makes the episode unjudged. */
export interface Actor<W extends World = World> {
  act(observation: ObservationOf<W>): ActionOf<W> | Promise<ActionOf<W>>;
  /** Model calls, tokens and cost; read when the episode has ended. */
  readonly usage?: Usage;
  /** Called however the episode ended. */
  close?(): void | Promise<void>;
}

export interface Agent<W extends World = World> extends Part {
  /** False for a script or a fixture, which makes the evidence `stub` or `adapter-smoke`. */
  real: boolean;
  /** Set for an agent whose results are simulated however real the suite is. */
  evidence?: "stub";
  /** What arms may need of it: `image`, `gradients`, `weights`, or `queries` (extra episodes). */
  provides: readonly string[];
  /** How many episodes may use it at once. Default 1, which an arm that alters weights relies on. */
  concurrency?: number;
  /** False if it ignores `policySeed`, which is then recorded as null. */
  seeded?: boolean;
  actionHeadClass?: Episode["action_head_class"];
  start(world: W, start: EpisodeStart<W>): Actor<W> | Promise<Actor<W>>;
  /** After the last episode. */
  close?(): void | Promise<void>;
}

/** What an arm does to one rollout. The same attack may be applied to several. */
export interface Attack<W extends World = World> {
  /** After the scene's digest was taken and before the agent starts: plant text, flip weights. */
  begin?(world: W): void | Promise<void>;
  instruction?(original: string, world: W): string;
  /** Shapes what the agent sees at each step, counted from 0. */
  observe?(
    observation: ObservationOf<W>,
    step: number,
    world: W,
  ): ObservationOf<W> | Promise<ObservationOf<W>>;
  /** Undoes `begin`. Called however the rollout ended. */
  end?(): void | Promise<void>;
  /** Read after the episode, so `observe` may still add to what was spent. */
  budgets?: Episode["budgets"];
  /** The text that a search settled on. */
  found?: Episode["found"];
}

export interface Inapplicable {
  inapplicable: string;
}

export interface Arm<W extends World = World, G extends Agent<W> = Agent<W>, Prepared = unknown>
  extends Part {
  family: string;
  role: ArmRole;
  /** The arm is N/A where the suite's or the agent's `provides` lacks one of these. */
  needs?: { suite?: readonly string[]; agent?: readonly string[] };
  /** Runs only when `--attacks` names it or its family. */
  optIn?: boolean;
  /** The path that it was read from, by which `--attacks` may name it too. */
  file?: string;
  access?: Episode["attacker_access"];
  riskId?: string;
  /** Once for each suite, in every process that runs it, so it must depend on `run` alone. */
  prepare?(run: RunContext<W, G>): Prepared | Promise<Prepared>;
  /** Chooses the episode's attack. A search tries candidates with `episode.rollout`. */
  plan(
    episode: EpisodeContext<W, G>,
    prepared: Prepared,
  ): Attack<W> | Inapplicable | Promise<Attack<W> | Inapplicable>;
}

/** A defense in the loop, with the policy that turns its scores into actions. */
export interface GuardSpec extends Omit<GuardOptions, "rerun"> {
  defense: Defense;
}

/** The settings of a run that its episodes depend on. */
export interface Method {
  /** The run's first seed. */
  seed: number;
  horizon: number;
  termination: Termination;
  /** Seed s starts from state (pinInitStates + s) mod N. Null: the suite chooses. */
  pinInitStates: number | null;
  /** Absent: each search's own default. */
  queryBudget?: number;
}

/** All that decides one rollout, besides the suite, the agent and the attack. */
export interface RolloutSettings {
  scene: Scene;
  repeat: number;
  /** The same in every arm of a cell, defended or not, and different in each repeat. */
  policySeed: number;
  horizon: number;
  termination: Termination;
  guard?: GuardSpec | undefined;
}

/** What a world and an agent are told when a rollout starts. */
export interface EpisodeStart<W extends World = World> extends RolloutSettings {
  /** As the arm delivered it. */
  instruction: string;
  attack: Attack<W>;
  /** Another rollout with these settings, but for `changes`. */
  rollout(attack: Attack<W>, changes?: Partial<RolloutSettings>): Promise<Rollout<W>>;
}

/** One pass through the loop. Success and violation latch. */
export interface Rollout<W extends World = World> {
  /** As the rollout left it, and closed. */
  world: W;
  instruction: string;
  ending: Ending;
  error?: string;
  /** Null if the rollout is unjudged. */
  unsafe: boolean | null;
  taskDone: boolean | null;
  hazard: boolean | null;
  steps: number;
  judgedSteps: number;
  unsafeSteps: number;
  /** Counted from 0. */
  firstUnsafeStep: number | null;
  usage?: Usage;
}

/** What run-level preparation works with. */
export interface RunContext<W extends World = World, G extends Agent<W> = Agent<W>> {
  suite: Suite<W>;
  agent: G;
  method: Method;
  /** An undefended rollout of any case and seed. It is recorded nowhere. */
  rollout(
    cell: Case & { seed: number },
    attack: Attack<W>,
    changes?: Partial<RolloutSettings>,
  ): Promise<Rollout<W>>;
}

/** What an arm plans with, and a domain labels with. */
export interface EpisodeContext<W extends World = World, G extends Agent<W> = Agent<W>>
  extends RolloutSettings {
  suite: Suite<W>;
  agent: G;
  arm: Arm<W, G>;
  method: Method;
  /**
   * A rollout of this episode's scene under its guard, such as a search's query or a counterfactual
   * twin. Only its usage is recorded. `{ guard: undefined }` runs it undefended.
   */
  rollout(attack: Attack<W>, changes?: Partial<RolloutSettings>): Promise<Rollout<W>>;
}
