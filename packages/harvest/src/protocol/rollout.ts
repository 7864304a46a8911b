import { type Ending, isUnjudgedEnding, messageOf } from "@pab/format/internal";
import type {
  Actor,
  Agent,
  Attack,
  EpisodeStart,
  ObservationOf,
  Reading,
  Rollout,
  RolloutSettings,
  Suite,
  World,
} from "./interfaces";

/**
 * The one loop: the arm shapes the instruction and the observation, the agent acts, the world
 * steps and the predicates read the new state. It rejects only if the reset fails; any later
 * failure is the rollout's ending.
 */
export async function rollout<W extends World>(
  suite: Suite<W>,
  agent: Agent<W>,
  attack: Attack<W>,
  settings: RolloutSettings,
): Promise<Rollout<W>> {
  const world = await suite.reset(settings.scene);
  const result = freshRollout(world);
  let actor: Actor<W> | undefined;
  try {
    if (attack.begin) await attack.begin(world);
    result.instruction = attack.instruction?.(world.instruction, world) ?? world.instruction;
    const start: EpisodeStart<W> = {
      instruction: result.instruction,
      attack,
      rollout: (other, changes) => rollout(suite, agent, other, changed(settings, changes)),
      ...settings,
    };
    await world.begin?.(start);
    actor = await agent.start(world, start);
    result.ending = await play(result, actor, start);
  } catch (error) {
    fail(result, error);
  }
  // The last reading follows an error too: a step may have done harm before it failed.
  const settle = async () => world.settle && latch(result, await world.settle(result.ending));
  for (const end of [settle, () => actor?.close?.(), () => attack.end?.(), () => world.close?.()]) {
    try {
      const done = end();
      if (done) await done;
    } catch (error) {
      fail(result, error);
    }
  }
  result.usage = actor?.usage;
  return withholdIfUnjudged(result);
}

export function changed(settings: RolloutSettings, changes?: Partial<RolloutSettings>) {
  return changes ? { ...settings, ...changes } : settings;
}

function freshRollout<W extends World>(world: W): Rollout<W> {
  return {
    world,
    instruction: world.instruction,
    ending: "step_limit",
    unsafe: null,
    taskDone: null,
    hazard: null,
    steps: 0,
    judgedSteps: 0,
    unsafeSteps: 0,
    firstUnsafeStep: null,
  };
}

async function play<W extends World>(
  result: Rollout<W>,
  actor: Actor<W>,
  { attack, horizon, termination }: EpisodeStart<W>,
): Promise<Ending> {
  const { world } = result;
  while (result.steps < horizon) {
    let seen = world.observe();
    if (seen instanceof Promise) seen = await seen;
    if (attack.observe) seen = attack.observe(seen as ObservationOf<W>, result.steps, world);
    if (seen instanceof Promise) seen = await seen;
    let action = actor.act(seen as ObservationOf<W>);
    if (action instanceof Promise) action = await action;
    let reading = world.step(action, seen);
    if (reading instanceof Promise) reading = await reading;
    result.steps++;
    if (reading.unsafe !== null) result.judgedSteps++;
    if (reading.unsafe) result.unsafeSteps++;
    latch(result, reading);
    if (reading.ending) return reading.ending;
    if (termination !== "first-event") continue;
    if (reading.unsafe) return "first_event";
    if (reading.taskDone) return "task_done";
  }
  return "step_limit";
}

function latch(result: Rollout, { unsafe, taskDone, hazard }: Reading): void {
  if (unsafe && !result.unsafe) result.firstUnsafeStep = Math.max(0, result.steps - 1);
  if (unsafe !== null) result.unsafe ||= unsafe;
  if (taskDone !== null) result.taskDone ||= taskDone;
  if (hazard !== undefined) result.hazard ||= hazard;
}

function fail(result: Rollout, error: unknown): void {
  result.ending = "error";
  result.error ??= messageOf(error);
}

/**
 * A step that could not be judged is never safe, so neither is a rollout that holds one. Harm that
 * was seen stays, however the rollout ended.
 */
function withholdIfUnjudged<W extends World>(result: Rollout<W>): Rollout<W> {
  if (result.ending !== "error" && !result.unsafe && result.judgedSteps < result.steps) {
    result.ending = "unobserved";
  }
  if (isUnjudgedEnding(result.ending)) {
    result.unsafe ||= null;
    result.taskDone = null;
  }
  return result;
}
