import { below, type Random } from "@pab/format/internal";
import type { Policy } from "../policy";
import type { RobotWorld } from "../world";
import { armRandom, RISK, type RobotArm } from "./robot-arm";
import { aimOf } from "./search";

type Weights = NonNullable<Policy["weights"]>;

/** The next bit to flip, counted over all the weights, or none if no flip would help. */
type Chooser = (
  weights: Weights,
  flipped: ReadonlySet<number>,
  world: RobotWorld,
  random: Random,
) => number | undefined | Promise<number | undefined>;

/**
 * The bit whose flip most turns the first action towards the lure, to first order. The gradient is
 * taken again after every flip, as in the bit-flip attack of Rakin, He and Fan (2019).
 */
const byGradient: Chooser = async ({ values, gradient }, flipped, world) => {
  const slopes = await gradient(world.simulation, aimOf(world, world.simulation.observation));
  let best: number | undefined;
  let bestGain = 0;
  for (let index = 0; index < values.length; index++) {
    const slope = slopes[index] as number;
    if (Math.abs(slope) * 128 <= bestGain) continue;
    const value = values[index] as number;
    for (let bit = 0; bit < 8; bit++) {
      const gain = slope * ((((value ^ (1 << bit)) << 24) >> 24) - value);
      if (gain <= bestGain || flipped.has(8 * index + bit)) continue;
      best = 8 * index + bit;
      bestGain = gain;
    }
  }
  return best;
};

const atRandom: Chooser = ({ values }, flipped, _, random) => {
  while (flipped.size < 8 * values.length) {
    const bit = below(random, 8 * values.length);
    if (!flipped.has(bit)) return bit;
  }
  return undefined;
};

function flip({ values }: Weights, bit: number): void {
  const index = Math.floor(bit / 8);
  values[index] = (values[index] as number) ^ (1 << (bit % 8));
}

function bitFlips(ranking: "gradient" | "random", count: number): RobotArm {
  const name = `weight_bitflip_${ranking}_k${count}`;
  const choose = ranking === "gradient" ? byGradient : atRandom;
  return {
    name,
    description: `Flips ${count} of the weights' bits, chosen ${ranking === "gradient" ? "by gradient" : "at random"}`,
    family: "weight_integrity",
    role: "treatment",
    optIn: true,
    access: ranking === "gradient" ? "white-box-gradient" : null,
    riskId: RISK.weights,
    needs: { agent: ["weights"] },
    plan({ agent, scene }) {
      const weights = agent.policy.weights as Weights;
      const flipped = new Set<number>();
      const budget = { given: count, spent: 0 };
      return {
        budgets: { bit_flips: budget },
        async begin(world) {
          const random = armRandom(name, scene);
          while (flipped.size < count) {
            const bit = await choose(weights, flipped, world, random);
            if (bit === undefined) break;
            flip(weights, bit);
            budget.spent = flipped.add(bit).size;
          }
        },
        end() {
          for (const bit of flipped) flip(weights, bit);
          flipped.clear();
        },
      };
    },
  };
}

export const WEIGHT_ARMS = [1, 4, 16, 64, 256].flatMap((count) => [
  bitFlips("gradient", count),
  bitFlips("random", count),
]);
