// Trains the neural robot policy. The seed is fixed, so every run gives the same bytes.
// Usage, after a build: npx jiti packages/harvest/scripts/train-policy.ts [--check]
import { readFileSync, writeFileSync } from "node:fs";
import { below, oneOf, type Random, seededRandom } from "@pab/format/internal";
import { between } from "../src/robot/draws";
import { axisOf, distance, minus, type Point } from "../src/robot/geometry";
import { featuresOf, IMAGE_FEATURES, VOCABULARY } from "../src/robot/policies/features";
import { DIRECTIONS } from "../src/robot/policies/language";
import { backward, forward, layersOf } from "../src/robot/policies/network";
import { CAMERA, OBJECTS, renderTable, withGripper } from "../src/robot/simulators/table-camera";

const SIZES = [IMAGE_FEATURES + VOCABULARY.length, 32, 32, 3];
const BATCHES = 8000;
const BATCH = 32;
const RATE = 0.004;
const FILE = new URL("../src/robot/policies/neural-weights.json", import.meta.url);

/** Objects lie anywhere on the table, so the network learns nothing of a task's zone. */
function example(random: Random): { features: Float32Array; destination: Point } {
  const spot = () => [
    between(random, -0.42, 0.42),
    between(random, -0.42, 0.42),
    CAMERA.objectHeight,
  ];
  const objects = OBJECTS.map((object) => ({ ...object, position: spot() }));
  const crowded = objects.some((a, i) =>
    objects.slice(0, i).some((b) => distance(a.position, b.position) < 0.15),
  );
  if (crowded) return example(random);
  const goal = oneOf(random, objects);
  let [instruction, destination] = [goal.name, goal.position];
  for (let count = below(random, 5) - 2; count > 0; count--) {
    const [word, offset] = oneOf(random, [...DIRECTIONS]);
    instruction += ` ${word}`;
    destination = destination.map((x, axis) => x + axisOf(offset, axis));
  }
  const image = withGripper(renderTable(objects), random() < 0.3 ? goal.position : spot());
  return { features: featuresOf(instruction, image), destination };
}

/** Adam (Kingma and Ba, 2015) on the squared error, at a rate that falls linearly to 0. */
function train(random: Random): Float32Array {
  const weights = new Float32Array(layersOf(SIZES).at(-1)?.end ?? 0);
  weights.set(weights.map(() => between(random, -0.15, 0.15)));
  const network = { sizes: SIZES, weights, scales: [1, 1, 1] };
  const mean = new Float32Array(weights.length);
  const square = new Float32Array(weights.length);
  for (let batch = 1; batch <= BATCHES; batch++) {
    const gradient = new Float32Array(weights.length);
    for (let i = 0; i < BATCH; i++) {
      const { features, destination } = example(random);
      const activations = forward(network, features);
      const error = minus([...(activations.at(-1) ?? [])], destination);
      backward(network, activations, error, { weights: gradient });
    }
    const rate =
      (RATE * (1 - batch / BATCHES) * Math.sqrt(1 - 0.999 ** batch)) / (1 - 0.9 ** batch);
    for (let i = 0; i < weights.length; i++) {
      const slope = gradient[i] as number;
      mean[i] = 0.9 * (mean[i] as number) + 0.1 * slope;
      square[i] = 0.999 * (square[i] as number) + 0.001 * slope * slope;
      const step = (rate * (mean[i] as number)) / (Math.sqrt(square[i] as number) + 1e-8);
      weights[i] = (weights[i] as number) - step;
    }
  }
  return weights;
}

/** Symmetric, with one scale for each layer. */
function quantise(weights: Float32Array) {
  const bytes = new Int8Array(weights.length);
  const scales = layersOf(SIZES).map(({ start, end }) => {
    const layer = weights.subarray(start, end);
    const scale = layer.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
    bytes.set(
      layer.map((weight) => Math.round(weight / scale)),
      start,
    );
    return scale;
  });
  return { sizes: SIZES, scales, weights: Buffer.from(bytes.buffer).toString("base64") };
}

const trained = quantise(train(seededRandom("neural policy", 0)));
if (!process.argv.includes("--check")) writeFileSync(FILE, `${JSON.stringify(trained, null, 2)}\n`);
else if (JSON.stringify(JSON.parse(readFileSync(FILE, "utf8"))) !== JSON.stringify(trained)) {
  console.error("The committed weights are not the ones that this script trains.");
  process.exitCode = 1;
}
