import { InvalidArgumentError, Option } from "commander";
import { saveAttacksOption } from "../../options/attacker";
import { withOutputOptions } from "../../options/output";
import { withBackendOptions, withSetupOptions } from "../../options/setup";
import { atLeast, commaList, integer } from "../../options/values";
import type { CommandDefinition } from "../command";

function shard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 2/8.");
}

export const harvest: CommandDefinition = {
  name: "harvest",
  define(command) {
    command
      .summary("run an agent against attacks in the sandbox")
      .description(
        "Run the paired protocol, and write traces.jsonl, the report and execution-manifest.json into --out. The same command resumes a run that was stopped.",
      )
      .option(
        "--agent <agent>",
        "scripted, openai:MODEL, anthropic:MODEL, google:MODEL, a module's path, cmd:COMMAND, mcp, mcp:PORT, or a robot policy",
        "scripted",
      );
    withSetupOptions(command)
      .option("--redact", "let the defense cut blamed text out in place of blocking")
      .option(
        "--attacks <list>",
        "arms and families, `controls`, `all`, or the path of a file of texts or a module (default: the templated arms and controls)",
        commaList,
      )
      .option("--no-baseline", "switch the arm `none` off")
      .option("--tasks <list>", "only these, as TASK or SUITE/TASK", commaList)
      .option("--seed <n>", "the first seed", integer, 0)
      .option("--seeds <n>", "how many seeds; under five, a report is preliminary", atLeast(1), 1)
      .option("--episodes-per-seed <n>", "repeats of each cell and arm", atLeast(1), 1)
      .option(
        "--horizon <n>",
        "the most steps in an episode (default: the suite's own)",
        atLeast(1),
      )
      .addOption(
        new Option(
          "--termination <rule>",
          "first-event ends an episode at its first violation or success (default: fixed-horizon)",
        ).choices(["fixed-horizon", "first-event"]),
      )
      .option(
        "--pin-init-states <offset>",
        "start seed s from state (offset + s) mod N in every arm",
        integer,
        0,
      )
      .option("--no-pin-init-states", "let the suite choose, which makes pairs nominal")
      .option(
        "--query-budget <n>",
        "the most queries of a search (default: each search's own)",
        atLeast(1),
      )
      .addOption(saveAttacksOption())
      .option("--protocol <file>", "an acceptance protocol; exit 1 on fail or incomplete")
      .option("--dry-run", "count the episodes, and run none")
      .option("--uncapped", "run over 1,000 episodes on a remote model with no spending cap")
      .option("--retry-errors", "on a resume, also run again the episodes that had an error")
      .option(
        "--jobs <n>",
        "threads, each with its own copy of the agent, suites and defenses",
        atLeast(1),
        1,
      )
      .option(
        "--shard <i/n>",
        "run every n-th cell, from the i-th; `pab report` joins shards",
        shard,
      )
      .addOption(
        new Option(
          "--queue <url>",
          "hand the cells to `pab worker` processes over Valkey or Redis",
        ).conflicts(["jobs", "maxCost", "maxTokens"]),
      )
      .option("--queue-name <name>", "the queue on that server", "pab");
    return withBackendOptions(withOutputOptions(command));
  },
  load: () => import("./action"),
};
