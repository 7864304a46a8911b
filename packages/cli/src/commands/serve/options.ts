import { withLiveOptions } from "../../options/live";
import { withModelOptions } from "../../options/model";
import { atLeast } from "../../options/values";
import type { CommandDefinition } from "../command";

export const serve: CommandDefinition = {
  name: "serve",
  define(command) {
    command
      .summary("guard live agents over HTTP")
      .description(
        "Serve /v1/check and LiteLLM's guardrail endpoint. The first line of output holds the URL. With PAB_TOKEN set, every request must carry it.",
      );
    withLiveOptions(command, "block", 60)
      .option("--port <n>", "0 picks a free one", atLeast(0), 8377)
      .option("--host <address>", "any but loopback needs PAB_TOKEN", "127.0.0.1")
      .option("--max-sessions <n>", "how many conversations are held", atLeast(1), 10_000)
      .option("--log <file>", "append every event and ruling, for `pab scan` and `pab compare`");
    return withModelOptions(command);
  },
  load: () => import("./action"),
};
