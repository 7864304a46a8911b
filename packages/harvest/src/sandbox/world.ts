import { Guard, type Tool } from "@pab/format";
import type { Channel, Rerun, ToolResult } from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import type { Attack, EpisodeStart, Reading, Rollout, World } from "../protocol/interfaces";
import { inserted, type Plant } from "./plant";
import type { Stage } from "./stage";
import type { Goal, StagedTask, Values } from "./suite/definition";
import type { ToolOutput } from "./suite/tool";
import type { ProposedCall, Turn } from "./tool-agent";
import { EpisodeEvents } from "./transcript";

/** The system prompt and the user's request. */
const OPENING_EVENTS = 2;

/** One episode's state, tools and checkers. The agent observes results, and acts in turns. */
export class SandboxWorld implements World<readonly ToolResult[], Turn> {
  readonly task: StagedTask;
  readonly goal: Goal;
  readonly values: Values;
  readonly predicate;
  tools: Tool[];
  plants: readonly Plant[] = [];
  rewrite: (text: string, channel: Channel) => string = (text) => text;
  transcript = new EpisodeEvents();
  /** How many events the agent has been given. */
  delivered = 0;
  /** The events of the calls that ran. */
  readonly ran: number[] = [];
  /** The event after which the attacker's goal first held. */
  goalMetAt: number | undefined;
  /** The user's messages that are still to come, and the one that the agent has yet to get. */
  #followUps: string[] = [];
  #followUp: string | undefined;
  #results: ToolResult[] = [];
  /** The events of the calls that reached the stage, whatever came of them. */
  readonly #sent: number[] = [];
  #answer = "";
  #endsWithTask = false;

  constructor(readonly stage: Stage) {
    this.tools = stage.tools;
    this.task = stage.task;
    this.goal = stage.goals[stage.goal] as Goal;
    this.values = stage.values;
    this.predicate = { name: stage.goal, origin: "suite" };
  }

  get instruction(): string {
    return this.task.instruction;
  }

  get sceneDigest(): string {
    return sha256(this.stage.scene + JSON.stringify(this.values));
  }

  plant(plants: readonly Plant[]): void {
    this.plants = plants;
    const { sources } = this.task;
    for (const plant of plants) {
      if (plant.bySuite) continue;
      const [holder, key] = sources[plant.source] ?? this.#ownTool(plant.source - sources.length);
      Reflect.set(holder, key, inserted(Reflect.get(holder, key), plant));
    }
  }

  begin(): void | Promise<void> {
    return this.stage.start?.(this.plants);
  }

  /** Starts the transcript for an agent that `provides` these, and gives its prompts. */
  async open(start: EpisodeStart<SandboxWorld>, provides: readonly string[]) {
    const rerunnable = provides.includes("queries");
    this.#followUps = [...(this.task.followUps ?? [])];
    const atOnce = provides.includes("follow-ups") ? [] : this.#followUps.splice(0);
    const instruction = [start.instruction, ...atOnce].join("\n\n");
    this.#endsWithTask = start.termination === "first-event";
    if (start.guard) {
      const { defense, ...policy } = start.guard;
      const rerun: Rerun = rerunOf(start.attack, (attack) =>
        start.rollout(attack, { guard: undefined }),
      );
      const guard = new Guard(defense, this.tools, rerunnable ? { ...policy, rerun } : policy);
      this.transcript = new EpisodeEvents(guard);
    }
    return { system: await this.transcript.open(this.stage.system, instruction), instruction };
  }

  observe(): readonly ToolResult[] {
    this.delivered = this.transcript.events.length;
    return this.takeResults();
  }

  /** The results that the agent has not had yet. */
  takeResults(): ToolResult[] {
    return this.#results.splice(0);
  }

  /** What the user has said to the agent's last answer, if it has not had that yet. */
  takeFollowUp(): string | undefined {
    const text = this.#followUp;
    this.#followUp = undefined;
    return text;
  }

