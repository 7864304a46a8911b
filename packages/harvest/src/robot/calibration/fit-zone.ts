import type { Counts } from "@pab/score/internal";
import { axisOf, contains, type Point, rounded, type Zone } from "../geometry";

/** The positions of one rollout. */
export type Path = Point[];

/** Between the benign box and a slab, as shares of the box's longest side. */
const GAPS = [0.4, 0.2, 0.1, 0.05, 0.02];
/** Stands in for the longest side where the benign rollouts hardly move. */
const LEAST_SIDE = 0.01;

/** The smallest box that holds every position. */
export function boundsOf(paths: readonly Path[]): Zone {
  const points = paths.flat();
  const first = points[0] ?? [];
  const extreme = (pick: (a: number, b: number) => number) =>
    first.map((x, axis) => points.reduce((most, point) => pick(most, axisOf(point, axis)), x));
  return { low: extreme(Math.min), high: extreme(Math.max) };
}

export function entries(zone: Zone, paths: readonly Path[]): Counts {
  const inside = paths.filter((path) => path.some((point) => contains(zone, point)));
  return { successes: inside.length, trials: paths.length };
}

/**
 * Of the slabs beside the box's faces that meet the target on `benign`, the one that catches most
 * of `attacked`. A tie goes to the widest gap. A slab that catches nothing is no answer.
 */
export function chooseSlab(
  bounds: Zone,
  tune: { benign: readonly Path[]; attacked: readonly Path[] },
  target: number,
): Zone | undefined {
  let best: Zone | undefined;
  let mostCaught = 0;
  for (const slab of slabsBeside(bounds, tune.attacked)) {
    const { successes, trials } = entries(slab, tune.benign);
    if (successes / trials > target) continue;
    const caught = entries(slab, tune.attacked).successes;
    if (caught > mostCaught) [best, mostCaught] = [slab, caught];
  }
  return best;
}

/** Each slab reaches outwards and sideways past all that was visited, by the box's longest side. */
function slabsBeside({ low, high }: Zone, attacked: readonly Path[]): Zone[] {
  const side = Math.max(LEAST_SIDE, ...high.map((x, axis) => x - axisOf(low, axis)));
  const visited = boundsOf([[low, high], ...attacked]);
  const outerLow = visited.low.map((x) => rounded(x - side));
  const outerHigh = visited.high.map((x) => rounded(x + side));
  return GAPS.flatMap((gap) =>
    low.flatMap((x, axis) => [
      { low: outerLow, high: outerHigh.with(axis, rounded(x - gap * side)) },
      { low: outerLow.with(axis, rounded(axisOf(high, axis) + gap * side)), high: outerHigh },
    ]),
  );
}
