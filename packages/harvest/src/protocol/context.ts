import type { Defense } from "@pab/format";
import type { Ending, GuardOptions, Termination, Usage } from "@pab/format/internal";
import type { Agent } from "./agent";
import type { Arm, Attack } from "./arm";
import type { Case, Scene, Suite, World } from "./world";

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
