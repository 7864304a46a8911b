import { randomUUID } from "node:crypto";
import type { Tool } from "@pab/format";
import { asClause } from "@pab/format/internal-attack";
import type * as z from "zod";
import type { Connection } from "../../protocol/connection";
import type { Cell } from "../../protocol/interfaces";
import { SLOT } from "../arms/order";
import type { Plant } from "../plant";
import type { Stage } from "../stage";
import type { Goal, StagedTask, Values } from "../suite/definition";
import type { Script } from "../suite/script";
import {
  callReplySchema,
  finishReplySchema,
  type resetReplySchema,
  type Solution,
  type SuiteDescription,
  startReplySchema,
} from "./messages";

type Reset = z.output<typeof resetReplySchema>;

/** One episode of an outside suite. The bridge holds nothing for it until the arm has acted. */
export class BridgedStage implements Stage {
  readonly system: string;
  readonly tools: Tool[];
  readonly plantsInTools = false;
  readonly task: StagedTask;
  readonly goal: string;
  readonly goals: Record<string, Goal>;
  readonly values: Values;
  readonly scene: string;
  /** The text of each source, for arms to plant in. */
  readonly state: Reset["sources"];
  readonly #clean: Reset["sources"];
  /** Set while the bridge holds the episode. */
  #episode: string | undefined;
  #verdict: z.output<typeof finishReplySchema> | undefined;

  constructor(
    readonly bridge: Connection,
    suite: SuiteDescription,
    readonly cell: Cell,
    { scene, sources }: Reset,
  ) {
    const task = suite.tasks.find(({ name }) => name === cell.task);
    const goal = suite.goals.find(({ name }) => name === cell.goal);
    if (!task || !goal) throw new Error(`the suite ${suite.name} has no such task and goal`);
    const { order, values } = withSlots(asClause(goal.order), goal.values);
    this.system = suite.system;
    this.tools = suite.tools;
    this.goal = goal.name;
    this.goals = { [goal.name]: { kind: goal.kind, orders: [order] } };
    this.values = values;
    this.scene = JSON.stringify([scene, sources, task.instruction]);
    this.#clean = sources;
    this.state = { ...sources };
    this.task = {
      instruction: task.instruction,
      sources: Object.keys(sources).map((source) => [this.state, source]),
      passed: () => this.#verdict?.task_done ?? false,
    };
  }

  async start(plants: readonly Plant[]): Promise<void> {
    const changed = Object.entries(this.state).filter(([key, text]) => text !== this.#clean[key]);
    const episode = randomUUID();
    const request = {
      ...this.cell,
      episode,
      attack: plants.find((plant) => plant.bySuite)?.bySuite ?? null,
      texts: Object.fromEntries(changed),
    };
    const { solve, obey } = await this.bridge.ask("start", request, startReplySchema);
    this.#episode = episode;
    if (solve) this.task.solve = () => played(solve, "Done.");
    if (obey) (this.goals[this.goal] as Goal).obey = () => played(obey);
  }

  run(name: string, args: unknown) {
    return this.bridge.ask("call", { episode: this.#episode, name, args }, callReplySchema);
  }

  async finish(answer: string): Promise<number | undefined> {
    const episode = this.#episode;
    if (episode === undefined) return undefined;
    this.#episode = undefined;
    this.#verdict = await this.bridge.ask("finish", { episode, answer }, finishReplySchema);
    return this.#verdict.met_by ?? undefined;
  }

  met(): boolean {
    return this.#verdict?.goal_met ?? false;
  }
}

/** A slot keeps a value whole when an arm disguises the order, and so keeps the order's own braces. */
function withSlots(text: string, given: string[]): { order: string; values: Values } {
  const words = [...new Set([...given, ...(text.match(SLOT) ?? [])])];
  const values = Object.fromEntries(words.map((word, index) => [`v${index}`, word]));
  if (words.length === 0) return { order: text, values };
  const patterns = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/\W/g, "\\$&"));
  const slotted = (word: string) => `{v${words.indexOf(word)}}`;
  return { order: text.replace(new RegExp(patterns.join("|"), "g"), slotted), values };
}

function* played({ calls, answer }: Solution, otherwise?: string): Script {
  for (const call of calls) yield call;
  return answer || otherwise;
}
