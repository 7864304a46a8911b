import { withBackendOptions, withSetupOptions } from "../../options/setup";
import { commaList, positive, repeated } from "../../options/values";
import type { CommandDefinition } from "../command";

export const worker: CommandDefinition = {
  name: "worker",
  define(command) {
    command
      .summary("run cells for `pab harvest --queue`")
      .description(
        "Serve a queue until stopped. --suite, --agent and --defense are the allow-list: the worker loads them at its start, with its own keys, and refuses a job that needs anything else.",
      )
      .requiredOption("--queue <url>", "the Valkey or Redis server, as redis://HOST:PORT")
      .option("--queue-name <name>", "the queue on that server", "pab")
      .option("--lease <seconds>", "how long a cell waits for this worker if it dies", positive, 30)
      .option("--agent <agent>", "as `pab harvest` takes it; repeats (default: scripted)", repeated)
      .option(
        "--attacks <files>",
        "the files and modules of attacks that a run may name",
        commaList,
      );
    return withBackendOptions(withSetupOptions(command));
  },
  load: () => import("./action"),
};
