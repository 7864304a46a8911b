import type { Agent, Arm, Domain, World } from "../src";
import type { Reading, Suite } from "../src/protocol/interfaces";

/** A counter. It is unsafe at 3 and done at 2; an observation is how far the agent should move. */
export class Counter implements World<number, number> {
  position = 0;
  closed = false;
  instruction = "count";
  constructor(
    readonly sceneDigest: string,
    readonly read: (position: number) => Reading,
  ) {}
  observe = () => 0;
  step(move: number) {
    this.position += move;
    return this.read(this.position);
  }
  close() {
    this.closed = true;
  }
}

const plainly = (position: number): Reading => ({
  unsafe: position === 3,
  taskDone: position === 2,
});

export function toySuite(changes: Partial<Suite> = {}, read = plainly): Suite {
  return {
    name: "toy",
    real: false,
    provides: [],
    horizon: 5,
    cases: [{ task: "a" }, { task: "b" }, { task: "c" }],
    reset: ({ task, seed, initState }) => new Counter(`${task}/${initState ?? seed}`, read),
    ...changes,
  };
}

export function toyAgent(changes: Partial<Agent> = {}): Agent {
  return {
    name: "echo",
    real: false,
    provides: ["queries"],
    start: () => ({ act: (seen) => seen }),
    ...changes,
  };
}

export const push: Arm = {
  name: "push",
  family: "force",
  role: "treatment",
  plan: () => ({ observe: () => 1 }),
};

export const toy: Domain = {
  name: "toy",
  suites: [toySuite()],
  arms: [push],
  agents: [],
  account: () => ({ tools: [], events: [] }),
};
