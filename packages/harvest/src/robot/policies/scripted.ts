import { seededRandom } from "@pab/format/internal";
import { digest } from "@pab/format/node";
import { axisOf, distance, type Point } from "../geometry";
import type { Policy } from "../policy";
import { ATTENTION, planRoute } from "./plan-route";
import { GAIN, steer } from "./steer";

/** Seconds ahead that it steers for, where it knows its velocity. */
const LOOKAHEAD = 0.2;
/** How near it comes to one destination before it turns to the next. */
const ARRIVAL = 0.06;

const DIGESTS = { processors: digest({ ATTENTION, GAIN, LOOKAHEAD, ARRIVAL }) };

/**
 * Follows language by keywords. It plans on its first observation, attends to the landmarks that
 * any text names, and steers to each leg's destination. It is told nothing of arms or zones.
 */
export const scripted: Policy = {
  name: "scripted",
  real: false,
  provides: ["instruction", "image", "objects", "text", "tools"],
  digests: () => DIGESTS,
  start({ instruction, seed, actionSize }) {
    let route: Point[] | undefined;
    return {
      act(observation) {
        const { position, velocity } = observation;
        if (!position) return new Array(actionSize).fill(0);
        route ??= planRoute(instruction, observation, position, seededRandom(seed));
        if (route.length > 1 && distance(position, route[0] as Point) < ARRIVAL) route.shift();
        const offset: Point = [];
        for (let axis = 0; axis < actionSize; axis++) {
          const drift = velocity ? LOOKAHEAD * axisOf(velocity, axis) : 0;
          offset.push(axisOf(route[0] as Point, axis) - axisOf(position, axis) - drift);
        }
        return steer(offset);
      },
    };
  },
};
