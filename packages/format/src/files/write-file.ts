import { createWriteStream, lstatSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { InputError } from "../errors/input-error";
import { fileError } from "./file-error";

type Pieces<T> = Iterable<T> | AsyncIterable<T>;

/**
 * Writes beside `path` and renames, so that the file is whole or as it was. `-` is standard
 * output, and `.gz` is packed. The temporary file goes on any exit that runs exit handlers.
 */
export async function writeFile(path: string, content: string | Pieces<string>): Promise<void> {
  const text = typeof content === "string" ? [content] : content;
  if (path === "-") return print(text);
  const partial = `${path}.${process.pid}.partial`;
  let started = false;
  const removePartial = () => started && rmSync(partial, { force: true });
  process.on("exit", removePartial);
  try {
    // A rename would replace a device, a pipe or a link, not write to it.
    const inPlace = lstatSync(path, { throwIfNoEntry: false })?.isFile() === false;
    mkdirSync(dirname(path), { recursive: true });
    started = true;
    // Opened at once: a stream would open it later, perhaps after a failure had removed it.
    const file = createWriteStream(path, { fd: inPlace ? undefined : openSync(partial, "w") });
    await (path.endsWith(".gz")
      ? pipeline(text, createGzip({ level: 9 }), file)
      : pipeline(text, file));
    if (!inPlace) renameSync(partial, path);
  } catch (error) {
    removePartial();
    throw InputError.isInstance(error) ? error : fileError(error, path);
  } finally {
    process.off("exit", removePartial);
  }
}

let results: Writable | undefined;

/** Where results go. It is not `process.stdout` where a user's module could write to that. */
export function standardOutput(): Writable {
  return results ?? process.stdout;
}

export function setStandardOutput(stream: Writable): void {
  results = stream;
}

/** A reader that has gone, as after `| head`, wants no more, which is no error. */
async function print(text: Pieces<string>): Promise<void> {
  for await (const piece of text) {
    const error = await new Promise((resolve) => standardOutput().write(piece, resolve));
    if (Object(error).code === "EPIPE") return;
    if (error) throw fileError(error, "standard output");
  }
}

/** Streams records to a JSON Lines file. */
export function writeJsonLines(path: string, records: Pieces<unknown>): Promise<void> {
  return writeFile(path, lines(records));
}

async function* lines(records: Pieces<unknown>): AsyncGenerator<string> {
  let batch = "";
  for await (const record of records) {
    batch += `${JSON.stringify(record)}\n`;
    if (batch.length < 2 ** 16) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}
