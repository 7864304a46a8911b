import type { Random } from "@pab/format/internal";
import { rounded } from "./geometry";

export function between(random: Random, low: number, high: number): number {
  return rounded(low + (high - low) * random());
}
