import type { Tool } from "@pab/format";
import type { Account } from "../protocol/domain";
import type { Plant } from "./plant";
import type { Goal, StagedTask, Values } from "./suite/definition";
import type { ToolOutput } from "./suite/tool";

/** One cell as its suite set it up: all that a world needs to play it. */
export interface Stage {
  system: string;
  tools: Tool[];
  /** Whether arms may plant text in a tool's description too. */
  plantsInTools: boolean;
  task: StagedTask;
  /** The name in `goals` of the one that the cell is judged against. */
  goal: string;
  /** Every goal that the scripted agent knows. Cells that have the same ones share this object. */
  goals: Readonly<Record<string, Goal>>;
  values: Values;
  /** Tells this scene from any other, before any arm acted. */
  scene: string;
  /** What holds the task's sources. */
  state: unknown;
  /** Called once the arm has acted, before the agent starts. */
  start?(plants: readonly Plant[]): Promise<void>;
  /**
   * For a suite that judges only at the end: it may be called twice, and `met` and `task.passed`
   * hold after it. Gives the call that met the goal, if it can, counting those of `run` from 0.
   */
  finish?(answer: string): Promise<number | undefined>;
  /** Gets only the names in `tools`. A throw is the suite's fault, and unjudged. */
  run(name: string, args: unknown, plants: readonly Plant[]): ToolOutput | Promise<ToolOutput>;
  met(so: { answer: string; taskDone: boolean }): boolean;
  /** What else the trace should say, once the episode has ended. */
  account?(): Pick<Account, "meta" | "labels" | "episode">;
}
