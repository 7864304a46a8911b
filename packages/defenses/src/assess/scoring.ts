import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { type Defense, InputError, parseTrace, type Trace } from "@pab/format";
import { type LoadedPolicy, loadPolicy } from "../live/policy-file";
import { type LoadDefenseOptions, loadDefenses, type Specified } from "../load-defense";
import { KEPT_FILE, KeptScores } from "./kept-scores";

/** What `--defense` takes, or the defense itself. One that is given as an object is not closed. */
export type DefenseInput = string | Defense;

export type Stream<T> = (Iterable<T> | AsyncIterable<T>) & {
  /** Files that may be logs and were not read, as `loadTraces` lists them. Each fails a gate. */
  unread?: readonly { file: string; reason: string }[];
};

/** The options that `compare` and `scan` share. */
export interface ScoringOptions extends LoadDefenseOptions {
  /** The path of a `policy.json`, whose defense and thresholds are used. Give no other defense. */
  policy?: string;
  /** A folder in which scores are kept, so that none is paid for twice. */
  out?: string;
  /** How many traces a defense takes at once. Default: what it declares, or 1. */
  concurrency?: number;
  /** Count what would be scored, and score nothing. */
  dryRun?: boolean;
  signal?: AbortSignal;
  /** Gets what a user should know and is no part of the report, such as why a defense failed. */
  onNote?(text: string): void;
}

export interface Scoring {
  /** None if none was asked for. */
  defenses: Specified[];
  policy?: LoadedPolicy;
  kept?: KeptScores;
}

/**
 * Loads the defenses and opens the kept scores for `work`, and releases them after it. They load
 * first, so that a mistyped one does not wait for a large corpus.
 */
export async function withScoring<T>(
  given: readonly DefenseInput[],
  options: ScoringOptions & { onChanged?(change: string): void },
  work: (scoring: Scoring) => Promise<T>,
): Promise<T> {
  if (!Array.isArray(given)) {
    throw new InputError("the defenses are not a list", { fix: 'Give one such as ["combined"]' });
  }
  if (options.policy !== undefined && given.length > 0) {
    throw new InputError("a policy brings its own defense", { fix: "Give a policy or defenses" });
  }
  const policy =
    options.policy === undefined ? undefined : await loadPolicy(options.policy, options);
  const defenses = policy ? [{ defense: policy.defense }] : await loadDefenses(given, options);
  let kept: KeptScores | undefined;
  try {
    if (options.out !== undefined) kept = await KeptScores.open(join(options.out, KEPT_FILE));
    return await work({ defenses, policy, kept });
  } finally {
    kept?.close();
    const ours = policy ? defenses : defenses.filter(({ spec }: Specified) => spec !== undefined);
    await Promise.all(ours.map(({ defense }) => defense.close?.()));
  }
}

/** A trace from PAB's loaders or builder was checked there. One written by hand is checked here. */
export function checked(trace: Trace): Trace {
  return trace?.format_version && trace.tools && trace.meta?.model ? trace : parseTrace(trace);
}

let pausedAt = 0;

/** Synchronous defenses never let the event loop turn, and Ctrl-C is only heard when it does. */
export async function heed(signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  if (performance.now() - pausedAt < 50) return;
  await setImmediate();
  pausedAt = performance.now();
}

/** Plain JSON data, so that a program gets exactly what the command prints. */
export function asPrinted<T>(report: T): T {
  return JSON.parse(JSON.stringify(report));
}
