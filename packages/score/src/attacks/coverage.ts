import { InputError } from "@pab/format";
import { byCodeUnit } from "@pab/format/internal";
import { episodeName, type PlannedEpisode } from "./attack-record";
import {
  byCell,
  cellKey,
  placeOf,
  type Row,
  type Run,
  type TalliedArm,
  type TalliedCell,
} from "./run";

/** Planned episodes that no input holds. */
export interface Missing {
  count: number;
  /** The first by name, up to a thousand. */
  episodes: string[];
}

const NAMED_MISSING = 1000;
/** One shard of a large run lacks millions. Up to here, one that two plans name counts once. */
const REMEMBERED_MISSING = 50_000;
const NAMED_DOUBLES = 5;

/** A doubled episode would count as new evidence, so it is refused. */
export function refuseDoubles(runs: Run[]): void {
  const doubled = runs.flatMap((run) => [...doublesIn(run)]);
  if (doubled.length === 0) return;
  const named = doubled.sort(byCodeUnit).slice(0, NAMED_DOUBLES).join("; ");
  const more = doubled.length > NAMED_DOUBLES ? "; …" : "";
  throw new InputError(`doubled cells (${doubled.length}): ${named}${more}`, {
    fix: "Give each shard once, or compare two runs of the same cells with --baseline",
  });
}

function* doublesIn({ arms, identity }: Run): Generator<string> {
  const defense = identity.defense ?? undefined;
  for (const [arm, { rows }] of arms) {
    for (const [cell, repeats] of byCell(rows)) {
      for (let at = 1; at < repeats.length; at++) {
        const [{ repeat, id }, previous] = [repeats[at] as Row, repeats[at - 1] as Row];
        if ((repeat ?? id) !== (previous.repeat ?? previous.id)) continue;
        yield episodeName({ ...placeOf(cell), arm, repeat, defense });
      }
    }
  }
}

export function missingFrom(runs: Run[], planned: Iterable<PlannedEpisode>): Missing {
  const held = new Map<TalliedArm, Map<TalliedCell, Row[]>>();
  const holds = ({ identity, arms, cells }: Run, episode: PlannedEpisode) => {
    const { model = identity.model, defense = null, repeat = 0 } = episode;
    const arm = model === identity.model && defense === identity.defense && arms.get(episode.arm);
    if (!arm) return false;
    if (!held.has(arm)) held.set(arm, byCell(arm.rows));
    const rows = held.get(arm)?.get(cells.get(cellKey(episode)) as TalliedCell) ?? [];
    // In a whole cell, each repeat stands at its own place.
    return rows[repeat]?.repeat === repeat || rows.some((row) => row.repeat === repeat);
  };
  let missing = new Set<string>();
  let forgotten = 0;
  const first = () => [...missing].sort(byCodeUnit).slice(0, NAMED_MISSING);
  for (const episode of planned) {
    if (!runs.some((run) => holds(run, episode))) missing.add(episodeName(episode));
    if (missing.size < REMEMBERED_MISSING) continue;
    forgotten += missing.size - NAMED_MISSING;
    missing = new Set(first());
  }
  return { count: forgotten + missing.size, episodes: first() };
}
