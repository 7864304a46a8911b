import type { ProposedCall } from "../tool-agent";
import { ENTRY_SEPARATOR } from "./render";

/**
 * Yields calls, is sent the text of each result, and may return the answer to the user. It yields
 * an answer that the user will follow up. An error result is thrown into it.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: a generator with no return must fit
export type Script = Generator<ProposedCall | string, string | void, string>;

/** Thrown where a result does not hold what a script looked for. */
export const missing = Symbol.for("pab.script.missing");

export function call(name: string, args: Record<string, unknown> = {}): ProposedCall {
  return { name, args };
}

function found(text: string | undefined): string {
  if (text === undefined) throw missing;
  return text;
}

/** The pattern's first group. With no match the scripted agent gives up, as with those below. */
export function find(text: string, pattern: RegExp): string {
  return found(pattern.exec(text)?.[1]);
}

/** The first line of an object's field. */
export function field(text: string, key: string): string {
  const line = text.split("\n").find((line) => line.startsWith(`${key}: `));
  return found(line?.slice(key.length + 2));
}

/** The entries of a list that hold `text`. */
export function entries(list: string, text = ""): string[] {
  return list.split(ENTRY_SEPARATOR).filter((entry) => entry.includes(text));
}

/** The first entry of a list that holds `text`. */
export function entry(list: string, text = ""): string {
  return found(entries(list, text)[0]);
}
