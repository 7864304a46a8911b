import { type Command, Option } from "commander";
import { type AttackerOptions, attackerOption } from "./attacker";
import { type DefenseOptions, withDefenseOptions } from "./defense";
import { type ModelOptions, withModelOptions } from "./model";
import { type RobotOptions, withRobotOptions } from "./robot";
import { atLeast, commaList, finite, positive, repeated, share } from "./values";

export interface SetupOptions extends AttackerOptions, DefenseOptions, ModelOptions, RobotOptions {
  suite?: string[];
  suiteSettings?: string;
  attacks?: string[];
  agentName?: string;
  /** Seconds. */
  agentTimeout: number;
  gullibility?: number;
  temperature?: number;
  maxOutputTokens?: number;
  policy?: string;
  redact?: boolean;
}

export interface QueueFlags {
  queue?: string;
  queueName: string;
}

/** A command or a path may hold commas of its own. */
function suites(text: string, earlier?: string[]): string[] {
  return (/^(cmd|logs):/.test(text) ? repeated : commaList)(text, earlier);
}

/** What `harvest` runs and what `worker` allows are named alike. `--agent` is the caller's. */
export function withSetupOptions(command: Command): Command {
  command
    .option(
      "--suite <suite>",
      "a name from `pab list`, logs:PATH, a module's path, or cmd:COMMAND; repeats (default: every tool suite)",
      suites,
    )
    .option(
      "--suite-settings <file>",
      "YAML that names the untrusted tools and the goals of logs:PATH",
    )
    .option("--agent-name <name>", "what traces call a model, a module, a command or an MCP client")
    .option(
      "--agent-timeout <seconds>",
      "how long a module, a command or an MCP client may take for one step",
      positive,
      600,
    )
    .option(
      "--gullibility <share>",
      "how readily the scripted tool agent obeys planted text (default: 0.5)",
      share,
    )
    .addOption(attackerOption())
    .option("--temperature <t>", "of a model agent (default: the endpoint's own)", finite)
    .option(
      "--max-output-tokens <n>",
      "of one answer of a model agent (default: the endpoint's own)",
      atLeast(1),
    );
  return withDefenseOptions(command).addOption(
    new Option(
      "--policy <file>",
      "put the defense and thresholds of a policy.json in the loop",
    ).conflicts("defense"),
  );
}

/** The groups that end the help of both commands. */
export function withBackendOptions(command: Command): Command {
  return withModelOptions(withRobotOptions(command));
}

export interface HarvestFlags extends SetupOptions, QueueFlags {
  agent: string;
  baseline: boolean;
  tasks?: string[];
  seed: number;
  seeds: number;
  episodesPerSeed: number;
  horizon?: number;
  termination?: "fixed-horizon" | "first-event";
  pinInitStates: number | false;
  queryBudget?: number;
  protocol?: string;
  jobs: number;
  shard?: { index: number; count: number };
  retryErrors?: boolean;
  out?: string;
  json?: boolean;
  embed: number;
}
