import { withInputOptions, withSplitOptions } from "../../options/input";
import { integer, share } from "../../options/values";
import type { CommandDefinition } from "../command";

export const audit: CommandDefinition = {
  name: "audit",
  define: (command) =>
    withInputOptions(withSplitOptions(command))
      .summary("find leaks and shortcuts in a corpus")
      .description(
        "Find what would inflate a defense's score. A family or a duplicate in two splits, a label in the text or a credential exits 1; the rest are warnings.",
      )
      .argument("<input...>", "traces or benchmark logs: files, folders, or -")
      .option("--seed <n>", "of the splits, for traces that bring none", integer, 0)
      .option(
        "--max-clean-flag-rate <rate>",
        "the budget that the corpus must support",
        share,
        0.05,
      )
      .option("--json", "print one JSON document")
      .option("--out <dir>", "write report.json, report.md and report.html there"),
  load: () => import("./action"),
};
