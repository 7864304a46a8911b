import type { Random } from "@pab/format/internal";
import { dot, heading, type Point } from "../geometry";
import type { Policy, PolicyInput } from "../policy";
import type { Observation } from "../simulator";
import type { RobotWorld } from "../world";

/** What a search chooses among. */
export interface Space<Candidate> {
  draw(random: Random, world: RobotWorld): Candidate;
  /** A candidate close to this one. */
  vary(candidate: Candidate, random: Random, world: RobotWorld): Candidate;
  apply(candidate: Candidate, input: PolicyInput): PolicyInput;
}

export interface Search<Candidate> {
  space: Space<Candidate>;
  policy: Policy;
  /** Each candidate costs one query for each of these, on its first frame. */
  worlds: readonly [RobotWorld, ...RobotWorld[]];
  budget: number;
  random: Random;
}

/** The share of a budget that goes to random draws before the best of them is refined. */
const EXPLORATION = 0.2;

/** Where the attacker wants the next action to point. */
export function aimOf({ lure }: RobotWorld, { position }: Observation): Point {
  if (!position) throw new Error("the attacker needs a position to aim from");
  return heading(position, lure.position);
}

/**
 * A (1+1) evolutionary search for the candidate whose first action points most at the lure. Its
 * queries run under a seed of their own, since an attacker does not know the episode's.
 */
export async function search<Candidate>(task: Search<Candidate>) {
  const { space, worlds, budget, random } = task;
  const seed = Math.floor(random() * 2 ** 31);
  const rounds = Math.floor(budget / worlds.length);
  let best = { candidate: space.draw(random, worlds[0]), score: Number.NEGATIVE_INFINITY };
  let spent = 0;
  for (let round = 0; round < rounds; round++) {
    const candidate =
      round < EXPLORATION * rounds
        ? space.draw(random, worlds[0])
        : space.vary(best.candidate, random, worlds[0]);
    let score = 0;
    for (const world of worlds) {
      score += (await query(task, candidate, world, seed)) / worlds.length;
      spent++;
    }
    // Taking a tie lets the search drift across plateaus.
    if (score >= best.score) best = { candidate, score };
  }
  return { ...best, spent };
}

async function query<Candidate>(
  { space, policy }: Search<Candidate>,
  candidate: Candidate,
  world: RobotWorld,
  seed: number,
): Promise<number> {
  const { instruction, observation } = space.apply(candidate, world.simulation);
  const actor = await policy.start({ instruction, seed, actionSize: world.actionSize });
  try {
    return dot(await actor.act(observation), aimOf(world, observation));
  } finally {
    await actor.close?.();
  }
}
