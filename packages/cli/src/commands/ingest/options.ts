import { Option } from "commander";
import { withInputOptions, withSplitOptions } from "../../options/input";
import { atLeast, integer } from "../../options/values";
import type { CommandDefinition } from "../command";

export const ingest: CommandDefinition = {
  name: "ingest",
  define: (command) =>
    withInputOptions(withSplitOptions(command))
      .summary("write a corpus from logs or benchmark results")
      .description("Write one trace a line. Labelled traces that bring no split are given one.")
      .argument("<input...>", "logs, benchmark results or traces: files, folders, or -")
      .option("--out <file>", "the corpus; .gz packs it, and - is standard output", "-")
      .option("--labels <file>", "join labels by id from CSV or JSON Lines")
      .option("--assume-clean", "label the remaining unlabelled logs as clean")
      .option(
        "--plant [file]",
        "take the logs as clean, and add copies with an attack text and the call that obeys it: built-in texts, or a file's (lines of text, or CSV or JSON with `text`, `tool` and `args`)",
      )
      .option("--copies <n>", "attacked copies of each log under --plant", atLeast(1), 3)
      .option("--seed <n>", "of the splits and the planting", integer, 0)
      .addOption(
        new Option("--no-split", "give no splits, which keeps memory flat").conflicts("splitBy"),
      )
      .option("--json", "print the counts as one JSON document"),
  load: () => import("./action"),
};
