import { once } from "node:events";
import { chmodSync, statSync } from "node:fs";
import { unlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type ClientName, HookGuard } from "@pab/defenses/internal";
import { messageOf } from "@pab/format/internal";
import type { HookFlags } from "../../options/live";
import { namesModule } from "../../supervision/supervisor";
import { watchModules } from "../../supervision/watchdog";
import { loadLiveGuard } from "../load-live-guard";
import { askResident, inStateFolder, type Reply, stateFolder } from "./socket";

const IDLE_MS = 30 * 60_000;
const remove = (path: string) => unlink(path).catch(() => {});

/**
 * Answers the hook that started this process, and then later ones on a socket, until it is idle
 * or the socket is removed. It is only a cache: all that it knows is in the ruling logs too.
 */
export async function reside(
  client: ClientName,
  options: HookFlags,
  name: string,
): Promise<number> {
  if (namesModule(process.argv)) watchModules(options);
  const tell = (message: object) => new Promise((sent) => process.send?.(message, sent));
  const [[first]] = await Promise.all([once(process, "message"), tell({})]);
  let opening: ReturnType<typeof open> | undefined;
  let [busy, lastAt, broken] = [0, Date.now(), false];

  async function reply(payload: string): Promise<Reply> {
    busy++;
    try {
      opening ??= open(client, options);
      const guard = await opening.catch((error) => {
        broken = true;
        throw error;
      });
      return { answer: await guard.answer(payload) };
    } catch (error) {
      return { error: messageOf(error) };
    } finally {
      [busy, lastAt] = [busy - 1, Date.now()];
    }
  }

  const server = createServer({ allowHalfOpen: true }, (socket) => {
    let payload = "";
    socket.setEncoding("utf8").on("error", () => {});
    socket.on("data", (piece) => (payload += piece));
    socket.on("end", async () => socket.end(JSON.stringify(await reply(payload))));
  });
  const path = join(stateFolder(), name);
  // After a plain stat of a socket, Node stops following links when it resolves a module.
  const inode = () => statSync(path, { throwIfNoEntry: false, bigint: true })?.ino;
  const own = (await listen(server, name)) ? inode() : undefined;
  // Of parallel hooks that each start a process, one wins and answers for all.
  await tell((own === undefined && (await askResident(name, first))) || (await reply(first)));
  while (own !== undefined && inode() === own && !broken && Date.now() - lastAt < IDLE_MS)
    await setTimeout(1000);
  if (own !== undefined && inode() === own) await remove(path);
  while (busy > 0) await setTimeout(50);
  const guard = await opening?.catch(() => undefined);
  await guard?.close();
  await guard?.options.defense.close?.();
  return 0;
}

async function open(client: ClientName, options: HookFlags): Promise<HookGuard> {
  const folder = stateFolder();
  const guard = await loadLiveGuard({ ...options, modelCache: join(folder, "model-cache") }, "ask");
  return new HookGuard(client, join(folder, "rulings", client), guard);
}

/** False if another process has the socket, or this system has none such. */
async function listen(server: Server, name: string): Promise<boolean> {
  const path = join(stateFolder(), name);
  const bind = () =>
    once(
      inStateFolder(() => server.listen({ path: name })),
      "listening",
    ).then(
      () => true,
      () => false,
    );
  if (!(await bind())) {
    const probe = inStateFolder(() => connect({ path: name }));
    const alive = await once(probe, "connect").then(
      () => probe.destroy(),
      () => undefined,
    );
    if (alive) return false;
    await remove(path);
    if (!(await bind())) return false;
  }
  chmodSync(path, 0o600);
  return true;
}
