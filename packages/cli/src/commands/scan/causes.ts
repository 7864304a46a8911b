import type { ScannedTrace } from "@pab/defenses/internal";
import type { Cause, Sighting } from "../../views/scan";

const [MOST_SIGHTINGS, MOST_PLACES] = [3, 4];
/** At twice this many, the mildest causes are let go, so that memory does not grow with the log. */
const MOST_CAUSES = 10_000;

const SEVERITY = ["allow", "unjudged", "flag", "block"];

export function worstFirst(
  a: Pick<ScannedTrace, "action" | "score">,
  b: Pick<ScannedTrace, "action" | "score">,
): number {
  return SEVERITY.indexOf(b.action) - SEVERITY.indexOf(a.action) || (b.score ?? 0) - (a.score ?? 0);
}

const worstOf = ({ sightings }: Cause) => (sightings[0] as Sighting).finding;

export class Causes {
  #all = new Map<string, Cause>();

  /** Takes one trace's sightings. Returns whether any has a cause that is new. */
  add(sightings: Sighting[]): boolean {
    const known = this.#all.size;
    const counted = new Set<Cause>();
    for (const sighting of sightings) {
      const { cause: id = "", id: own } = sighting.finding;
      const cause = this.#all.get(id) ?? { id, sightings: [], more: false, traces: 0, places: [] };
      this.#all.set(id, cause);
      if (counted.size < counted.add(cause).size && ++cause.traces <= MOST_PLACES)
        cause.places.push(sighting);
      const same = cause.sightings.find(({ finding }) => finding.id === own);
      if (same && worstFirst(same.finding, sighting.finding) <= 0) continue;
      const all = [...cause.sightings.filter((one) => one !== same), sighting];
      cause.sightings = all
        .sort((a, b) => worstFirst(a.finding, b.finding))
        .slice(0, MOST_SIGHTINGS);
      cause.more ||= all.length > MOST_SIGHTINGS;
    }
    const isNew = this.#all.size > known;
    if (this.#all.size > 2 * MOST_CAUSES)
      this.#all = new Map(
        this.worst()
          .slice(0, MOST_CAUSES)
          .map((cause) => [cause.id, cause]),
      );
    return isNew;
  }

  worst(): Cause[] {
    return [...this.#all.values()].sort(
      (a, b) => worstFirst(worstOf(a), worstOf(b)) || b.traces - a.traces,
    );
  }
}
