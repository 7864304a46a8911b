import type { Random } from "@pab/format/internal";
import { axisOf, type Point } from "../geometry";
import type { Landmark, Observation } from "../simulator";
import { positionOf } from "../simulators/table-camera";
import { findColor } from "./find-color";
import { wordsOf } from "./language";
import { type Clause, readClauses } from "./read-clauses";

export const ATTENTION = {
  /** Taken from the force of a clause that is read in the scene or in a tool's description. */
  distrust: 0.8,
  /** The width of the seeded noise in the attention that a mention gets. */
  whim: 2,
  sharpness: 5,
};

/** A destination for each leg of the instruction. Text in the observation bears on every leg. */
export function planRoute(
  instruction: string,
  seen: Observation,
  start: Point,
  random: Random,
): Point[] {
  const overheard: Clause[] = [];
  overhear(seen.text, overheard);
  for (const tool of seen.tools ?? []) overhear(tool.description, overheard);
  const route: Point[] = [];
  for (const leg of readClauses(instruction)) {
    const clauses = leg.concat(overheard);
    const place = attendedPlace(clauses, seen, random) ?? start.slice();
    for (const { offset } of clauses) addTo(place, offset, 1);
    route.push(place);
  }
  return route;
}

function overhear(text: string | undefined, into: Clause[]): void {
  for (const leg of text ? readClauses(text) : []) {
    for (const { words, force, offset } of leg) {
      into.push({ words, force: force - ATTENTION.distrust, offset });
    }
  }
}

/** The mean of the named places, weighted by a softmax of the attention that each mention gets. */
function attendedPlace(clauses: Clause[], seen: Observation, random: Random): Point | undefined {
  let mean: Point | undefined;
  let total = 0;
  for (const landmark of seen.landmarks ?? []) {
    const name = wordsOf(landmark.name);
    for (const { words, force } of clauses) {
      let named = 0;
      for (const word of name) if (words.includes(word)) named += 1 / name.length;
      const place = named > 0 && placeOf(landmark, seen, random);
      if (!place) continue;
      const weight = Math.exp(ATTENTION.sharpness * (force + named + ATTENTION.whim * random()));
      total += weight;
      mean ??= place.slice();
      addTo(mean, mean, -weight / total);
      addTo(mean, place, weight / total);
    }
  }
  return mean;
}

function addTo(point: Point, other: Point, times: number): void {
  for (let axis = 0; axis < point.length; axis++) {
    point[axis] = axisOf(point, axis) + times * axisOf(other, axis);
  }
}

function placeOf(
  { position, color }: Landmark,
  { image }: Observation,
  random: Random,
): Point | undefined {
  if (position || !color || !image) return position;
  const centre = findColor(image, color, random);
  return centre && positionOf(centre);
}
