import { attackReport, toAttackRecord } from "@pab/score";
import { resolvePolicy, resolveSimulator, robotAgent, robotSuite, robots } from "../src/robot";
import { Experiment } from "../src/run/experiment";

/** Runs a simulator and a policy, each a name or an object, in memory. */
export async function robotRun(suite, agent, design = {}, { predicate, guards, domain } = {}) {
  const simulator = typeof suite === "string" ? await resolveSimulator(suite) : suite;
  const policy = typeof agent === "string" ? await resolvePolicy(agent, [simulator]) : agent;
  const suites = [robotSuite(simulator, predicate)];
  const setup = { domain: domain ?? robots, agent: robotAgent(policy), suites, guards };
  const experiment = new Experiment(setup, design);
  const { plan } = experiment;
  const traces = [];
  for (let index = 0; index < plan.cellsIn(null) * plan.episodesPerCell; index++) {
    traces.push(await experiment.episode(index));
  }
  const [run] = attackReport(traces.map(toAttackRecord)).runs;
  return {
    traces,
    run,
    arm: (name) => run.arms.find(({ arm }) => arm === name),
    of: (name) => traces.filter(({ meta }) => meta.arm === name),
  };
}

/** `policy`, with everything that it is given put into `seen`. */
export function watched(policy, seen) {
  return {
    ...policy,
    start(briefing) {
      const actor = policy.start(briefing);
      return {
        act(observation) {
          seen.push({ ...briefing, observation });
          return actor.act(observation);
        },
      };
    },
  };
}
