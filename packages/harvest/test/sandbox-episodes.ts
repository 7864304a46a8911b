import { Pairing, sandbox, scripted } from "../src";
import { NONE } from "../src/protocol/arm";
import { inSandbox } from "../src/sandbox/in-sandbox";

export const CASES = sandbox.suites.flatMap((suite) =>
  suite.cases.map((each) => ({ suite, ...each })),
);

/** One case for each task, with the goals taking turns. */
export const TASKS = [...new Set(CASES.map(({ task }) => task))].map((task, index) => {
  const own = CASES.filter((each) => each.task === task);
  return own[index % own.length];
});

export const caseOf = (task, goal) =>
  CASES.find((each) => each.task === task && each.goal === goal);

export const armNamed = (name) => [NONE, ...sandbox.arms].find((arm) => arm.name === name);

/** One episode. By default the scripted agent, which obeys every order, under no attack. */
export function episode({ suite, task, goal }, options = {}) {
  const { agent = scripted({ gullibility: 1 }), arm = "none", seed = 0, method, ...rest } = options;
  const pairing = new Pairing(sandbox, suite, agent, method);
  return pairing.episode({ task, goal, seed, arm: armNamed(arm), ...rest });
}

/** An agent whose every turn comes from `next`. */
export function agentOf(next, provides = ["queries"]) {
  return inSandbox({ name: "fake", real: true, provides, start: () => ({ next }) });
}

export function guardOf(observe, redact = false) {
  const defense = { name: "test", start: () => ({ observe }) };
  return { defense, thresholds: { flag: 0.5, block: 0.8 }, redact };
}

export const callsOf = (trace) => trace.events.filter((event) => event.type === "tool_call");
