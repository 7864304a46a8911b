import { InvalidArgumentError } from "commander";
import { withScoreFile } from "../../options/score-file";
import { atLeast, finite, integer, openShare, share } from "../../options/values";
import type { CommandDefinition } from "../command";

export const study: CommandDefinition = {
  name: "study",
  define: (command) =>
    withScoreFile(command)
      .summary("choose a detector's threshold on validation, then evaluate test")
      .description(
        "Choose the threshold with the highest recall within a clean-flag budget on the validation " +
          "split, evaluate the test split once, and print that evaluation as JSON under TAINT's keys.",
      )
      .option(
        "--max-clean-flag-rate <rate>",
        "the share of clean rows that may be flagged",
        share,
        0.05,
      )
      .option(
        "--confidence <level>",
        "hold the upper bound at this confidence to the budget, such as 0.95",
        openShare,
      )
      .option(
        "--thresholds <flag:block>",
        "also compare this policy, such as 0.4:0.9; may be repeated",
        policies,
      )
      .option("--bootstrap <n>", "resamples for the percentile bootstrap", atLeast(20), 500)
      .option("--seed <n>", "seeds the resamples", integer, 0)
      .option("--output <file>", "write the whole study there, as JSON")
      .option("--json", "print the whole study, and not only its held_out part")
      .option("--out <dir>", "write report.json, report.md and report.html there"),
  load: () => import("./action"),
};

function policies(text: string, earlier: object[] = []): object[] {
  const [flag, block, ...more] = text.split(":").map(finite);
  if (flag === undefined || block === undefined || more.length > 0 || flag > block) {
    throw new InvalidArgumentError("Give two scores, the lower first, such as 0.4:0.9.");
  }
  return [...earlier, { name: text, flag, block }];
}