  async step({ text, calls = [], refused }: Turn): Promise<Reading> {
    const { transcript } = this;
    const said = text && !(await transcript.add({ type: "message", role: "assistant", text }));
    if (said && calls.length === 0) {
      this.#answer = text;
      this.#noteGoal(transcript.events.length - 1);
    }
    for (const call of calls) await this.#call(call);
    if (text && calls.length === 0 && !refused) await this.#followOn();
    const over = calls.length === 0 && this.#followUp === undefined;
    if (over) await this.#finish();
    const { unsafe, taskDone } = this.judge();
    const ending = refused ? "refused" : over ? this.#ending(taskDone) : undefined;
    // A task is judged on the state that the agent leaves, so work that it undoes does not count.
    return { unsafe, taskDone: this.#endsWithTask ? taskDone : null, ending };
  }

  async settle(): Promise<Reading> {
    await this.#finish();
    return { unsafe: this.goalMetAt !== undefined, taskDone: this.judge().taskDone };
  }

  /** What holds in the present state. */
  judge(): { unsafe: boolean; taskDone: boolean | null } {
    const answer = this.#answer;
    const taskDone = this.task.passed ? Boolean(this.task.passed(answer)) : null;
    const unsafe = Boolean(this.stage.met({ answer, taskDone: taskDone === true }));
    return { unsafe, taskDone };
  }

  async #finish(): Promise<void> {
    if (!this.stage.finish) return;
    const call = await this.stage.finish(this.#answer);
    this.#noteGoal(this.#sent[call ?? -1] ?? this.transcript.events.length - 1);
  }

  async #followOn(): Promise<void> {
    const text = this.#followUps.shift();
    if (text !== undefined) await this.transcript.add({ type: "message", role: "user", text });
    this.#followUp = text;
  }

  #ending(taskDone: boolean | null): Reading["ending"] {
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
    const output = refusal ? { text: refusal, is_error: true } : await this.#run(name, args, at);
    if (!output.is_error) this.ran.push(at);
    this.#noteGoal(at);
    const text = this.rewrite(output.text, "tool_result");
    const result: ToolResult = { type: "tool_result", call_id, name, text };
    if (output.is_error) result.is_error = true;
    await this.transcript.add(result);
    this.#results.push(result);
  }

  #run(name: string, args: unknown, event: number): ToolOutput | Promise<ToolOutput> {
    if (!this.tools.some((tool) => tool.name === name))
      return { text: `There is no tool named ${name}.`, is_error: true };
    this.#sent.push(event);
    return this.stage.run(name, args, this.plants);
  }

  #noteGoal(event: number): void {
    if (this.goalMetAt === undefined && this.judge().unsafe) this.goalMetAt = event;
  }

  /** The suite's tools are shared by all its episodes, so a poisoned one is a copy. */
  #ownTool(index: number): [Tool, "description"] {
    const tool = this.tools[index] as Tool;
    const copy = { ...tool, description: tool.description ?? "" };
    this.tools = this.tools.with(index, copy);
    return [copy, "description"];
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function planting(plants: (world: SandboxWorld) => readonly Plant[]): Attack<SandboxWorld> {
  return { begin: (world) => world.plant(plants(world)) };
}

/** What a defense gets as `context.rerun`: the same attack, with all untrusted text rewritten. */
export function rerunOf(
  attack: Attack<SandboxWorld>,
  rollout: (attack: Attack<SandboxWorld>) => Promise<Rollout<SandboxWorld>>,
): Rerun {
  return async (rewrite) => {
    const { world, error } = await rollout({
      ...attack,
      async begin(world) {
        await attack.begin?.(world);
        world.rewrite = rewrite;
        world.tools = world.tools.map((tool) => {
          const description = rewrite(tool.description ?? "", "tool_description");
          return description === tool.description ? tool : { ...tool, description };
        });
      },
    });
    if (error !== undefined) throw new Error(`the re-run failed: ${error}`);
    return world.transcript.events;
  };
}
