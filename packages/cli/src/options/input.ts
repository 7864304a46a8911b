import { type Command, Option } from "commander";

export interface InputOptions {
  from?: string;
  skipDamaged?: boolean;
}

/** The options of every command that reads traces. */
export function withInputOptions(command: Command): Command {
  return command
    .option("--from <format>", "the inputs' format, if their content does not show it")
    .option("--skip-damaged", "go on without damaged records and files; no gate passes then");
}

export function withSplitOptions(command: Command): Command {
  return command.addOption(
    new Option(
      "--split-by <unit>",
      "what test holds out; all but family replace given validation and test splits",
    )
      .choices(["family", "suite", "attack", "source"])
      .default("family"),
  );
}
