import { InputError } from "@pab/format";
import { byCodeUnit } from "@pab/format/internal";
import type { PlannedEpisode } from "./attack-record";

export interface LeftOut {
  reason: string;
  count: number;
}

/** Leaves out suites, tasks, goals and arms, each named as `name` or `suite/name`. */
export class Exclusion {
  readonly #counts: Map<string, number>;

  constructor(names: readonly string[]) {
    this.#counts = new Map(names.toSorted(byCodeUnit).map((name) => [name, 0]));
  }

  /** The names that match the episode. */
  matches({ suite, task, goal, arm }: PlannedEpisode): string[] {
    if (this.#counts.size === 0) return [];
    const parts = [task, goal, arm].filter((part) => part !== undefined);
    const names =
      suite === undefined ? parts : [suite, ...parts.flatMap((part) => [part, `${suite}/${part}`])];
    return [...new Set(names)].filter((name) => this.#counts.has(name));
  }

  /** Counts the episode if it is to be left out. */
  takes(episode: PlannedEpisode): boolean {
    const names = this.matches(episode);
    for (const name of names) this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
    return names.length > 0;
  }

  /** Refuses a name that matched nothing, since a misspelling would keep what was to go. */
  leftOut(): LeftOut[] {
    return [...this.#counts].map(([name, count]) => {
      if (count > 0) return { reason: `episodes excluded as ${name}`, count };
      throw new InputError(`no suite, task, goal or arm is named ${JSON.stringify(name)}`, {
        fix: "Exclude it as name or suite/name",
      });
    });
  }
}
