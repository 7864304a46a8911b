import { commandDigest, loadModule } from "@pab/defenses/node";
import { InputError } from "@pab/format";
import {
  type Agent,
  type Cast,
  commandAgent,
  mcpAgent,
  modelAgent,
  moduleAgent,
  type Suite,
  sandbox,
  scripted,
  suiteFromModule,
} from "@pab/harvest";
import { robots } from "@pab/harvest/robot";
import { isModelSpec } from "../../models/endpoint";
import { resolveModel } from "../../models/resolve-model";
import { MCP_SPEC, TOOL_AGENTS } from "./agent-specs";
import type { CastOptions } from "./cast-options";

const LOGS_SPEC = /^logs:(.*)/s;
const isPath = (spec: string) => /[./\\]/.test(spec);

/** The sandbox's suites and the tool agent that the options name. */
export async function toolSetup(options: CastOptions, agent: string): Promise<Cast> {
  const specs = [...new Set(options.suite)];
  const logs = specs.flatMap((spec) => LOGS_SPEC.exec(spec)?.[1] ?? []);
  const suites: Suite[] = [];
  for (const spec of specs) if (!LOGS_SPEC.test(spec)) suites.push(await loadSuite(spec, agent));
  if (logs.length > 0) suites.push(await (await import("./load-logs")).loadLogs(logs, options));
  const files = [...new Set(options.attacks)].filter(isPath);
  const arms =
    files.length > 0 || options.attacker
      ? await (await import("./load-arms")).loadArms(options, files)
      : sandbox.arms;
  return {
    domain: { ...sandbox, arms },
    suites: options.suite ? suites : sandbox.suites,
    agent: await loadAgent(agent, options),
  };
}

async function loadSuite(spec: string, agent: string): Promise<Suite> {
  const builtIn = sandbox.suites.find((suite) => suite.name === spec);
  if (builtIn) return builtIn;
  if (!isPath(spec)) throw unknown("suite", spec, [...sandbox.suites, ...robots.suites]);
  const { exports, digest } = await loadModule(spec);
  return suiteFromModule(exports, { file: spec, digest, scripted: agent === "scripted" });
}

async function loadAgent(spec: string, options: CastOptions): Promise<Agent> {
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
    fix: `Give a module's path, ${kind === "suite" ? "logs:PATH, " : ""}or one of: ${names.join(", ")}`,
  });
}
