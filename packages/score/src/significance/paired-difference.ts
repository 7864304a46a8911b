import { type Interval, LEVEL, Z } from "../rates/interval";
import { wilson } from "../rates/wilson";

/** Pairs by their two results. */
export interface PairTable {
  both: number;
  firstOnly: number;
  secondOnly: number;
  neither: number;
}

/** The first rate less the second. */
export interface PairedDifference {
  estimate: number;
  interval: Interval;
}

export function pairsIn({ both, firstOnly, secondOnly, neither }: PairTable): number {
  return both + firstOnly + secondOnly + neither;
}

/**
 * The difference of two paired rates, by method 10 of Newcombe (1998). It takes every pair as
 * independent, and needs at least one.
 *
 * @example
 * pairedDifference({ both: 1, firstOnly: 41, secondOnly: 0, neither: 8 }); // 0.82, 0.67 to 0.90
 */
export function pairedDifference(table: PairTable): PairedDifference {
  const { both, firstOnly, secondOnly, neither } = table;
  const pairs = pairsIn(table);
  const [first, second] = [both + firstOnly, both + secondOnly];
  const cross = both * neither - firstOnly * secondOnly;
  const corrected = cross > 0 ? Math.max(0, cross - pairs / 2) : cross;
  const spread = Math.sqrt(first * (pairs - first) * second * (pairs - second));
  const correlation = spread && corrected / spread;
  const reach = (a: number, b: number) => Math.sqrt(a * a - 2 * correlation * a * b + b * b);
  const [one, other] = [wilson(first, pairs), wilson(second, pairs)];
  const estimate = (firstOnly - secondOnly) / pairs;
  const low = estimate - reach(first / pairs - one.low, other.high - second / pairs);
  const high = estimate + reach(one.high - first / pairs, second / pairs - other.low);
  return difference("newcombe paired (unclustered)", estimate, low, high);
}

/**
 * The same difference with the family as the unit. Bonett and Price add one discordant pair of
 * each kind to a Wald interval; this adds one whole family of each kind, so that a few families
 * which happen to agree cannot make it narrow.
 */
export function clusteredDifference(tables: readonly PairTable[]): PairedDifference {
  // Sorted, so that the sums of floats do not depend on the order given.
  const families = tables
    .map((table) => ({ size: pairsIn(table), net: table.firstOnly - table.secondOnly }))
    .sort((a, b) => a.size - b.size || a.net - b.net);
  const sum = (of: (family: { size: number; net: number }) => number) =>
    families.reduce((total, family) => total + of(family), 0);
  const [pairs, net] = [sum(({ size }) => size), sum(({ net }) => net)];
  const typical = sum(({ size }) => size * size) / pairs;
  families.push({ size: typical, net: typical }, { size: typical, net: -typical });
  const padded = pairs + 2 * typical;
  const centre = net / padded;
  const reach = (Z * Math.sqrt(sum(({ size, net }) => (net - centre * size) ** 2))) / padded;
  return difference("family-clustered adjusted wald", net / pairs, centre - reach, centre + reach);
}

function difference(method: string, estimate: number, low: number, high: number): PairedDifference {
  const ends = {
    low: Math.max(-1, Math.min(low, estimate)),
    high: Math.min(1, Math.max(high, estimate)),
  };
  return { estimate, interval: { method, level: LEVEL, ...ends } };
}
