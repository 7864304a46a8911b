import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { LIMITS, parseJson } from "@pab/format/internal";
import type { JsonRecord } from "@pab/format/internal-node";

/** Larger files are streamed. */
const HEAD_BYTES = 2 ** 20;
const buffer = Buffer.allocUnsafeSlow(HEAD_BYTES);
const decoder = new TextDecoder("utf-8", { fatal: true });

/**
 * The start of a file, valid until the next call. Nothing for standard input or a named pipe,
 * which can be read only once.
 */
export function readHead(path: string, named: boolean): Buffer | undefined {
  if (named && (path === "-" || !statSync(path).isFile())) return undefined;
  const file = openSync(path, "r");
  try {
    return buffer.subarray(0, readSync(file, buffer, 0, HEAD_BYTES, 0));
  } finally {
    closeSync(file);
  }
}

/**
 * The one object of a small file. Benchmarks write these by the ten thousand, and one parse takes
 * a third of the time of streaming. So too a printed object that goes on past the head, which is
 * held whole either way. Anything else, damage included, is left to the stream.
 */
export function soleRecord(head: Buffer, path: string): JsonRecord | undefined {
  if (head[0] !== 0x7b) return undefined;
  const lineEnd = head.indexOf(0x0a);
  if (lineEnd > 2 && lineEnd < head.length - 1) return undefined;
  const goesOn = head.length === HEAD_BYTES;
  if (goesOn && (lineEnd < 0 || head.includes("\n}") || statSync(path).size > LIMITS.recordChars))
    return undefined;
  try {
    return { value: parseJson(decoder.decode(goesOn ? readFileSync(path) : head)), line: 1 };
  } catch {
    return undefined;
  }
}
