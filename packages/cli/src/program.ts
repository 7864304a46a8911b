import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { COMMANDS } from "./commands/registry";
import { heedEveryOption } from "./options/idle";
import { isSupervised } from "./supervision/supervisor";

export async function run(args: string[]): Promise<number> {
  let status = 0;
  const program = new Command("pab")
    .description("Does this defense protect my agent, and what does it cost honest work?")
    .version(version)
    .exitOverride();
  for (const { name, define, load } of COMMANDS) {
    const command = define(program.command(name));
    heedEveryOption(command);
    command.action(async (...given: unknown[]) => {
      if (isSupervised) {
        const { joinSupervisor, watchModules } = await import("./supervision/watchdog");
        joinSupervisor();
        watchModules((given.at(-1) as Command).opts());
      }
      const { default: action } = await load();
      status = (await action(...(given as never[]))) ?? 0;
    });
  }
  try {
    await program.parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const { showError } = await import("./render/show-error");
    showError(error);
    return 2;
  }
}
