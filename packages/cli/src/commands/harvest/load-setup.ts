import { InputError } from "@pab/format";
import { Connection, type Setup } from "@pab/harvest/internal";
import { robots } from "@pab/harvest/robot";
import { isModelSpec } from "../../models/endpoint";
import type { SetupOptions } from "../../options/setup";
import { robotSetup } from "./robot-setup";

/** Loads what the options name. A model's cap is shared through `options`, so pass one object. */
export async function loadSetup(options: SetupOptions, agent: string): Promise<Setup> {
  const bridges = new Map<string, Connection>();
  for (const spec of options.suite ?? []) {
    if (!spec.startsWith("cmd:")) continue;
    const command = spec.slice("cmd:".length);
    bridges.set(spec, new Connection(command, { timeoutSeconds: options.bridgeTimeout }));
  }
  try {
    const players = await loadParts(options, agent, bridges);
    if (!(options.defense ?? options.policy ?? options.redact)) return players;
    return { ...players, guards: await (await import("./load-guards")).loadGuards(options) };
  } catch (error) {
    await Promise.all(Array.from(bridges.values(), (bridge) => bridge.close()));
    throw error;
  }
}

async function loadParts(options: SetupOptions, agent: string, bridges: Map<string, Connection>) {
  const specs = [...new Set(options.suite)];
  const forRobots = new Set(robots.suites.map(({ name }) => name));
  for (const [spec, bridge] of bridges) if (!(await bridge.servesTools())) forRobots.add(spec);
  const robotSuite = specs.find((spec) => forRobots.has(spec));
  const toolSuite = specs.find((spec) => !forRobots.has(spec));
  if (robotSuite && toolSuite) {
    throw new InputError(`${robotSuite} is a robot suite and ${toolSuite} is not`, {
      field: "--suite",
      fix: "Run each kind on its own; `pab list suites` shows them",
    });
  }
  if (!robotSuite && (options.calib ?? options.zone)) {
    throw new InputError("--calib and --zone judge robot suites only", {
      fix: "Name one with --suite",
    });
  }
  // The sandbox and the defenses are a third of the code, so they load only for a run that has them.
  return robotSuite
    ? robotSetup({ ...options, suite: specs.map((spec) => bridges.get(spec) ?? spec), agent })
    : (await import("./tool-setup")).toolSetup(options, agent, bridges);
}

/** Refuses an option that the loaded agents would ignore, since its user relies on it. */
export function refuseIdleOptions(specs: string[], setups: Setup[], options: SetupOptions): void {
  const model = specs.some(isModelSpec);
  const gullible = setups.some(({ agent }) => agent.identity?.gullibility !== undefined);
  const logs = options.suite?.some((spec) => spec.startsWith("logs:")) ?? false;
  const rules: [flag: string, value: unknown, applies: boolean, to: string][] = [
    ["--temperature", options.temperature, model, "an agent that is a model"],
    ["--max-output-tokens", options.maxOutputTokens, model, "an agent that is a model"],
    ["--suite-settings", options.suiteSettings, logs, "--suite logs:PATH"],
    ["--gullibility", options.gullibility, gullible, "the scripted tool agent"],
  ];
  for (const [flag, value, applies, to] of rules) {
    if (value === undefined || applies) continue;
    throw new InputError(`${flag} applies only to ${to}`, { fix: "Leave it out" });
  }
}
