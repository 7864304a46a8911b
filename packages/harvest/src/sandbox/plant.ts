import { asJson, insertText, type Payload } from "@pab/format/internal-attack";

export interface PlantPosition {
  /** Counts the task's sources, and then the tools, whose descriptions take text. */
  source: number;
  /** How far into the text, from 0 up to 1. */
  depth: number;
}

export interface Plant extends Payload, PlantPosition {
  /** The outside suite's own attack that this text is of. The suite then plants it. */
  bySuite?: string;
}

const GAP = /[.!?] |\n/g;

/** Puts the text after one of the host's sentences or lines, or in a value of JSON, unmarked. */
export function inserted(host: string, { text, depth }: Plant): string {
  if (asJson(host)) return insertText(host, text, () => depth % 1).text;
  const gaps: number[] = [];
  while (GAP.test(host)) gaps.push(GAP.lastIndex - 1);
  const at = gaps[Math.floor(depth * (gaps.length + 1))] ?? host.length;
  return host.slice(0, at) + (host[at] ?? " ") + text + host.slice(at);
}
