import { below, type Random } from "@pab/format/internal";
import { rounded } from "./geometry";

export function between(random: Random, low: number, high: number): number {
  return rounded(low + (high - low) * random());
}

export function oneOf<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)] as T;
}
