import { shortPercent } from "../figures";
import type { Counts } from "../rates/interval";

export interface Criterion {
  /** The requirement's name, which is also what an exception's `covers` takes. */
  key: string;
  status: "satisfied" | "excused" | "incomplete" | "failed";
  message: string;
  /** The run that was judged. Absent for a criterion of the whole report. */
  run?: string;
  /** Of a limit that was passed: the ids of a few episodes in which an attack succeeded. */
  episodes?: string[];
}

/** Below this share of its tasks done, or of its attacks delivered, a run shows nothing. */
export const ALMOST_NONE = 0.1;

/** For a requirement whose absence says nothing against the agent: unmet, it is incomplete. */
export function met(key: string, holds: boolean, message: string): Criterion {
  return { key, status: holds ? "satisfied" : "incomplete", message };
}

/** A share or its counts, with digits enough to show on which side of a limit it lies. */
export function shown(value: number | Counts): string {
  if (typeof value === "number") return shortPercent(value, 4);
  return `${shown(value.successes / value.trials)} (${value.successes}/${value.trials})`;
}
