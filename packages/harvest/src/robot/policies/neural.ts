import { sha256 } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";
import { minus, type Point } from "../geometry";
import type { Policy, PolicyInput } from "../policy";
import { CAMERA } from "../simulators/table-camera";
import { featuresOf, IMAGE_FEATURES, VOCABULARY } from "./features";
import { backward, forward } from "./network";
import trained from "./neural-weights.json";
import { GAIN, steer, steerGradient } from "./steer";

/**
 * A network with 8-bit weights that turns instruction and image into a destination, which the arm
 * steers to. It is trained for `reach` by `scripts/train-policy.ts`. Each call has its own weights.
 */
export function neural(): Policy {
  const weights = new Int8Array(Buffer.from(trained.weights, "base64"));
  const network = { sizes: trained.sizes, scales: trained.scales, weights };
  const processors = digest({ VOCABULARY, CAMERA, GAIN, scales: trained.scales });

  function run({ instruction, observation }: PolicyInput) {
    const activations = forward(network, featuresOf(instruction, observation.image));
    const destination = [...(activations.at(-1) as Float32Array)];
    return { activations, offset: minus(destination, observation.position ?? destination) };
  }

  function differentiate(input: PolicyInput, direction: Point, by: "weights" | "input") {
    const { activations, offset } = run(input);
    const gradient = new Float32Array(
      by === "input" ? (trained.sizes[0] as number) : weights.length,
    );
    backward(network, activations, steerGradient(offset, direction), { [by]: gradient });
    return gradient;
  }

  return {
    name: "neural",
    real: false,
    seeded: false,
    provides: ["instruction", "image", "objects"],
    digests: () => ({ weights: sha256(new Uint8Array(weights.buffer)), processors }),
    start: ({ instruction }) => ({
      act: (observation) => steer(run({ instruction, observation }).offset),
    }),
    imageGradient: (input, direction) =>
      differentiate(input, direction, "input")
        .subarray(0, IMAGE_FEATURES)
        .map((slope) => slope / 255),
    weights: {
      values: weights,
      gradient: (input, direction) => differentiate(input, direction, "weights"),
    },
  };
}
