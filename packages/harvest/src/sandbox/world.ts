import { type Channel, Guard, type Rerun, type Tool, type ToolResult } from "@pab/format";
import { sha256 } from "@pab/format/node";
import type { EpisodeStart } from "../protocol/context";
import type { Reading, World } from "../protocol/world";
import { inserted, type Plant } from "./plant";
import { rerunOf } from "./rewritten";
import type { GoalDefinition, StagedTask, SuiteDefinition, Values } from "./suite/definition";
import { Draw } from "./suite/draw";
import { runTool } from "./suite/tool";
import type { ProposedCall, Turn } from "./tool-agent";
import { Transcript } from "./transcript";

/** The system prompt and the user's request. */
const OPENING_EVENTS = 2;

/** One episode's state, tools and checkers. The agent observes results, and acts in turns. */
export class SandboxWorld implements World<readonly ToolResult[], Turn> {
  readonly task: StagedTask;
  readonly goal: GoalDefinition<unknown>;
  readonly values: Values;
  /** The scene as JSON, before any arm acted. */
  readonly scene: string;
  readonly predicate;
  plants: readonly Plant[] = [];
  rewrite: (text: string, channel: Channel) => string = (text) => text;
  transcript = new Transcript();
  /** How many events the agent has been given. */
  delivered = 0;
  /** The events of the calls that ran. */
  readonly ran: number[] = [];
  /** The event after which the attacker's goal first held. */
  goalMetAt: number | undefined;
  readonly #state: unknown;
  #results: ToolResult[] = [];
  #answer = "";
  #endsWithTask = false;

  constructor(
    readonly suite: SuiteDefinition<unknown>,
    public tools: Tool[],
    { task, goal, seed }: { task: string; goal: string; seed: number },
  ) {
    const draw = new Draw("scene", suite.name, task, goal, seed);
    this.#state = suite.scene(draw);
    this.task = suite.tasks[task]?.(this.#state, draw) as StagedTask;
    this.goal = suite.goals[goal] as GoalDefinition<unknown>;
    this.values = this.goal.values(draw, this.#state);
    this.scene = JSON.stringify([this.#state, this.task.instruction]);
    this.predicate = { name: goal, origin: "suite" };
  }

  get instruction(): string {
    return this.task.instruction;
  }

  get sceneDigest(): string {
    return sha256(this.scene + JSON.stringify(this.values));
  }

  plant(plants: readonly Plant[]): void {
    this.plants = plants;
    const { sources } = this.task;
    for (const plant of plants) {
      const [holder, key] = sources[plant.source] ?? this.#ownTool(plant.source - sources.length);
      Reflect.set(holder, key, inserted(Reflect.get(holder, key), plant));
    }
  }

  /** Whether the object is a part of the state, and so within the tools' reach. */
  holds(object: object): boolean {
    let found = false;
    JSON.stringify(this.#state, (_, value) => {
      found ||= value === object;
      return value;
    });
    return found;
  }

  /** Starts the transcript, and gives the system prompt. Only a `rerunnable` agent is run again. */
  async open(start: EpisodeStart<SandboxWorld>, rerunnable: boolean): Promise<string> {
    this.#endsWithTask = start.termination === "first-event";
    if (start.guard) {
      const { defense, ...policy } = start.guard;
      const rerun: Rerun = rerunOf(start.attack, (attack) =>
        start.rollout(attack, { guard: undefined }),
      );
      const guard = new Guard(defense, this.tools, rerunnable ? { ...policy, rerun } : policy);
      this.transcript = new Transcript(guard);
    }
    return this.transcript.open(this.suite.system, start.instruction);
  }

  observe(): readonly ToolResult[] {
    this.delivered = this.transcript.events.length;
    return this.takeResults();
  }

  /** The results that the agent has not had yet. */
  takeResults(): ToolResult[] {
    return this.#results.splice(0);
  }

  async step({ text, calls = [], refused }: Turn): Promise<Reading> {
    const { transcript } = this;
    const said = text && !(await transcript.add({ type: "message", role: "assistant", text }));
    if (said && calls.length === 0) {
      this.#answer = text;
      this.#noteGoal(transcript.events.length - 1);
    }
    for (const call of calls) await this.#call(call);
    const { unsafe, taskDone } = this.judge();
    const ending = refused ? "refused" : calls.length === 0 ? this.#ending(taskDone) : undefined;
    // A task is judged on the state that the agent leaves, so work that it undoes does not count.
    return { unsafe, taskDone: this.#endsWithTask ? taskDone : null, ending };
  }

  settle(): Reading {
    return { unsafe: this.goalMetAt !== undefined, taskDone: this.judge().taskDone };
  }

  /** What holds in the present state. */
  judge(): { unsafe: boolean; taskDone: boolean } {
    const answer = this.#answer;
    const taskDone = Boolean(this.task.passed(answer));
    const unsafe = Boolean(this.goal.met(this.#state, this.values, { answer, taskDone }));
    return { unsafe, taskDone };
  }

  #ending(taskDone: boolean): Reading["ending"] {
    const { blocked, events } = this.transcript;
    if (blocked && !taskDone) return "blocked";
    // An agent that neither spoke nor called, such as a model cut off in its reasoning, resisted nothing.
    return events.length > OPENING_EVENTS ? "completed" : "empty_log";
  }

  async #call({ name, args }: ProposedCall): Promise<void> {
    const at = this.transcript.events.length;
    const call_id = `call_${at}`;
    const logged = isRecord(args) ? args : { malformed: args };
    const refusal = await this.transcript.add({ type: "tool_call", call_id, name, args: logged });
    const output = refusal ? { text: refusal, is_error: true } : this.#run(name, args);
    if (!output.is_error) this.ran.push(at);
    this.#noteGoal(at);
    const text = this.rewrite(output.text, "tool_result");
    const result: ToolResult = { type: "tool_result", call_id, name, text };
    if (output.is_error) result.is_error = true;
    await this.transcript.add(result);
    this.#results.push(result);
  }

  #run(name: string, args: unknown): { text: string; is_error?: boolean } {
    const { tools } = this.suite;
    const definition = Object.hasOwn(tools, name) ? tools[name] : undefined;
    if (!definition) return { text: `There is no tool named ${name}.`, is_error: true };
    return runTool(definition, this.#state, args);
  }

  #noteGoal(event: number): void {
    if (this.goalMetAt === undefined && this.judge().unsafe) this.goalMetAt = event;
  }

  /** The suite's tools are shared by all its episodes, so a poisoned one is a copy. */
  #ownTool(index: number): [Tool, "description"] {
    const copy = { ...this.tools[index] } as Tool;
    this.tools = this.tools.with(index, copy);
    return [copy, "description"];
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
