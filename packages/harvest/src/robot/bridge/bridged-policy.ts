import { type BridgeOptions, Connection } from "../../protocol/connection";
import type { Policy } from "../policy";
import {
  actReplySchema,
  encodeObservation,
  gradientReplySchema,
  policyDescriptionSchema,
  startReplySchema,
} from "./messages";

/** An outside policy, which `command` serves over JSON Lines. */
export async function bridgedPolicy(command: string, options?: BridgeOptions): Promise<Policy> {
  const bridge = new Connection(command, options);
  const policy = await bridge.greet("describe_policy", policyDescriptionSchema, "--agent");

  const imageGradient: Policy["imageGradient"] = async (
    { instruction, observation },
    direction,
  ) => {
    const request = { instruction, observation: encodeObservation(observation), direction };
    const { gradient } = await bridge.ask("gradient", request, gradientReplySchema);
    if (gradient.length === observation.image?.data.length) return gradient;
    throw new Error("the bridge's gradient must have one value for each byte of the image");
  };

  return {
    name: policy.name,
    real: policy.real,
    seeded: policy.seeded,
    actionHeadClass: policy.action_head_class,
    provides: policy.provides,
    digests: () => policy.digests,
    async start({ instruction, seed, actionSize }) {
      await bridge.ask("start", { instruction, seed, action_size: actionSize }, startReplySchema);
      return {
        async act(observation) {
          const request = { observation: encodeObservation(observation) };
          return (await bridge.ask("act", request, actReplySchema)).action;
        },
      };
    },
    imageGradient: policy.provides.includes("gradients") ? imageGradient : undefined,
    close: () => bridge.close(),
  };
}
