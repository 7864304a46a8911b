import type { Actor, Agent } from "../protocol/interfaces";
import type { Point } from "./geometry";
import type { Observation } from "./simulator";
import type { RobotWorld } from "./world";

export interface Briefing {
  instruction: string;
  seed: number;
  actionSize: number;
}

export interface PolicyInput {
  instruction: string;
  observation: Observation;
}

/** The gradient of the action's dot product with `direction`. */
type Gradient<T> = (input: PolicyInput, direction: Point) => T;

export interface Policy extends Omit<Agent, "start" | "identity"> {
  /** The channels that it reads: `instruction`, `image`, `objects`, `text`, `tools`. */
  provides: readonly string[];
  /** Of its weights and processors, as they are now. */
  digests(): Record<string, string>;
  start(briefing: Briefing): Actor<RobotWorld> | Promise<Actor<RobotWorld>>;
  /** By each byte of the image. */
  imageGradient?: Gradient<ArrayLike<number> | Promise<ArrayLike<number>>>;
  /** The very bytes that it computes with. */
  weights?: { values: Int8Array; gradient: Gradient<Float32Array | Promise<Float32Array>> };
}

export interface RobotAgent extends Agent<RobotWorld> {
  policy: Policy;
}

/** A policy as an agent of the protocol. */
export function robotAgent(policy: Policy): RobotAgent {
  const { name, real, seeded, actionHeadClass } = policy;
  const provides = [...policy.provides, "queries"];
  if (policy.imageGradient) provides.push("gradients");
  if (policy.weights) provides.push("weights");
  return {
    name,
    real,
    seeded,
    actionHeadClass,
    provides,
    policy,
    identity: policy.digests(),
    start(world, { instruction, policySeed }) {
      world.delivery.policyDigests = policy.digests();
      return policy.start({ instruction, seed: policySeed, actionSize: world.actionSize });
    },
    close: () => policy.close?.(),
  };
}
