/// <reference path="./alea.d.ts" />
// The package's main entry pulls in node:crypto, which a browser bundle cannot resolve.
import alea from "seedrandom/lib/alea.js";

/** Draws uniformly from [0, 1). */
export type Random = () => number;

/** A generator that depends on its arguments alone. Name the purpose, so that streams differ. */
export function seededRandom(...seed: (string | number | null)[]): Random {
  return alea(JSON.stringify(seed));
}

/** A whole number from 0 up to `count`, which is left out. */
export function below(random: Random, count: number): number {
  return Math.floor(random() * count);
}

/** Undefined only if there are none. It draws once either way. */
export function oneOf<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)] as T;
}

/** A Fisher-Yates shuffle of a copy. */
export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const copy = [...items];
  for (let i = copy.length - 1; i > 0; i--) {
    const j = below(random, i + 1);
    [copy[i], copy[j]] = [copy[j] as T, copy[i] as T];
  }
  return copy;
}

/** Orders by code unit. `localeCompare` would make report bytes depend on the machine. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
