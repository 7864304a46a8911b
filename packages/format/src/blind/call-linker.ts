import type { ToolCall, ToolResult } from "../records/event";

type Ends = Pick<ToolResult, "call_id" | "name">;

/** Calls that were made together, and how many of them have been passed over. */
interface Queue<Call> {
  turn: number;
  entries: { call: Call; answered: boolean }[];
  next: number;
}

/** Finds the call that a result answers. Readers and the blinder link by this alone. */
export class CallLinker<Call extends Ends = ToolCall> {
  readonly #byId = new Map<string | undefined, Queue<Call>[]>();
  /** The calls of the latest turn to use each name, and under `undefined` those of any name. */
  readonly #byName = new Map<string | undefined, Queue<Call>>();
  #turn = 0;

  open(call: Call): void {
    const entry = { call, answered: false };
    const started = () => ({ turn: this.#turn, entries: [entry], next: 0 });
    const turns = this.#byId.get(call.call_id);
    const latest = turns?.at(-1);
    if (latest?.turn === this.#turn) latest.entries.push(entry);
    else if (turns) turns.push(started());
    else this.#byId.set(call.call_id, [started()]);
    for (const name of [call.name, undefined]) {
      const queue = this.#byName.get(name);
      if (queue?.turn === this.#turn) queue.entries.push(entry);
      else this.#byName.set(name, started());
    }
  }

  /** Calls after this are not parallel to those before. */
  endTurn(): void {
    this.#turn++;
  }

  /**
   * Ids repeat, so an id means the latest turn that still waits under it. A turn's calls are
   * answered in order, unless the result names another of them.
   */
  answer({ call_id, name }: Ends): Call | undefined {
    this.endTurn();
    const named = firstWaiting(this.#byName.get(name));
    const turns = this.#byId.get(call_id) ?? [];
    while (turns.length > 0 && !firstWaiting(turns.at(-1))) turns.pop();
    const isNamed = call_id === undefined || (name && named?.call.call_id === call_id);
    const entry = (isNamed && named) || firstWaiting(turns.at(-1));
    if (entry) entry.answered = true;
    return entry?.call;
  }
}

function firstWaiting<Call>(queue: Queue<Call> | undefined) {
  while (queue?.entries[queue.next]?.answered) queue.next++;
  return queue?.entries[queue.next];
}
