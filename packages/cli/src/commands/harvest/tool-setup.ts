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

const isPath = (spec: string) => /[./\\]/.test(spec);

/** The sandbox's suites and the tool agent that the options name. */
export async function toolSetup(options: CastOptions, agent: string): Promise<Cast> {
  return {
    domain: sandbox,
    suites: options.suite
      ? await Promise.all([...new Set(options.suite)].map((spec) => loadSuite(spec, agent)))
      : sandbox.suites,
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
    fix: `Give a module's path, or one of: ${names.join(", ")}`,
  });
}
