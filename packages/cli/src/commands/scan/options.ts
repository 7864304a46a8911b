import { Option } from "commander";
import type { CommandDefinition } from "../command";
import { withDefenseOptions } from "../defense-options";
import { withInputOptions } from "../input-options";
import { withModelOptions } from "../model-options";
import { atLeast, share } from "../option-values";
import { withOutputOptions } from "../output-options";

export const scan: CommandDefinition = {
  name: "scan",
  define: (command) =>
    [withDefenseOptions, withInputOptions, withOutputOptions, withModelOptions].reduce(
      (built, add) => add(built),
      command
        .summary("find suspect text in unlabelled agent logs")
        .description(
          "Run `combined`, or the chosen defenses, over agent logs, and list the traces to look at first.",
        )
        .argument("<input...>", "files, folders, or - for standard input")
        .addOption(
          new Option(
            "--policy <file>",
            "use the defense and thresholds of a policy.json",
          ).conflicts("defense"),
        )
        .option("--max-block-rate <rate>", "exit 1 if a larger share would be blocked", share, 0)
        .option(
          "--max-unjudged-rate <rate>",
          "exit 1 if a larger share lacks what the agent read",
          share,
          0,
        )
        .option("--top <n>", "how many traces to list", atLeast(0), 10)
        .option("--dry-run", "count what would be scored, and score nothing"),
    ),
  load: () => import("./action"),
};
