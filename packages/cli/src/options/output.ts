import type { Command } from "commander";
import { atLeast } from "./values";

/** The options of every command that publishes a report. */
export function withOutputOptions(command: Command): Command {
  return command
    .option("--json", "print one JSON document")
    .option("--out <dir>", "write report.json, report.md and report.html there")
    .option("--embed <n>", "the most traces that report.html holds; 0 for none", atLeast(0), 1000);
}

export interface OutputOptions {
  json?: boolean;
  out?: string;
  /** How many traces the page may embed. */
  embed?: number;
  seed?: number;
}
