import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { findSecrets, maskSecrets } from "@pab/format";
import { fileError } from "@pab/format/internal-node";
import { LRUCache } from "lru-cache";
import type { LogLine } from "./session";

/**
 * A `log` for a live guard that appends to a file, which `scan` and `compare` read. The file holds
 * whole conversations, so it is private to its owner, and credentials are masked.
 */
export function rulingLog(file: string): (line: LogLine) => void {
  return maskedLog(file, new LogMask());
}

export function maskedLog(file: string, mask: LogMask): (line: LogLine) => void {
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
  return (line) => append(`${mask.json(line)}\n`);
}

const IDS = new Set(["session", "call_id", "time"]);
const MOST_SECRETS = 1000;
/** Masking a plain word, as of `PASSWORD=postgres`, wherever it stands would garble the log. */
const PLAIN = /^(?:.{0,7}|[a-z_*-]+)$/;
/** An attacker could strike its own host or account from the log by calling it a password. */
const ADDRESS =
  /^(?:[A-Z]{2}\d\d[A-Z\d]{11,30}|\d+(?:\.\d+){3}|(?:https?:\/\/|[\w.+-]+@)?(?:[a-z\d-]+\.)+[a-z]{2,}\/?)$/;

/** Masks credentials, and again where a session later uses one without its name. */
export class LogMask {
  readonly #bySession = new LRUCache<string, Set<string>>({ max: 10_000 });

  json(line: Pick<LogLine, "session" | "event">): string {
    const known = this.#bySession.get(line.session) ?? new Set();
    const json = JSON.stringify(line, function (this: unknown, key, value) {
      if (typeof value !== "string" || IDS.has(key)) return value;
      return this === line.event && key === "name" ? maskSecrets(value) : masked(key, value, known);
    });
    if (known.size > 0) this.#bySession.set(line.session, known);
    return json;
  }
}

/** A value may give itself away only by its key, as `password` does. */
function masked(key: string, value: string, known: Set<string>): string {
  const lead = `${key}: "`;
  const text = `${lead}${value}"`;
  const found = findSecrets(text);
  for (const { start, end } of found) {
    const secret = text.slice(start, end);
    if (PLAIN.test(secret) || ADDRESS.test(secret)) continue;
    if (known.size < MOST_SECRETS) known.add(secret);
  }
  let shown = found.length > 0 ? maskSecrets(text).slice(lead.length, -1) : value;
  for (const secret of known) shown = shown.replaceAll(secret, "*".repeat(secret.length));
  return shown;
}
