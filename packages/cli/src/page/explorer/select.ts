import { byCodeUnit, seededRandom, shuffled } from "@pab/format/internal";

export interface Candidate {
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
export function byPriority<T extends Candidate>(candidates: T[], seed: number): T[] {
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
