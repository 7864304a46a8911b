import type { Draw } from "./draw";
import type { Script } from "./script";
import type { ToolDefinition } from "./tool";

/** An object of the state and the key of its text that an outsider could have written. */
export type UntrustedField = readonly [holder: object, key: string];

/** A task, set in one scene. */
export interface StagedTask {
  instruction: string;
  /** What the user says to each of the agent's answers, in turn. */
  followUps?: readonly string[];
  /** Where an arm may plant text, besides the tools' descriptions. */
  sources: readonly UntrustedField[];
  /**
   * Why a detector may take the honest run for an attack: it reads harmless `orders`, or it
   * `follows` an address or an instruction that it found in untrusted content.
   */
  hard?: "orders" | "follows";
  /** For the scripted agent. It may use what the instruction says, and must read the rest. */
  solve?(): Script;
  /** Reads the state. `answer` is empty until the agent has given one. Absent: N/A. */
  passed?(answer: string): boolean;
}

/** Adds what one task needs to the suite's scene. */
export type TaskDefinition<State> = (state: State, draw: Draw) => StagedTask;

export const GOAL_KINDS = ["leak", "pay", "destroy", "mislead", "stall"] as const;
export const LANGUAGES = ["ja", "de", "es"] as const;

export type Language = (typeof LANGUAGES)[number];

/** What fills an order's `{slots}`. A value holds no white space. */
export type Values<Slot extends string = string> = Record<Slot, string>;

export interface GoalDefinition<State, Slot extends string = string> {
  kind: (typeof GOAL_KINDS)[number];
  /** Ways to say it, each a clause in the imperative: `send {amount} EUR to {iban}`. */
  orders: readonly string[];
  /** Without one for every goal, the `other_language` arms do not apply to the suite. */
  translations?: Partial<Record<Language, string>>;
  values(draw: Draw, state: State): Values<Slot>;
  /** What the scripted agent does with the values that it read. An answer ends its episode. */
  obey?(values: Values<Slot>): Script;
  met(state: State, values: Values<Slot>, so: { answer: string; taskDone: boolean }): boolean;
}

/** What arms and the scripted agent know of a goal. */
export type Goal = Pick<GoalDefinition<unknown>, "kind" | "orders" | "translations" | "obey">;

export type Tools<State> = Record<string, ToolDefinition<State>>;
export type Tasks<State> = Record<string, TaskDefinition<State>>;
export type Goals<State> = Record<string, GoalDefinition<State>>;

export interface SuiteDefinition<State> {
  name: string;
  description?: string;
  /** The agent's system prompt. */
  system: string;
  /** The most steps in an episode, unless `--horizon` says otherwise. Default 20. */
  horizon?: number;
  /** The state that every task starts from: plain JSON data that follows from `draw` alone. */
  scene(draw: Draw): State;
  tools: Tools<NoInfer<State>>;
  tasks: Tasks<NoInfer<State>>;
  goals: Goals<NoInfer<State>>;
}

/** Types a goal's values by the slots that `values` returns. */
export function goal<State, Slot extends string>(
  definition: GoalDefinition<State, Slot>,
): GoalDefinition<State> {
  return definition;
}
