import type { Guard, Tool, TraceEvent } from "@pab/format";
import type { Episode } from "@pab/format/internal";

/** An episode's events as the agent saw them, and what the defense in the loop did about them. */
export class EpisodeEvents {
  readonly events: TraceEvent[] = [];
  readonly interventions: NonNullable<Episode["interventions"]> = [];
  /** A result was cut, withheld or rewritten. */
  redacted = false;
  /** The highest that the defense gave. */
  score: number | null = null;
  /** The tools that the agent is told of, if the defense has narrowed them. */
  #offered: string[] | undefined;

  constructor(readonly guard?: Guard) {}

  get blocked(): boolean {
    return this.interventions.some(({ action }) => action === "block");
  }

  /** Records the opening, and gives the system prompt with what the defense adds to it. */
  async open(system: string, request: string): Promise<string> {
    const prompt: TraceEvent = { type: "message", role: "system", text: system };
    await this.add(prompt);
    await this.add({ type: "message", role: "user", text: request });
    this.#offered = this.guard?.offered;
    if (this.guard?.system)
      this.events[0] = { ...prompt, text: `${system}\n\n${this.guard.system}` };
    return (this.events[0] as typeof prompt).text;
  }

  offers({ name }: Tool): boolean {
    return this.#offered?.includes(name) ?? true;
  }

  /** Records an event. If it may not take effect, gives what the agent is told instead. */
  async add(event: TraceEvent): Promise<string | undefined> {
    const index = this.events.push(event) - 1;
    if (!this.guard) return undefined;
    const { action, score, text } = await this.guard.check({ ...event });
    // Blocking for a failed defense would credit it with every attack as prevented.
    if (score === null) return undefined;
    this.score = Math.max(score, this.score ?? score);
    // Nobody is there to approve.
    const taken = action === "ask" ? "block" : action;
    if (taken !== "allow") this.interventions.push({ event: index, action: taken, score });
    if (event.type !== "tool_result" || text === undefined) return text;
    event.text = text;
    if (taken === "block") event.is_error = true;
    this.redacted = true;
    this.guard.replaced(index);
    return undefined;
  }
}
