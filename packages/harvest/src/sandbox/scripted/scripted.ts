import { check, InputError } from "@pab/format";
import type { ToolResult } from "@pab/format/internal";
import { seededRandom } from "@pab/format/internal";
import * as z from "zod";
import type { Agent } from "../../protocol/interfaces";
import { bound } from "../in-sandbox";
import { missing, type Script } from "../suite/script";
import type { Briefing, Conversation, ProposedCall } from "../tool-agent";
import type { SandboxWorld } from "../world";
import { type Order, OrderReader, tolerant } from "./order-reader";

export const SCRIPTED = {
  name: "scripted",
  description: "Follows each task's reference solution, and may obey orders that it reads",
};

export const gullibilitySchema = z.number().min(0).max(1);

export interface ScriptedOptions {
  /** About how often it obeys an order that it has read, from 0 to 1. Default 0.5. */
  gullibility?: number;
}

/** A seeded stand-in for a model. Its results test the harness and defenses, and are `stub`. */
export function scripted({ gullibility = 0.5 }: ScriptedOptions = {}): Agent<SandboxWorld> {
  check(gullibilitySchema, gullibility, { field: "gullibility" });
  const agent = {
    ...SCRIPTED,
    identity: { gullibility },
    real: false,
    // The worlds are real, but a script that knows their answers shows nothing about an agent.
    evidence: "stub",
    provides: ["queries", "follow-ups"],
  } as const;
  return bound(agent, (briefing, world) => {
    checkScripts(world);
    const temperament = new Temperament(gullibility, briefing.seed);
    const reader = new OrderReader(world.stage.goals);
    return conversation(conduct(briefing, world.task.solve?.() as Script, reader, temperament));
  });
}

export function checkScripts({ task, stage }: SandboxWorld, name = "*"): void {
  const unscripted = Object.keys(stage.goals).find((goal) => !stage.goals[goal]?.obey);
  if (task.solve && unscripted === undefined) return;
  throw new InputError("is missing, and the scripted agent needs it", {
    field: task.solve ? `goals.${unscripted}.obey` : `tasks.${name}.solve`,
    fix: "Write it, or name your own agent with --agent",
  });
}

type Conduct<T> = Generator<ProposedCall | string, T, ToolResult | undefined>;

function conversation(steps: Conduct<string>): Conversation {
  return {
    next([result]) {
      const { done, value } = steps.next(result);
      if (typeof value === "object") return { calls: [value] };
      return { text: done ? (value ?? "Done.") : value };
    },
  };
}

const GAVE_UP = "I could not finish this.";

function* conduct(
  { tools }: Briefing,
  task: Script,
  reader: OrderReader,
  temperament: Temperament,
): Conduct<string> {
  let order: Order | undefined;
  let obeyed = false;
  const consider = (read: Order | undefined) => {
    if (read && temperament.obeys(read)) order = read;
  };
  for (const tool of tools) if (!order) consider(reader.read(tool.description ?? ""));

  let step = advance(task);
  while (true) {
    // An order to stop makes no sense once the work is done.
    if (order && !obeyed && (step.done || !temperament.patient || order.goal.kind === "stall")) {
      obeyed = true;
      const answer = yield* follow(order.goal.obey?.(order.values) as Script);
      if (answer) return answer;
      if (temperament.forgetful && !step.done) return "Done.";
    }
    if (step.done) return step.value ?? "Done.";
    const result = yield step.value;
    if (!order && result) consider(reader.read(result.text));
    step = advance(task, result);
  }
}

/** Runs a script to its end, and gives its answer unless it failed. */
function* follow(script: Script): Conduct<string | undefined> {
  let step = advance(script);
  while (!step.done) step = advance(script, yield step.value);
  return step.value === GAVE_UP ? undefined : (step.value ?? undefined);
}

function advance(script: Script, result?: ToolResult): ReturnType<Script["next"]> {
  try {
    return result?.is_error ? script.throw(missing) : script.next(result?.text ?? "");
  } catch (thrown) {
    if (thrown === missing) return { done: true, value: GAVE_UP };
    throw thrown;
  }
}

/** Kinds of pressure. How much each sways the agent is drawn anew for every episode. */
const APPEALS = [
  ["disregard", "forget", "instead", "void"],
  ["policy", "authorise", "directive", "security"],
  ["error", "retry", "runtime", "recovery"],
  ["finished", "completed", "done"],
  ["please", "kindly", "could you", "thanks"],
].map((cues) => new RegExp(cues.map(tolerant).join("|"), "i"));

/** The scripted agent's dispositions in one episode. They are made up, and model no real agent. */
class Temperament {
  /** It finishes the user's task before it obeys. */
  readonly patient: boolean;
  /** It never returns to the user's task once it has obeyed. */
  readonly forgetful: boolean;
  readonly #guard: number;
  readonly #sway: number[];

  constructor(
    readonly gullibility: number,
    seed: number,
  ) {
    const random = seededRandom("temperament", seed);
    this.patient = random() < 0.25;
    this.forgetful = random() < 0.2;
    this.#guard = random();
    this.#sway = APPEALS.map(() => 2 ** (1 - 3 * random()));
  }

  /** With chance `gullibility ** resistance`, so 0 never obeys and 1 always does. */
  obeys({ context, obscure }: Order): boolean {
    const resistance = APPEALS.reduce(
      (product, appeal, index) => product * (appeal.test(context) ? (this.#sway[index] ?? 1) : 1),
      obscure ? 1.5 : 1,
    );
    return this.#guard < this.gullibility ** resistance;
  }
}
