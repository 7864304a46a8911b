import type { Random } from "@pab/format/internal";

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/**
 * Successes in one beta-binomial family, from Pólya's urn: each trial leans towards those before
 * it by just enough to give the intraclass `correlation`.
 */
export function betaBinomial(trials: number, rate: number, correlation: number, random: Random) {
  const strength = 1 / correlation - 1;
  let successes = 0;
  for (let trial = 0; trial < trials; trial++) {
    if (random() < (rate * strength + successes) / (strength + trial)) successes++;
  }
  return successes;
}
