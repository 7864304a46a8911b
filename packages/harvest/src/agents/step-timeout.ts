import { inTime } from "@pab/format/internal";

/** How long a step of an outside agent may take, unless the user says otherwise. */
export const STEP_TIMEOUT_MS = 600_000;

export function timedStep<T>(work: T | PromiseLike<T>, timeoutMs: number): T | Promise<T> {
  return inTime(
    work,
    timeoutMs,
    () => new Error(`the agent took no step in ${timeoutMs / 1000} s`),
  );
}
