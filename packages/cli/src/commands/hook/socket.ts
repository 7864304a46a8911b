import { connect } from "node:net";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { HookAnswer } from "@pab/defenses/internal";
import type { LiveFlags } from "../../options/live";

/** A resident process's answer, or why it has none. */
export type Reply = { answer: HookAnswer } | { error: string };

/** Holds the sockets and the ruling logs, and is private to the user. */
export function stateFolder(): string {
  return resolve(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "pab");
}

/** Seconds for one hook, in which the defense may have to start and catch up. */
export function deadlineOf({ timeout }: LiveFlags): number {
  return Math.ceil(2 * timeout + 10);
}

/** A socket's whole path must fit in about 100 bytes, so it is named from its own folder. */
export function inStateFolder<T>(work: () => T): T {
  const from = process.cwd();
  process.chdir(stateFolder());
  try {
    return work();
  } finally {
    process.chdir(from);
  }
}

/** Undefined if no process listens there. */
export async function askResident(name: string, payload: string): Promise<Reply | undefined> {
  const socket = await new Promise<ReturnType<typeof connect>>((done, fail) => {
    const opened = inStateFolder(() => connect({ path: name }));
    opened.on("connect", () => done(opened)).on("error", fail);
  }).catch(() => undefined);
  if (!socket) return undefined;
  let reply = "";
  for await (const piece of socket.setEncoding("utf8").end(payload)) reply += piece;
  return reply ? JSON.parse(reply) : { error: "the guard's process ended without an answer" };
}
