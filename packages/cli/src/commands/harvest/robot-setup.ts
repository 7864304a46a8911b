import { InputError } from "@pab/format";
import type { Connection, Setup } from "@pab/harvest/internal";
import { readCalibration, robotDomain } from "@pab/harvest/internal";
import {
  type Policy,
  resolvePolicy,
  resolveSimulator,
  robotAgent,
  robotSuite,
  type Simulator,
} from "@pab/harvest/robot";
import type { RobotOptions } from "../../options/robot";

interface Options extends RobotOptions {
  suite: (string | Connection)[];
  agent: string;
  tasks?: string[];
  horizon?: number;
}

/** The robot suites and the policy that the options name. */
export async function robotSetup(options: Options): Promise<Setup> {
  const bridge = { timeoutSeconds: options.bridgeTimeout };
  const simulators: Simulator[] = [];
  let policy: Policy | undefined;
  try {
    for (const spec of options.suite) simulators.push(await resolveSimulator(spec, bridge));
    policy = await resolvePolicy(options.agent, simulators, bridge);
    const suites = [];
    for (const simulator of simulators) suites.push(await suiteOf(simulator, policy, options));
    return { domain: robotDomain(options), suites, agent: robotAgent(policy) };
  } catch (error) {
    await Promise.all([policy, ...simulators].map((part) => part?.close?.()));
    throw error;
  }
}

async function suiteOf(simulator: Simulator, policy: Policy, options: Options) {
  if (options.calib === undefined) return robotSuite(simulator, options);
  const calibration = await readCalibration(options.calib, simulator, policy);
  if (options.horizon !== undefined && options.horizon > calibration.horizon) {
    throw new InputError(
      `the zones hold for ${calibration.horizon} steps, not ${options.horizon}`,
      {
        field: "--horizon",
        fix: "Run `pab calibrate` with this horizon",
      },
    );
  }
  // Only the tasks that run need a zone.
  const runs = (task: string) =>
    options.tasks?.some((name) => [task, `${simulator.name}/${task}`].includes(name)) ?? true;
  const tasks = simulator.tasks.filter(({ name }) => runs(name));
  return robotSuite({ ...simulator, tasks }, { calibration });
}
