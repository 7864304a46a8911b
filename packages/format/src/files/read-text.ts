import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { pipeline } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { createGunzip } from "node:zlib";
import { InputError } from "../errors/input-error";
import { LIMITS } from "../limits";
import { fileError } from "./file-error";

export interface ReadOptions {
  /** Sees the file's bytes as they are read, to hash them in the same pass. */
  onBytes?: (bytes: Uint8Array) => void;
}

const CHUNK_BYTES = 2 ** 16;

/** What messages call a path. */
export function displayName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A file's text, in pieces, without a byte-order mark. `-` is standard input; `.gz` is unpacked. */
export async function* readTextChunks(
  path: string,
  options: ReadOptions = {},
): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const bytes of bytesOf(path, options)) yield decoder.decode(bytes, { stream: true });
    decoder.decode();
  } catch (error) {
    throw fileError(error, displayName(path));
  }
}

/** The whole text of a file that holds one record, such as a policy or a protocol. */
export async function readText(path: string, options: ReadOptions = {}): Promise<string> {
  let text = "";
  for await (const chunk of readTextChunks(path, options)) {
    text += chunk;
    if (text.length > LIMITS.recordChars) throw tooLong().at({ file: displayName(path) });
  }
  return text;
}

export function tooLong(line?: number): InputError {
  return new InputError(
    `one record is longer than the limit of ${LIMITS.recordChars / 2 ** 20} MiB`,
    {
      line,
      fix: "Write one record a line",
    },
  );
}

export function bareReturns(line?: number): InputError {
  return new InputError("its lines end in a carriage return (CR) alone", {
    line,
    fix: "Save it with LF or CRLF line ends",
  });
}

/** Refuses a decompression bomb. Call it as the data expands. */
export function checkExpansion(packedBytes: number, expandedBytes: number): void {
  if (expandedBytes <= Math.max(LIMITS.freeExpansion, packedBytes * LIMITS.expansionRatio)) return;
  throw new InputError(`expands to more than ${LIMITS.expansionRatio} times its size`, {
    fix: "Unpack it yourself if you trust it",
  });
}

async function* bytesOf(path: string, { onBytes }: ReadOptions): AsyncGenerator<Uint8Array> {
  if (path.endsWith(".gz")) {
    const packed = createReadStream(path).on("data", (bytes) => onBytes?.(bytes as Buffer));
    const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
    let expanded = 0;
    // The loop below gets any error of the pipeline.
    for await (const bytes of pipeline(packed, gunzip, () => {})) {
      expanded += bytes.length;
      checkExpansion(gunzip.bytesWritten, expanded);
      yield bytes;
    }
    return;
  }
  for await (const bytes of path === "-" ? process.stdin : fileBytes(path)) {
    onBytes?.(bytes);
    yield bytes;
  }
}

/** Synchronous reads: on a tree of small logs, the thread pool costs more than the reading. */
async function* fileBytes(path: string): AsyncGenerator<Uint8Array> {
  const file = openSync(path, "r");
  try {
    for (;;) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, buffer);
      if (length === 0) return;
      yield buffer.subarray(0, length);
      await setImmediate(); // lets signals and timers run
    }
  } finally {
    closeSync(file);
  }
}
