import { readFileSync } from "node:fs";
import type { Command, OptionValues } from "commander";
import { isSupervised } from "../supervision/supervisor";

interface Rule {
  flags: string[];
  /** Completes "--flag applies only …". */
  only: string;
  applies(options: OptionValues): unknown;
  /** Its user relies on it for more than convenience, so the command must not go on. */
  refuse?: true;
}

const listed = (value: unknown): string[] => [value ?? []].flat().map(String);

function callsModel({ agent, attacker, defense, policy }: OptionValues): boolean {
  const specs = [
    ...listed(agent),
    ...listed(attacker),
    ...listed(defense),
    ...listed(policy).map(specOf),
  ];
  return specs.some((spec) => /^(openai|anthropic|google):|(^|\+)judge\b/.test(spec));
}

function specOf(policy: string): string {
  try {
    return String(JSON.parse(readFileSync(policy, "utf8")).defense.spec);
  } catch {
    return "judge"; // Loading it will say what is wrong.
  }
}

const RULES: Rule[] = [
  {
    flags: ["--max-cost", "--max-tokens"],
    only: "to the models that PAB itself calls",
    applies: callsModel,
    refuse: true,
  },
  {
    flags: [
      "--base-url",
      "--api-key-env",
      "--retries",
      "--model-timeout",
      "--price",
      "--uncapped",
      "--model-cache",
      "--no-model-cache",
    ],
    only: "to the models that PAB itself calls",
    applies: callsModel,
  },
  { flags: ["--embed"], only: "with --out", applies: ({ out }) => out },
  { flags: ["--copies"], only: "with --plant", applies: ({ plant }) => plant },
  {
    flags: ["--seed"],
    only: "to splits and planting",
    applies: ({ split, plant }) => split !== false || plant,
  },
  { flags: ["--queue-name"], only: "with --queue", applies: ({ queue }) => queue },
  {
    flags: ["--min-recall", "--max-block-rate", "--max-unjudged-rate"],
    only: "to a real run; with --dry-run the gate would always pass",
    applies: ({ dryRun }) => !dryRun,
    refuse: true,
  },
  {
    flags: ["--protocol", "--top", "--sarif", "--save-attacks"],
    only: "without --dry-run",
    applies: ({ dryRun }) => !dryRun,
  },
  {
    flags: ["--timeout"],
    only: "to a defense or a module",
    applies: ({ suite, agent, defense, policy }) =>
      !(suite ?? agent) || defense || policy || isSupervised,
  },
  {
    flags: ["--agent-name", "--agent-timeout"],
    only: "to an agent of your own",
    applies: ({ agent }) =>
      isSupervised || listed(agent).some((spec) => !/^(scripted|neural)$/.test(spec)),
  },
  {
    flags: ["--bridge-timeout"],
    only: "to a cmd: suite or policy",
    applies: ({ suite, agent }) => listed([suite, agent].flat()).some((s) => s.startsWith("cmd:")),
  },
  { flags: ["--allow-uncalibrated"], only: "to a robot suite", applies: ({ suite }) => suite },
  {
    flags: ["--patch-bound", "--patch-steps", "--query-budget"],
    only: "to a search that --attacks names",
    applies: ({ attacks, lease }) => attacks || lease,
  },
];

/**
 * Sees to it that no option is dropped in silence. One that takes a single value and is given two
 * is refused. One that nothing will read is refused or named on standard error.
 */
export function heedEveryOption(command: Command): void {
  const given = new Map<string, string>();
  for (const option of command.options) {
    command.on(`option:${option.name()}`, (value: string | undefined) => {
      const key = option.attributeName();
      const [earlier, now] = [given.get(key), `${option.long} ${value ?? ""}`.trim()];
      given.set(key, now);
      if (earlier === undefined || earlier === now || Array.isArray(command.getOptionValue(key)))
        return;
      command.error(`error: option '${option.long}' takes one value, and was given another before`);
    });
  }
  command.hook("preAction", () => {
    const flags = new Set([...given.values()].map((words) => words.split(" ")[0]));
    for (const rule of RULES) {
      const flag = rule.flags.find((one) => flags.has(one));
      if (!flag || rule.applies(command.opts())) continue;
      if (rule.refuse) command.error(`error: ${flag} applies only ${rule.only}`);
      for (const idle of rule.flags.filter((one) => flags.has(one)))
        process.stderr.write(`Note: ${idle} has no effect here. It applies only ${rule.only}.\n`);
    }
  });
}
