import type { Mode } from "@pab/format/internal";
import { type Command, Option } from "commander";
import { positive } from "./values";

export interface LiveFlags {
  policy?: string;
  defense?: string;
  mode?: Mode;
  redact?: boolean;
  /** Seconds. */
  timeout: number;
}

/** The options of the commands that guard a live agent. */
export function withLiveOptions(command: Command, mode: Mode, timeout: number): Command {
  return command
    .addOption(
      new Option("--policy <file>", "a policy.json from `pab compare`").conflicts("defense"),
    )
    .option(
      "-d, --defense <defense>",
      "a name from `pab list`, a module's path, or cmd:COMMAND (default: combined)",
    )
    .addOption(
      new Option(
        "--mode <mode>",
        `what happens at the block threshold (default: the policy's, or with none ${mode})`,
      ).choices(["monitor", "ask", "block"]),
    )
    .option("--redact", "cut the blamed text out of a result, and not all of it")
    .option(
      "--timeout <seconds>",
      "how long one answer of the defense may take",
      positive,
      timeout,
    );
}

export interface HookFlags extends LiveFlags {
  install?: boolean;
  uninstall?: boolean;
  project?: boolean;
  /** The name of the socket on which this process is to answer later hooks. */
  resident?: string;
}
