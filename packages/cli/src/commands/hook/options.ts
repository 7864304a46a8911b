import { Argument, Option } from "commander";
import { withLiveOptions } from "../../options/live";
import type { CommandDefinition } from "../command";

export const hook: CommandDefinition = {
  name: "hook",
  define(command) {
    command
      .summary("guard a coding agent")
      .description(
        "Answer a coding agent's hook: its payload on standard input, the answer on standard output, and nothing on no objection.",
      )
      .addArgument(new Argument("<client>").choices(["claude-code", "codex", "gemini-cli"]));
    return withLiveOptions(command, "ask", 20)
      .option("--install", "add this command to the client's settings")
      .addOption(new Option("--uninstall", "take it out again").conflicts("install"))
      .option("--project", "use the settings of this folder, and not the user's")
      .addOption(new Option("--resident <socket>").hideHelp());
  },
  load: () => import("./action"),
};
