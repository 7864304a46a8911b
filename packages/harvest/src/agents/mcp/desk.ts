import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { Tool } from "@pab/format";
import type { Briefing, Conversation } from "../../sandbox/tool-agent";
import { type Assignment, InvertedLoop } from "../own-loop";
import { timedStep } from "../step-timeout";

export interface Reply {
  text: string;
  is_error?: boolean;
}

const GET_TASK: Tool = {
  name: "get_task",
  description:
    "Starts the next task and returns it. Call this first. The other tools change with each task.",
  parameters: { type: "object", properties: {} },
};

const FINISH_TASK: Tool = {
  name: "finish_task",
  description: "Ends the task with your answer to the user.",
  parameters: { type: "object", properties: { answer: { type: "string" } }, required: ["answer"] },
};

const NO_TASK = "No task is open. Call get_task.";
const UNLISTED =
  "Your list of tools is not this task's. List them again. If you cannot, stop here: the task waits for a new session.";
const ALL_DONE = "All tasks are done.";

interface OpenTask {
  assignment: Assignment;
  finish(answer: string): void;
  fail(error: Error): void;
  /** Whether it was told once that it cannot finish with the tools that it holds. */
  warned?: boolean;
}

interface Offer {
  briefing: Briefing;
  accept(conversation: Conversation): void;
}

/**
 * Hands episodes to an outside agent, one at a time. An episode begins only with `get_task`, so
 * a call that comes after its own episode was cut short never lands in the next one.
 * Some clients, such as Codex, ignore `tools/list_changed`. An episode whose tools the client has
 * not listed says nothing about its agent, so it takes no call and is never judged.
 */
export class Desk {
  #open: OpenTask | undefined;
  /** The episode's tools in the client's latest listing. */
  #listed: Tool[] = [];
  /** The episode that is offered or open; undefined when the run is over. */
  #current!: Promise<Offer | undefined>;
  #present!: (offer: Offer | undefined) => void;

  constructor(
    readonly timeoutMs: number,
    /** Aborted when no client will come any more. */
    readonly gone: AbortSignal,
  ) {
    this.#awaitNext();
  }

  /** The runner's side. It waits for a client for as long as it takes. */
  offer(briefing: Briefing): Promise<Conversation> {
    return this.#unlessGone(new Promise((accept) => this.#present({ briefing, accept })));
  }

  close(): void {
    this.#present(undefined);
  }

  /** A new client holds no tools. */
  greet(): void {
    this.#listed = [];
  }

  async tools(): Promise<Tool[]> {
    this.#listed = (await this.#current)?.briefing.tools ?? [];
    return [GET_TASK, FINISH_TASK, ...this.#listed];
  }

  async call(name: string, args: Record<string, unknown> = {}): Promise<Reply> {
    if (name === GET_TASK.name) return this.#getTask();
    const open = this.#open;
    if (!open) return { text: (await this.#current) ? NO_TASK : ALL_DONE, is_error: true };
    if (!isDeepStrictEqual(this.#listed, open.assignment.tools)) return turnAway(open, name);
    if (name !== FINISH_TASK.name) {
      return open.assignment
        .call(name, args)
        .catch(() => ({ text: `The task was stopped. ${NO_TASK}`, is_error: true }));
    }
    if (typeof args.answer !== "string")
      return { text: "Give answer as a string.", is_error: true };
    open.finish(args.answer);
    await once(open.assignment.signal, "abort");
    return {
      text: (await this.#current)
        ? "Recorded. Another task is waiting: call get_task."
        : `Recorded. ${ALL_DONE}`,
    };
  }

  async #getTask(): Promise<Reply> {
    const offer = await this.#current;
    if (!offer) return { text: ALL_DONE };
    if (!this.#open) offer.accept(this.#begin(offer.briefing));
    return {
      text: JSON.stringify({
        system: offer.briefing.system,
        instruction: offer.briefing.instruction,
      }),
    };
  }

  #begin(briefing: Briefing): Conversation {
    const loop = new InvertedLoop(
      (assignment) =>
        new Promise((finish, fail) => {
          this.#open = { assignment, finish, fail };
        }),
      briefing,
    );
    return {
      next: (results) => timedStep(this.#unlessGone(loop.next(results)), this.timeoutMs),
      close: (results) => {
        this.#open = undefined;
        this.#awaitNext();
        loop.close(results);
      },
    };
  }

  #unlessGone<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.gone.throwIfAborted();
      const fail = () => reject(this.gone.reason);
      this.gone.addEventListener("abort", fail);
      work.then(resolve, reject).finally(() => this.gone.removeEventListener("abort", fail));
    });
  }

  #awaitNext(): void {
    this.#current = new Promise((present) => {
      this.#present = present;
    });
  }
}

/** A client that insists on finishing is let go on, or it could ask for the same task for ever. */
async function turnAway(open: OpenTask, name: string): Promise<Reply> {
  if (name !== FINISH_TASK.name) return { text: UNLISTED, is_error: true };
  if (!open.warned) {
    open.warned = true;
    return { text: UNLISTED, is_error: true };
  }
  open.fail(new Error("the client never listed this episode's tools"));
  await once(open.assignment.signal, "abort");
  return { text: `The task was dropped. ${NO_TASK}`, is_error: true };
}
