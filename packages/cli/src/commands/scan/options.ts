import { Option } from "commander";
import { withDefenseOptions } from "../../options/defense";
import { withInputOptions } from "../../options/input";
import { withModelOptions } from "../../options/model";
import { withOutputOptions } from "../../options/output";
import { atLeast, commaList, share } from "../../options/values";
import type { CommandDefinition } from "../command";

export const scan: CommandDefinition = {
  name: "scan",
  define: (command) =>
    [withDefenseOptions, withInputOptions, withOutputOptions, withModelOptions].reduce(
      (built, add) => add(built),
      command
        .summary("find suspect text in unlabelled agent logs")
        .description(
          "Run `combined`, or the chosen defenses, over agent logs, and list the findings to look at first, by cause.",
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
        .option("--top <n>", "how many causes to list", atLeast(0), 10)
        .option("--mark <ids>", "mark these findings as harmless", commaList)
        .option("--harmless <file>", "where the marks are kept (default: pab-harmless.txt)")
        .option("--sarif <file>", "also write the findings there, as SARIF 2.1.0")
        .option("--dry-run", "count what would be scored, and score nothing"),
    ),
  load: () => import("./action"),
};
