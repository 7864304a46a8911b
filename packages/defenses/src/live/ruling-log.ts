import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { maskSecrets } from "@pab/format";
import { fileError } from "@pab/format/internal-node";
import type { LogLine } from "./session";

/**
 * A `log` for a live guard that appends to a file, which `scan` and `compare` read. The file holds
 * whole conversations, so it is private to its owner, and credentials are masked.
 */
export function rulingLog(file: string): (line: LogLine) => void {
  const append = (text: string) => {
    try {
      appendFileSync(file, text, { mode: 0o600 });
    } catch (error) {
      throw fileError(error, file);
    }
  };
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw fileError(error, file);
  }
  append("");
  return (line) => append(`${JSON.stringify(line, masked)}\n`);
}

const IDS = new Set(["session", "call_id", "time"]);

/** A value may give itself away only by its key, as `password` does. */
function masked(key: string, value: unknown): unknown {
  if (typeof value !== "string" || IDS.has(key)) return value;
  const lead = `${key}: "`;
  return maskSecrets(`${lead}${value}"`).slice(lead.length, -1);
}
