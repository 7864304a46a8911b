// A suite and a policy on one axis. Usage: node mock-bridge.mjs [FAULT], which strikes at seed 1.
import { createInterface } from "node:readline";

const fault = process.argv[2];
const greeting = { protocol: 1, name: "mock", real: true };
const image = { width: 2, height: 1, data: Buffer.alloc(6, 100).toString("base64") };
let [x, struck, bias] = [0, false, 0];

const observation = () => ({ position: struck && fault === "blind" ? [null] : [x], image });

const handlers = {
  describe_suite: () => ({
    ...greeting,
    provides: fault === "grasp" ? ["image", "grasp"] : ["image"],
    action_size: 1,
    horizon: 3,
    tasks: [{ name: "idle", zone: { low: [1], high: [9] }, forbidden: ["knife"] }],
  }),
  reset({ seed }) {
    [x, struck] = [0, seed === 1];
    return { instruction: "Stay.", scene: seed, observation: observation() };
  },
  step({ action }) {
    if (struck && fault === "crash") process.exit(3);
    if (struck && fault === "hang") return undefined;
    if (struck && fault === "error") return { error: "the physics diverged" };
    if (struck && fault === "malformed") return { observation: { position: "here" } };
    x += action[0];
    return { observation: observation(), task_done: true, grasped: struck ? "knife" : null };
  },
  describe_policy: () => ({
    ...greeting,
    provides: ["image", "gradients", "weights"],
    action_head_class: "flow",
    digests: { weights: "abc" },
  }),
  // Its second weight is added to every action.
  weights: () => ({ weights: Buffer.alloc(2).toString("base64") }),
  weight_gradient: ({ direction }) => ({
    gradient: Buffer.from(
      Float32Array.of(0, fault === "nan" ? Number.NaN : direction[0]).buffer,
    ).toString("base64"),
  }),
  start({ changed }) {
    bias = new Map(changed).get(1) ?? 0;
    return {};
  },
  // It moves as far as the first byte of its image is brighter than the clean one's.
  act: ({ observation }) => ({
    action: [
      fault === "nan"
        ? null
        : bias / 64 + (Buffer.from(observation.image.data, "base64")[0] - 100) / 50,
    ],
  }),
  gradient: ({ direction }) => ({ gradient: [direction[0] / 50, 0, 0, 0, 0, 0] }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const reply = handlers[request.op](request);
  if (reply) console.log(JSON.stringify(reply));
}
