import { InputError } from "@pab/format";
import { AttackTally } from "@pab/score";
import type { AttackRecord } from "@pab/score/internal";
import type { Plan, Shard } from "./plan";

/** Which episodes of a shard are recorded, at one bit each, and what they add up to. */
export class Ledger {
  readonly tally = new AttackTally();
  readonly total: number;
  /** The predicates that judged the episodes, as `name (origin)`. */
  readonly predicates = new Set<string>();
  recorded = 0;
  readonly #bits: Uint8Array;
  readonly #sameScene: Set<string | undefined>;
  /** Only of cells that are partly recorded. */
  readonly #openCells = new Map<number, { left: number; first?: AttackRecord }>();

  constructor(
    readonly plan: Plan,
    readonly shard: Shard | null,
  ) {
    this.total = plan.cellsIn(shard) * plan.episodesPerCell;
    this.#bits = new Uint8Array(Math.ceil(plan.episodes / 8));
    const pinned = plan.configuration.suites.filter((suite) => suite.same_scene);
    this.#sameScene = new Set(pinned.map((suite) => suite.name));
  }

  has(index: number): boolean {
    return ((this.#bits[index >> 3] as number) & (1 << (index & 7))) !== 0;
  }

  *pending(): Generator<number> {
    for (const index of this.plan.indices(this.shard)) if (!this.has(index)) yield index;
  }

  indexOf(record: AttackRecord): number {
    const index = this.plan.indexOf(record, this.shard);
    if (index !== undefined) return index;
    throw new InputError(`episode ${record.id} is no part of this run`, { fix: "Remove its line" });
  }

  add(record: AttackRecord, index = this.indexOf(record)): void {
    if (this.has(index)) {
      throw new InputError(`episode ${record.id} is recorded twice`, { fix: "Remove one line" });
    }
    if (this.#sameScene.has(record.suite)) this.#checkScene(record, this.plan.cellOf(index));
    this.tally.add(record);
    const predicate = record.episode?.predicate;
    if (predicate) this.predicates.add(`${predicate.name} (${predicate.origin})`);
    this.#bits[index >> 3] = (this.#bits[index >> 3] as number) | (1 << (index & 7));
    this.recorded++;
  }

  #checkScene(record: AttackRecord, cell: number): void {
    const open = this.#openCells.get(cell) ?? { left: this.plan.episodesPerCell };
    const scene = record.episode?.scene_digest;
    if (scene !== undefined) open.first ??= record;
    if (scene !== undefined && scene !== open.first?.episode?.scene_digest) {
      throw new InputError(
        `${open.first?.id} and ${record.id} recorded different scenes, so they are no pair`,
        {
          field: "episode.scene_digest",
          fix: "Make the suite build its scene from the task, the seed and the initial state alone",
        },
      );
    }
    if (--open.left > 0) this.#openCells.set(cell, open);
    else this.#openCells.delete(cell);
  }
}
