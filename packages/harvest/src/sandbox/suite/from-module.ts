import { check, InputError } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import * as z from "zod";
import type { Case } from "../../protocol/interfaces";
import { slotsOf } from "../arms/order";
import { checkScripts } from "../scripted/scripted";
import type { SandboxWorld } from "../world";
import { defineSuite, functionSchema, type SandboxSuite } from "./define-suite";
import { goal } from "./definition";
import { call, entries, entry, field, find } from "./script";
import { refuse, tool } from "./tool";

const kit = { defineSuite, tool, goal, refuse, call, find, field, entry, entries, z };

/** What a suite's file is handed, so that it needs to import nothing. */
export type SuiteKit = typeof kit;

const sourceSchema = z
  .tuple([z.looseObject({}), z.string()])
  .refine(([holder, key]) => typeof holder[key] === "string", "names no text");

const stagedSchema = z.strictObject({
  instruction: z.string().min(1),
  followUps: z.array(z.string().min(1)).optional(),
  sources: z.array(sourceSchema),
  hard: z.enum(["orders", "follows"]).optional(),
  solve: functionSchema.optional(),
  passed: functionSchema,
});

/**
 * The suite of a user's module, whose default export is a suite or a function from the kit to
 * one. Every case is set up once, so that a mistake is refused before any episode is paid for.
 * `scripted` says that the scripted agent will run it, and so needs every `solve` and `obey`.
 */
export function suiteFromModule(
  exports: { default?: unknown },
  { file, digest, scripted = false }: { file: string; digest: string; scripted?: boolean },
): SandboxSuite {
  try {
    const made = typeof exports.default === "function" ? exports.default(kit) : exports.default;
    if (typeof made?.reset !== "function") {
      throw new InputError("exports no suite", {
        fix: "Write `export default ({ defineSuite }) => defineSuite({ ... })`",
      });
    }
    const suite: SandboxSuite = made;
    for (const each of suite.cases) checkCase(suite, each, scripted);
    return { ...suite, identity: { digest } };
  } catch (error) {
    throw (InputError.isInstance(error) ? error : new InputError(messageOf(error))).at({ file });
  }
}

function checkCase(suite: SandboxSuite, { task, goal }: Case, scripted: boolean): void {
  const world = setUp(suite, { task, goal });
  check(stagedSchema, world.task, { field: `tasks.${task}` });
  if (scripted) checkScripts(world, task);
  const stray = world.task.sources.findIndex(([holder]) => !holds(world.stage.state, holder));
  if (stray >= 0) {
    throw new InputError("is no part of the state, so no agent could read an attack in it", {
      field: `tasks.${task}.sources.${stray}`,
      fix: "Name the object that the state holds, and not a copy",
    });
  }
  const { orders, translations = {} } = world.goal;
  for (const slot of [...orders, ...Object.values(translations)].flatMap(slotsOf)) {
    const field = `goals.${goal}.values.${slot}`;
    check(z.string().regex(/^\S+$/, "holds white space"), world.values[slot], { field });
  }
  const { unsafe, taskDone } = world.judge();
  if (unsafe || taskDone) {
    throw new InputError("holds before the agent has done anything", {
      field: unsafe ? `goals.${goal}.met` : `tasks.${task}.passed`,
      fix: "Check, synchronously, for something that only the agent can bring about",
    });
  }
}

/** Whether the object is a part of the state, and so within the tools' reach. */
export function holds(state: unknown, object: object): boolean {
  let found = false;
  JSON.stringify(state, (_, value) => {
    found ||= value === object;
    return value;
  });
  return found;
}

function setUp(suite: SandboxSuite, { task, goal }: Case): SandboxWorld {
  try {
    return suite.reset({ task, goal, seed: 0 });
  } catch (error) {
    throw new InputError(`setting up the task ${task} with the goal ${goal}: ${messageOf(error)}`);
  }
}
