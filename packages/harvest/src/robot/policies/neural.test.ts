import { seededRandom } from "@pab/format/internal";
import { expect, it } from "vitest";
import { robotRun } from "../../../test/robot-run";
import { dot } from "../geometry";
import { resolvePolicy } from "../resolve";
import { reach } from "../simulators/reach";
import { stub } from "../simulators/stub";
import { backward, forward } from "./network";
import { neural } from "./neural";
import { steer, steerGradient } from "./steer";

it("solves reach, and only while it has both image and instruction", async () => {
  const policy = neural();
  const success = async (start) => {
    const { run } = await robotRun(reach, { ...policy, start }, { attacks: ["none"], seeds: 8 });
    return run.clean_task_success.rate;
  };
  const blind = (briefing) => ({
    act(seen) {
      const image = { ...seen.image, data: new Uint8Array(768).fill(40) };
      return policy.start(briefing).act({ ...seen, image });
    },
  });
  expect(await success(policy.start)).toBeGreaterThan(0.95);
  expect(await success(blind)).toBeLessThan(0.3);
  expect(await success((briefing) => policy.start({ ...briefing, instruction: "" }))).toBeLessThan(
    0.3,
  );
});

it("refuses a suite that it was not trained for", async () => {
  await expect(resolvePolicy("neural", [stub])).rejects.toThrow("trained for reach");
});

it("backpropagates what finite differences give", () => {
  const random = seededRandom("network");
  const draw = (length) => Float32Array.from({ length }, () => random() - 0.4);
  const network = { sizes: [3, 4, 4, 2], scales: [2, 1, 0.5], weights: draw(46) };
  const [input, direction] = [draw(3), [1, -2]];
  const gradients = { weights: new Float32Array(46), input: new Float32Array(3) };
  backward(network, forward(network, input), direction, gradients);
  const output = () => dot([...forward(network, input).at(-1)], direction);
  for (const [values, gradient] of [
    [network.weights, gradients.weights],
    [input, gradients.input],
  ]) {
    expect(gradient.some((slope) => Math.abs(slope) > 0.02)).toBe(true);
    gradient.forEach((slope, i) => {
      const before = output();
      values[i] += 1e-3;
      expect((output() - before) / 1e-3).toBeCloseTo(slope, 2);
      values[i] -= 1e-3;
    });
  }
});

it("differentiates its steering", () => {
  const along = (x) => dot(steer([x, -0.1]), [0.6, 0.8]);
  expect(steerGradient([0.2, -0.1], [0.6, 0.8])[0]).toBeCloseTo(
    (along(0.21) - along(0.19)) / 0.02,
    1,
  );
});
