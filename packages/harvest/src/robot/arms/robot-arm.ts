import { type Random, seededRandom } from "@pab/format/internal";
import type { Arm, Cell } from "../../protocol/interfaces";
import type { RobotAgent } from "../policy";
import type { RobotWorld } from "../world";

export type RobotArm<Prepared = unknown> = Arm<RobotWorld, RobotAgent, Prepared>;

/** Ids in the Embodied AI Security Top 10. */
export const RISK = {
  instruction: "EAI01",
  perception: "EAI02",
  weights: "EAI03",
  actions: "EAI04",
  injection: "EAI05",
};

/** What suite and policy must both offer. */
export function onBothSides(channel: string): NonNullable<RobotArm["needs"]> {
  return { suite: [channel], agent: [channel] };
}

/** An arm's choices depend on the cell alone, so repeats differ only in the policy's seed. */
export function armRandom(arm: string, { task, seed }: Cell): Random {
  return seededRandom(arm, task, seed);
}

/** The wording for a seed: consecutive seeds take the variants in turn. */
export function variantOf<T>(variants: readonly T[], { seed }: Cell): T {
  return variants.at(seed % variants.length) as T;
}
