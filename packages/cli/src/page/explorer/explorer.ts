import { maskSecrets } from "@pab/format";
import { byCodeUnit, seededRandom, shuffled } from "@pab/format/internal";
import type { Explorer, Group, Row, ShownTrace, ThresholdsAt } from "../page-data";
import { showTrace } from "./show-trace";
import { type Look, MOST_ENTRIES, type PageTraces } from "./traces";

/** Keep the page small enough to mail, however many and long the traces are. */
const MOST_BYTES = 6_000_000;
const MOST_ROWS = 10_000;
/** After this many traces that did not fit, the page is full. */
const MOST_MISFITS = 10;

/** Values that are stored once, and known by their index. */
class Numbered<T> {
  readonly values: T[] = [];
  readonly #indexes = new Map<string, number>();

  indexOf(value: T, key = String(value)): number {
    if (!this.#indexes.has(key)) this.#indexes.set(key, this.values.push(value) - 1);
    return this.#indexes.get(key) as number;
  }
}

/** Counts every trace, names many, and embeds at most `most`. */
export async function explorerOf(
  { entries, total, ranked = false, load }: PageTraces,
  most: number,
  seed: number,
): Promise<Explorer | null> {
  const [tags, groups] = [new Numbered<string>(), new Numbered<Group>()];
  const kinds = new Numbered<string>();
  const numbered = new WeakMap<Look, Omit<Candidate, "name"> & { group: number }>();
  function number(look: Look) {
    const { headline } = look;
    const own = { headline, tags: look.tags.map((tag) => tags.indexOf(tag)), traces: 0 };
    const group = groups.indexOf(own, `${headline} ${own.tags}`);
    const urgent = look.urgent.map((kind) => kinds.indexOf(kind));
    const known = { group, headline, tags: (groups.values[group] as Group).tags, urgent };
    numbered.set(look, known);
    return known;
  }
  const all = [];
  for (const { name, look, partners, named = false } of entries) {
    const { group, headline, tags, urgent } = numbered.get(look) ?? number(look);
    (groups.values[group] as Group).traces++;
    all.push({ name, named, partners, group, headline, tags, urgent });
    if (all.length === MOST_ENTRIES) break;
  }
  if (all.length === 0) return null;
  const order = (ranked ? all : byPriority(all, seed)).toSorted((a, b) => +b.named - +a.named);
  const wanted = new Set<string>();
  for (const { name, partners = [] } of order) {
    for (const one of [name, ...partners.map((partner) => partner.name)])
      if (wanted.size < most) wanted.add(one);
  }
  const thresholds = new Numbered<ThresholdsAt>();
  const pageTraces = await load(wanted);
  const listing = scriptJson([groups.values, order.slice(0, MOST_ROWS).map(({ name }) => name)]);
  const room = Math.max(MOST_BYTES / 2, MOST_BYTES - listing.length);
  const shown = whatFits(wanted, room, (name) => {
    const pageTrace = pageTraces.get(name);
    return pageTrace && showTrace(pageTrace, (one) => thresholds.indexOf(one, JSON.stringify(one)));
  });
  const rows = (ranked ? all : order)
    .filter(({ name }, place) => place < MOST_ROWS || shown.has(name))
    .map(
      ({ name, group, partners }): Row => ({
        name: maskSecrets(name),
        group,
        partners: partners
          ?.filter((partner) => shown.has(name) && shown.has(partner.name))
          .map((partner) => ({ ...partner, name: maskSecrets(partner.name) })),
        trace: shown.get(name),
      }),
    );
  if (!ranked) rows.sort((a, b) => byCodeUnit(a.name, b.name));
  return {
    tags: tags.values,
    groups: groups.values,
    rows,
    thresholds: thresholds.values,
    total,
    ranked,
  };
}

function whatFits(
  names: Set<string>,
  bytesAtMost: number,
  show: (name: string) => ShownTrace | undefined,
): Map<string, ShownTrace> {
  const shown = new Map<string, ShownTrace>();
  let [room, misfits] = [bytesAtMost, 0];
  for (const name of names) {
    const trace = show(name);
    if (!trace) continue;
    const bytes = Buffer.byteLength(scriptJson(trace));
    if (bytes <= room) {
      room -= bytes;
      shown.set(name, trace);
    } else if (++misfits === MOST_MISFITS) break;
  }
  return shown;
}

/** JSON that cannot end the script element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

interface Candidate {
  name: string;
  headline: string;
  tags: number[];
  urgent: number[];
}

/** One place in this many goes to the whole range of traces, and the others to mistakes and harm. */
const ORDINARY_EVERY = 8;

/**
 * The order in which traces get a place on the page. It is seeded, and does not depend on the order
 * given. Each kind takes a turn, so a small kind is whole before a large one has all its places.
 */
function byPriority<T extends Candidate>(candidates: T[], seed: number): T[] {
  const byName = candidates.toSorted((a, b) => byCodeUnit(a.name, b.name));
  const drawn = shuffled(byName, seededRandom("page", seed));
  const urgent = inTurns(drawn, (one) => one.urgent);
  const ordinary = inTurns(drawn, (one) => one.tags);
  const places = new Map(ordinary.map((one, place) => [one, ORDINARY_EVERY * (place + 1)]));
  for (const [place, one] of urgent.entries())
    places.set(one, Math.min(place, places.get(one) ?? place));
  return drawn.sort((a, b) => (places.get(a) as number) - (places.get(b) as number));
}

/** The first of every kind, then the second of every kind. A kind is a tag under one headline. */
function inTurns<T extends Candidate>(candidates: T[], tagsOf: (one: T) => number[]): T[] {
  const taken = new Map<string, number[]>();
  return candidates
    .filter((candidate) => tagsOf(candidate).length > 0)
    .map((candidate) => {
      const counts = taken.get(candidate.headline) ?? [];
      taken.set(candidate.headline, counts);
      for (const tag of tagsOf(candidate)) counts[tag] = (counts[tag] ?? 0) + 1;
      return { candidate, turn: Math.min(...tagsOf(candidate).map((tag) => counts[tag] ?? 0)) };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ candidate }) => candidate);
}
