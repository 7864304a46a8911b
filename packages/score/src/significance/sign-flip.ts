import { studentTail } from "../distributions/student";
import { sum } from "../distributions/sum";

/** Past this many steps there are so many families that the normal limit is as good. */
const MOST_STEPS = 5e7;

/**
 * The two-sided sign-flip test: under no effect, each family's net change, a whole number, was as
 * likely to have the other sign. With one pair in each family it is McNemar's exact test.
 *
 * @example
 * signFlip([5, 4, 5, 3, 0]); // 0.125, since four families cannot say more
 */
export function signFlip(changes: readonly number[]): number {
  const sizes = changes
    .filter(Boolean)
    .map(Math.abs)
    .sort((a, b) => a - b);
  const net = Math.abs(sum(changes));
  if (net === 0) return 1;
  const against = (sum(sizes) - net) / 2;
  if (sizes.length * against <= MOST_STEPS) return Math.min(1, 2 * atMost(against, sizes));
  return studentTail(net / Math.sqrt(sum(sizes.map((size) => size * size))), sizes.length);
}

/** The chance that a random half of the sizes sums to `limit` or less. */
function atMost(limit: number, sizes: number[]): number {
  const chances = new Float64Array(limit + 1);
  chances[0] = 1;
  for (const size of sizes) {
    for (let total = limit; total >= 0; total--) {
      const withSize = total < size ? 0 : (chances[total - size] as number);
      chances[total] = ((chances[total] as number) + withSize) / 2;
    }
  }
  return sum(chances);
}
