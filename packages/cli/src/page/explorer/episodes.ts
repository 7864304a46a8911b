import { byCodeUnit } from "@pab/format/internal";
import { type AttackRecord, cellKey, episodeResult, runName, taskName } from "@pab/score/internal";
import { MOST_ENTRIES } from "./traces";

export type Episode = ReturnType<typeof episodeOf>;

/** One run's episodes of one task, goal and seed. */
export interface PagedCell {
  run: string;
  key: string;
  suite: string | undefined;
  task: string;
  episodes: Episode[];
}

/** Episodes as they pass, in few enough words to hold. Their traces are read again later. */
export class Episodes {
  total = 0;
  readonly #cells = new Map<string, PagedCell>();

  add(record: AttackRecord): void {
    if (this.total++ >= MOST_ENTRIES) return;
    const { model = "unknown", defense = null, suite } = record;
    const [run, key] = [runName({ model, defense }), cellKey(record)];
    const cell = this.cell(run, key) ?? { run, key, suite, task: taskName(record), episodes: [] };
    if (cell.episodes.push(episodeOf(record)) === 1) this.#cells.set(`${run}\0${key}`, cell);
  }

  cell(run: string, key: string): PagedCell | undefined {
    return this.#cells.get(`${run}\0${key}`);
  }

  /** In an order that does not depend on the input's. */
  cells(): PagedCell[] {
    return [...this.#cells].sort(([a], [b]) => byCodeUnit(a, b)).map(([, cell]) => cell);
  }
}

function episodeOf(record: AttackRecord) {
  const { id, arm, repeat = 0, role = "treatment" } = record;
  const result = episodeResult(record, role);
  return {
    id,
    role,
    arm,
    repeat,
    applicable: result.applicable,
    judged: result.judged,
    goalMet: result.goal_met,
    metAsLogged: result.logged_attack,
    taskDone: result.task_succeeded,
    seen: result.attack_seen,
    hazard: result.physical_hazard,
  };
}

/** The key of the benign arm, whatever its name. */
export const BENIGN = "";

/** A cell's episodes by arm, and then by repeat. One whose number is taken gets a free one, last. */
export function byArm(cell: PagedCell | undefined): Map<string, Map<number, Episode>> {
  const arms = new Map<string, Map<number, Episode>>();
  const left: [Map<number, Episode>, Episode][] = [];
  for (const episode of cell?.episodes.toSorted((a, b) => byCodeUnit(a.id, b.id)) ?? []) {
    const arm = episode.role === "baseline" ? BENIGN : episode.arm;
    const repeats = arms.get(arm) ?? new Map<number, Episode>();
    if (repeats.has(episode.repeat)) left.push([repeats, episode]);
    else arms.set(arm, repeats.set(episode.repeat, episode));
  }
  for (const [repeats, episode] of left) {
    let repeat = repeats.size;
    while (repeats.has(repeat)) repeat++;
    repeats.set(repeat, episode);
  }
  return arms;
}
