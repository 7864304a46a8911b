import type { Command } from "commander";

/** The input of `replay` and `study`. */
export function withScoreFile(command: Command): Command {
  return command
    .argument(
      "<file>",
      "scored rows as JSON Lines, a JSON array or CSV, or the outcomes.jsonl of compare; - for standard input",
    )
    .option("--defense <name>", "whose scores to read, where the file holds several defenses'");
}
