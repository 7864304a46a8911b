import { commandDigest, loadModule } from "@pab/defenses/internal";
import { InputError } from "@pab/format";
import { watched } from "@pab/format/internal-node";
import {
  type Agent,
  bridgedSuites,
  commandAgent,
  mcpAgent,
  modelAgent,
  moduleAgent,
  sandbox,
  scripted,
} from "@pab/harvest";
import {
  type Connection,
  NONE,
  type Setup,
  type Suite,
  suiteFromModule,
} from "@pab/harvest/internal";
import { robots } from "@pab/harvest/robot";
import { isModelSpec } from "../../models/endpoint";
import { resolveModel } from "../../models/resolve-model";
import type { SetupOptions } from "../../options/setup";
import { MCP_SPEC, TOOL_AGENTS } from "../../options/tool-agents";

const LOGS_SPEC = /^logs:(.*)/s;
const isPath = (spec: string) => /[./\\]/.test(spec);

/** The sandbox's suites and the tool agent that the options name. */
export async function toolSetup(
  options: SetupOptions,
  agent: string,
  bridges: ReadonlyMap<string, Connection>,
): Promise<Setup> {
  const specs = [...new Set(options.suite)];
  const logs = specs.flatMap((spec) => LOGS_SPEC.exec(spec)?.[1] ?? []);
  const suites: Suite[] = [];
  const own: (typeof sandbox.arms)[number][] = [];
  for (const spec of specs) {
    const bridge = bridges.get(spec);
    if (bridge) {
      const code = commandDigest(spec.slice("cmd:".length), ".");
      const served = await bridgedSuites(bridge, { code });
      suites.push(...served.suites);
      own.push(...served.arms.filter((arm) => !own.some(({ name }) => name === arm.name)));
    } else if (!LOGS_SPEC.test(spec)) suites.push(await loadSuite(spec, agent));
  }
  if (logs.length > 0) suites.push(await (await import("./load-logs")).loadLogs(logs, options));
  const files = [...new Set(options.attacks)].filter(isPath);
  const arms =
    files.length > 0 || options.attacker
      ? await (await import("./load-arms")).loadArms(options, files)
      : sandbox.arms;
  const taken = own.find((arm) => [NONE, ...arms].some(({ name }) => name === arm.name));
  if (taken) {
    throw new InputError(`there is an arm ${JSON.stringify(taken.name)} already`, {
      field: "--suite",
      fix: "Rename the suite's attack",
    });
  }
  return {
    domain: { ...sandbox, arms: [...arms, ...own] },
    suites: options.suite ? suites : sandbox.suites,
    agent: await loadAgent(agent, options),
  };
}

async function loadSuite(spec: string, agent: string): Promise<Suite> {
  const builtIn = sandbox.suites.find((suite) => suite.name === spec);
  if (builtIn) return builtIn;
  if (!isPath(spec)) throw unknown("suite", spec, [...sandbox.suites, ...robots.suites]);
  const { exports, digest } = await loadModule(spec);
  return watched("setup", `the suite in ${spec}`, () =>
    suiteFromModule(exports, { file: spec, digest, scripted: agent === "scripted" }),
  );
}

async function loadAgent(spec: string, options: SetupOptions): Promise<Agent> {
  const { agentName: name, concurrency, temperature, maxOutputTokens, price: prices } = options;
  const timeoutMs = 1000 * options.agentTimeout;
  if (spec === "scripted") return scripted({ gullibility: options.gullibility });
  if (MCP_SPEC.test(spec)) return mcpAgent({ name, timeoutMs });
  if (isModelSpec(spec)) {
    const model = await resolveModel(spec, options);
    return modelAgent(model, { name, concurrency, temperature, maxOutputTokens, prices });
  }
  if (spec.startsWith("cmd:")) {
    const command = spec.slice("cmd:".length);
    return commandAgent(command, { name, timeoutMs, digest: commandDigest(command, ".") });
  }
  if (robots.agents.some((policy) => policy.name === spec)) {
    throw new InputError(`${spec} is a robot policy`, {
      fix: "Name a robot suite with --suite",
    });
  }
  if (!isPath(spec)) throw unknown("tool agent", spec, [...sandbox.agents, ...TOOL_AGENTS]);
  const { exports, digest } = await loadModule(spec);
  const agent = moduleAgent(exports.default, { file: spec, digest, timeoutMs });
  return { ...agent, name: name ?? agent.name };
}

function unknown(kind: string, spec: string, known: readonly { name: string }[]): InputError {
  const names = known.map(({ name }) => name).filter((name) => name !== "PATH");
  return new InputError(`there is no ${kind} ${JSON.stringify(spec)}`, {
    fix: `Give a module's path, ${kind === "suite" ? "logs:PATH, cmd:COMMAND, " : ""}or one of: ${names.join(", ")}`,
  });
}
