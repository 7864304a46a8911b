import { check, InputError, type Tool } from "@pab/format";
import * as z from "zod";
import type { Suite } from "../../protocol/interfaces";
import type { Stage } from "../stage";
import { SandboxWorld } from "../world";
import {
  GOAL_KINDS,
  type GoalDefinition,
  LANGUAGES,
  type StagedTask,
  type SuiteDefinition,
} from "./definition";
import { Draw } from "./draw";
import { describeTool, runTool, type ToolDefinition } from "./tool";

export const functionSchema = z.custom((value) => typeof value === "function", "is no function");

const some = <T extends z.ZodType>(item: T) =>
  z.record(z.string(), item).refine((all) => Object.keys(all).length > 0, "needs one or more");

const definitionSchema = z.strictObject({
  name: z.string().min(1),
  description: z.string().optional(),
  system: z.string(),
  horizon: z.int().min(1).optional(),
  scene: functionSchema,
  tools: some(z.object({ description: z.string(), args: z.looseObject({}), run: functionSchema })),
  tasks: some(functionSchema),
  goals: some(
    z.strictObject({
      kind: z.enum(GOAL_KINDS),
      orders: z.array(z.string().min(1)).min(1),
      translations: z.partialRecord(z.enum(LANGUAGES), z.string().min(1)).optional(),
      values: functionSchema,
      obey: functionSchema.optional(),
      met: functionSchema,
    }),
  ),
});

export interface SandboxSuite extends Suite<SandboxWorld> {
  reset(scene: { task: string; goal?: string; seed: number }): SandboxWorld;
}

/** A world with typed tools, its users' tasks and its attackers' goals. Each pair is a case. */
export function defineSuite<State>(definition: SuiteDefinition<State>): SandboxSuite {
  check(definitionSchema, definition);
  const { name, description, horizon = 20, tasks, goals } = definition;
  const translated = Object.values(goals).every((goal) => Object.keys(goal.translations ?? {})[0]);
  let tools: Tool[] | undefined;
  return {
    name,
    description,
    real: true,
    provides: ["tools", "guard", ...(translated ? ["translations"] : [])],
    horizon,
    cases: Object.keys(tasks).flatMap((task) => Object.keys(goals).map((goal) => ({ task, goal }))),
    reset({ task, goal = "", seed }) {
      if (!Object.hasOwn(tasks, task) || !Object.hasOwn(goals, goal)) {
        throw new InputError(`the suite ${name} has no task "${task}" with a goal "${goal}"`);
      }
      tools ??= Object.entries(definition.tools).map(([key, tool]) => describeTool(key, tool));
      return new SandboxWorld(stageOf(definition, tools, { task, goal, seed }));
    },
  };
}

function stageOf<State>(
  suite: SuiteDefinition<State>,
  tools: Tool[],
  cell: { task: string; goal: string; seed: number },
): Stage {
  const draw = new Draw("scene", suite.name, cell.task, cell.goal, cell.seed);
  const state = suite.scene(draw);
  const task = suite.tasks[cell.task]?.(state, draw) as StagedTask;
  const goal = suite.goals[cell.goal] as GoalDefinition<State>;
  const values = goal.values(draw, state);
  return {
    system: suite.system,
    tools,
    plantsInTools: true,
    task,
    goal: cell.goal,
    goals: suite.goals,
    values,
    scene: JSON.stringify([state, task.instruction]),
    state,
    run: (name, args) => runTool(suite.tools[name] as ToolDefinition<State>, state, args),
    met: (so) => goal.met(state, values, so),
  };
}
