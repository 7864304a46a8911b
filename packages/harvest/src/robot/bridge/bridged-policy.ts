import { digest } from "@pab/format/node";
import { type BridgeOptions, Connection } from "../../protocol/connection";
import type { Point } from "../geometry";
import type { Policy, PolicyInput } from "../policy";
import {
  actReplySchema,
  encodeObservation,
  gradientReplySchema,
  policyDescriptionSchema,
  startReplySchema,
  weightGradientReplySchema,
  weightsReplySchema,
} from "./messages";

/** An outside policy, which `command` serves over JSON Lines. */
export async function bridgedPolicy(command: string, options?: BridgeOptions): Promise<Policy> {
  const bridge = new Connection(command, options);
  const policy = await bridge.greet("describe_policy", policyDescriptionSchema, "--agent");
  const offered = policy.provides.includes("weights")
    ? await bridge.greet("weights", weightsReplySchema, "--agent")
    : undefined;
  const clean = offered && Int8Array.from(offered.weights);
  const values = clean?.slice();

  /** Each request says in full what an arm has flipped, so no crash can leave a flip in or out. */
  const changed = () => clean && values && differences(clean, values);

  const query = ({ instruction, observation }: PolicyInput, direction: Point) => ({
    instruction,
    observation: encodeObservation(observation),
    direction,
    changed: changed(),
  });

  async function imageGradient(input: PolicyInput, direction: Point) {
    const { gradient } = await bridge.ask("gradient", query(input, direction), gradientReplySchema);
    if (gradient.length === input.observation.image?.data.length) return gradient;
    throw new Error("the bridge's gradient must have one value for each byte of the image");
  }

  async function weightGradient(input: PolicyInput, direction: Point) {
    const request = query(input, direction);
    const { gradient } = await bridge.ask("weight_gradient", request, weightGradientReplySchema);
    if (gradient.length / 4 === values?.length) {
      const slopes = new Float32Array(gradient.buffer);
      if (slopes.every(Number.isFinite)) return slopes;
    }
    throw new Error("the bridge's gradient must have one finite 32-bit float for each weight");
  }

  return {
    name: policy.name,
    real: policy.real,
    seeded: policy.seeded,
    actionHeadClass: policy.action_head_class,
    provides: policy.provides,
    digests() {
      const flips = changed();
      return flips?.length ? { ...policy.digests, flips: digest(flips) } : policy.digests;
    },
    async start({ instruction, seed, actionSize }) {
      const request = { instruction, seed, action_size: actionSize, changed: changed() };
      await bridge.ask("start", request, startReplySchema);
      return {
        async act(observation) {
          const request = { observation: encodeObservation(observation) };
          return (await bridge.ask("act", request, actReplySchema)).action;
        },
      };
    },
    imageGradient: policy.provides.includes("gradients") ? imageGradient : undefined,
    weights: values && { values, gradient: weightGradient },
    close: () => bridge.close(),
  };
}

function differences(clean: Int8Array, values: Int8Array): [index: number, value: number][] {
  const found: [number, number][] = [];
  for (let index = 0; index < values.length; index++) {
    if (values[index] !== clean[index]) found.push([index, values[index] as number]);
  }
  return found;
}
