import type { Command } from "commander";
import { positive, repeated } from "./values";

export interface DefenseOptions {
  defense?: string[];
  /** Seconds. */
  timeout?: number;
}

/** The options of every command that runs defenses. */
export function withDefenseOptions(command: Command): Command {
  return command
    .option(
      "-d, --defense <defense>",
      "a name from `pab list`, a module's path, or cmd:COMMAND; repeats",
      repeated,
    )
    .option("--timeout <seconds>", "how long one answer of a defense may take", positive, 60);
}
