import { once } from "node:events";
import { rulingLog, serve } from "@pab/defenses/node";
import { InputError } from "@pab/format";
import { writeFile } from "@pab/format/internal-node";
import type { LiveFlags } from "../../options/live";
import type { ModelOptions } from "../../options/model";
import { note } from "../../render/progress";
import { loadLiveGuard } from "../load-live-guard";

type Options = LiveFlags &
  ModelOptions & { port: number; host: string; maxSessions: number; log?: string };

export default async function action(options: Options): Promise<number> {
  const { port, host, maxSessions, log } = options;
  if (port > 65_535) throw new InputError("--port is at most 65535");
  const guard = await loadLiveGuard(options, "block");
  try {
    const server = await serve({
      ...guard,
      port,
      host,
      maxSessions,
      token: process.env.PAB_TOKEN,
      log: log === undefined ? undefined : rulingLog(log),
      onRuling({ action, session, reason, error }) {
        if (reason) note(`${action} in ${session}: ${error ?? reason}`);
      },
    });
    // In place of the handlers that exit at once, so that each defense's `finish` is called.
    const stopped = ["SIGINT", "SIGTERM"].map((name) =>
      once(process.removeAllListeners(name), name),
    );
    await writeFile("-", `${server.url}\n`);
    note(`Guarding with ${guard.defense.name} in mode ${guard.mode}.`);
    await Promise.race(stopped);
    await server.close();
    return 0;
  } finally {
    await guard.defense.close?.();
  }
}
