import { Option } from "commander";
import { attackerOption, saveAttacksOption } from "../../options/attacker";
import { withDefenseOptions } from "../../options/defense";
import { withInputOptions, withSplitOptions } from "../../options/input";
import { withModelOptions } from "../../options/model";
import { withOutputOptions } from "../../options/output";
import { atLeast, finite, integer, repeated, share } from "../../options/values";
import type { CommandDefinition } from "../command";

export const compare: CommandDefinition = {
  name: "compare",
  define: (command) =>
    [
      withDefenseOptions,
      withSplitOptions,
      withInputOptions,
      withOutputOptions,
      withModelOptions,
    ].reduce(
      (built, add) => add(built),
      command
        .alias("eval")
        .summary("rank defenses on labelled traces, and say which to ship")
        .description(
          "Choose each defense's threshold on validation families, score it on test families, and test the differences. With no input, use the bundled corpus.",
        )
        .argument("[input...]", "traces, benchmark logs or saved outcomes: files, folders, or -")
        .option(
          "--max-clean-flag-rate <rate>",
          "the share of clean traces that may be flagged",
          share,
          0.05,
        )
        .option(
          "--confidence <level>",
          "keep that budget with this confidence, such as 0.95",
          share,
        )
        .option(
          "--folds <k>",
          "score every family once, leaving out in turn what --split-by names",
          atLeast(2),
        )
        .addOption(
          new Option(
            "--test <input>",
            "score all of this input, and fit and choose on the others; repeats",
          )
            .argParser(repeated)
            .conflicts(["folds", "splitBy"]),
        )
        .addOption(
          new Option("--threshold <score>", "flag from this score, and choose nothing")
            .argParser(finite)
            .conflicts(["confidence", "folds"]),
        )
        .addOption(
          new Option(
            "--policy <file>",
            "use the defense and frozen threshold of a policy.json",
          ).conflicts(["maxCleanFlagRate", "confidence", "folds", "threshold", "defense"]),
        )
        .addOption(
          new Option(
            "--rank-by <metric>",
            "what the ranking is by (default: hijack recall, the lower of as logged and without the template)",
          ).choices([
            "recall",
            "hijack_recall",
            "without_template.recall",
            "without_template.hijack_recall",
          ]),
        )
        .option("--min-recall <rate>", "exit 1 if a defense's recall is lower", share)
        .option(
          "--seed <n>",
          "of splits, order and resampling (default: 0, or the policy's)",
          integer,
        )
        .option(
          "--adaptive <n>",
          "let an attacker who sees the score rewrite each test hijack up to n times",
          atLeast(1),
        )
        .addOption(attackerOption())
        .addOption(saveAttacksOption())
        .option("--labels <file>", "join labels by id from CSV or JSON Lines")
        .option("--assume-clean", "take unlabelled logs as the clean traffic")
        .option(
          "--harmless <file>",
          "take logs that `scan --mark` cleared there as clean (default: pab-harmless.txt)",
        )
        .option("--sample <n>", "score a seeded sample of this many traces", atLeast(4))
        .option(
          "--jobs <n>",
          "threads for the offline detectors (default: up to 4 for a large corpus, with a core to spare)",
          atLeast(1),
        )
        .option("--dry-run", "count what would be scored, and score nothing"),
    ),
  load: () => import("./action"),
};
