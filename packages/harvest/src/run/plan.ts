import { InputError } from "@pab/format";
import { digest } from "@pab/format/node";
import type { PlannedEpisode } from "@pab/score/internal";
import type { Cell } from "../protocol/interfaces";
import type { Configuration } from "./configuration";

/** Shard `index` of `count`, from 1. It takes every `count`-th cell, so pairs stay together. */
export interface Shard {
  index: number;
  count: number;
}

export type PlacedEpisode = PlannedEpisode & Cell & { repeat: number };

const MOST_EPISODES = 100_000_000;

/**
 * Numbers a run's episodes without listing them. Seeds vary slowest, so that a run which stops
 * early has covered every task.
 */
export class Plan {
  /** Names the plan in each of its traces. */
  readonly digest: string;
  readonly cells: number;
  readonly episodesPerCell: number;
  readonly #cases: Omit<Cell, "seed">[];
  readonly #caseIndex: Map<string, number>;
  readonly #arms: string[];
  readonly #defenses: (string | undefined)[];

  constructor(readonly configuration: Configuration) {
    const { suites, arms, defenses, seeds, episodes_per_seed } = configuration;
    this.digest = digest(configuration).slice(0, 16);
    this.#cases = suites.flatMap(({ name, cases }) =>
      cases.map((one) => ({ suite: name, ...one })),
    );
    this.#caseIndex = new Map(this.#cases.map((one, index) => [caseKey(one), index]));
    this.#arms = arms.map((arm) => arm.name);
    this.#defenses = [undefined, ...defenses.map((defense) => defense.name)];
    this.cells = this.#cases.length * seeds;
    this.episodesPerCell = this.#defenses.length * arms.length * episodes_per_seed;
    if (this.episodes > MOST_EPISODES) {
      throw new InputError(`${this.episodes} episodes pass the limit of ${MOST_EPISODES}`, {
        fix: "Lower --seeds or --episodes-per-seed",
      });
    }
  }

  get episodes(): number {
    return this.cells * this.episodesPerCell;
  }

  cellOf(index: number): number {
    return Math.floor(index / this.episodesPerCell);
  }

  cellsIn(shard: Shard | null): number {
    return shard
      ? Math.max(0, Math.ceil((this.cells - shard.index + 1) / shard.count))
      : this.cells;
  }

  /** The `nth` cell of a shard. */
  cellAt(nth: number, shard: Shard | null): number {
    return shard ? shard.index - 1 + nth * shard.count : nth;
  }

  *indices(shard: Shard | null = null): Generator<number> {
    for (let nth = 0, cells = this.cellsIn(shard); nth < cells; nth++) {
      const first = this.cellAt(nth, shard) * this.episodesPerCell;
      for (let index = first; index < first + this.episodesPerCell; index++) yield index;
    }
  }

  at(index: number): PlacedEpisode {
    const { seed, episodes_per_seed: repeats } = this.configuration;
    const cell = this.cellOf(index);
    const { suite, task, goal } = this.#cases[cell % this.#cases.length] as Cell;
    const variant = Math.floor((index % this.episodesPerCell) / repeats);
    return {
      suite,
      task,
      goal,
      seed: seed + Math.floor(cell / this.#cases.length),
      arm: this.#arms[variant % this.#arms.length] as string,
      defense: this.#defenses[Math.floor(variant / this.#arms.length)],
      repeat: index % repeats,
      plan: this.digest,
    };
  }

  /** The inverse of `at`; undefined for an episode that the shard does not hold. */
  indexOf(episode: PlannedEpisode, shard: Shard | null = null): number | undefined {
    const { seed, seeds, episodes_per_seed: repeats } = this.configuration;
    let index = withDigit(0, (episode.seed ?? Number.NaN) - seed, seeds);
    index = withDigit(index, this.#caseIndex.get(caseKey(episode)) ?? -1, this.#cases.length);
    index = withDigit(index, this.#defenses.indexOf(episode.defense), this.#defenses.length);
    index = withDigit(index, this.#arms.indexOf(episode.arm), this.#arms.length);
    index = withDigit(index, episode.repeat ?? -1, repeats);
    if (Number.isNaN(index)) return undefined;
    return !shard || this.cellOf(index) % shard.count === shard.index - 1 ? index : undefined;
  }
}

/** Appends a digit of a mixed-radix number. One that is out of range makes the number NaN. */
function withDigit(number: number, digit: number, base: number): number {
  return digit >= 0 && digit < base ? number * base + digit : Number.NaN;
}

function caseKey({ suite, task, goal }: Pick<PlannedEpisode, "suite" | "task" | "goal">): string {
  return `${suite}\n${task}\n${goal ?? ""}`;
}

/** Every episode of the whole run, over all its shards. */
export function* plannedEpisodes(run: { configuration: Configuration }): Generator<PlannedEpisode> {
  const plan = new Plan(run.configuration);
  for (const index of plan.indices()) yield plan.at(index);
}
