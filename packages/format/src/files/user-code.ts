/** Which limit of time a call has: an import or `fit()`, a defense's, an agent's, or `close()`'s. */
export type Wait = "setup" | "answer" | "step" | "close";

type Watcher = <T>(wait: Wait, what: string, call: () => T) => T;

let watcher: Watcher | undefined;

/** For a program that can end itself when a call never returns, as `pab` does. */
export function setWatcher(given: Watcher): void {
  watcher = given;
}

/** Calls into a user's module. `what` names the call in a message. */
export function watched<T>(wait: Wait, what: string, call: () => T): T {
  return watcher ? watcher(wait, what, call) : call();
}
