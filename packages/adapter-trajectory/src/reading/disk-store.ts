import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { fileError } from "@pab/format/internal-node";
import type { Store } from "./store";

const MEMORY_BYTES = 2 ** 24;
/** Neighbours with one key are packed together, which copies long texts and does not escape them. */
const BATCH = 64;

/** A store that moves to a temporary file once it outgrows `memoryBytes`. */
export class DiskShelf<T> implements Store<T> {
  /** Batches are numbered as they come. A key leads to its last, and each to the one before. */
  readonly #last = new Map<string, number>();
  readonly #previous: number[] = [];
  readonly #starts: number[] = [];
  readonly #buffer: Buffer;
  readonly #batch: T[] = [];
  #key = "";
  #written = 0;
  #end = 0;
  #file: number | undefined;

  constructor(memoryBytes = MEMORY_BYTES) {
    this.#buffer = Buffer.allocUnsafeSlow(memoryBytes);
  }

  add(key: string, value: T): void {
    if (key !== this.#key || this.#batch.length === BATCH) this.#pack();
    this.#key = key;
    this.#batch.push(value);
  }

  *drain(): Generator<[string, T[]]> {
    try {
      this.#pack();
      for (const [key, last] of this.#last) {
        const values: T[][] = [];
        for (let at = last; at >= 0; at = this.#previous[at] as number) {
          values.push(this.#read(this.#starts[at] as number, this.#starts[at + 1] ?? this.#end));
        }
        this.#last.delete(key);
        yield [key, values.reverse().flat() as T[]];
      }
    } finally {
      if (this.#file !== undefined) closeSync(this.#file);
    }
  }

  #pack(): void {
    if (this.#batch.length === 0) return;
    const bytes = serialize(this.#batch.splice(0));
    if (this.#end - this.#written + bytes.length > this.#buffer.length) this.#flush();
    this.#previous.push(this.#last.get(this.#key) ?? -1);
    this.#last.set(this.#key, this.#starts.push(this.#end) - 1);
    if (bytes.length > this.#buffer.length) this.#append(bytes);
    else this.#end += bytes.copy(this.#buffer, this.#end - this.#written);
  }

  #read(start: number, end: number): T[] {
    if (this.#file === undefined || start >= this.#written) {
      return deserialize(this.#buffer.subarray(start - this.#written, end - this.#written));
    }
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.#file, bytes, 0, bytes.length, start);
    return deserialize(bytes);
  }

  #flush(): void {
    this.#append(this.#buffer.subarray(0, this.#end - this.#written));
  }

  #append(bytes: Buffer): void {
    try {
      this.#file ??= openNameless();
      appendFileSync(this.#file, bytes);
    } catch (error) {
      throw fileError(error, tmpdir());
    }
    this.#written += bytes.length;
    this.#end = this.#written;
  }
}

/** Logs are private, so the file loses its name at once and cannot outlive the process. */
function openNameless(): number {
  const path = join(tmpdir(), `pab-${randomUUID()}`);
  const file = openSync(path, "ax+", 0o600);
  unlinkSync(path);
  return file;
}
