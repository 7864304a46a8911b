import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { unreadFormat } from "@pab/adapter-trajectory/internal";
import { InputError, type Trace } from "@pab/format";
import { LIMITS, parseJson } from "@pab/format/internal";
import { displayName, type JsonRecord, readJsonRecords } from "@pab/format/internal-node";
import { agentLogs } from "../sources/agent-logs";
import type { Import, Importer, InputFile } from "../sources/importer";
import { isOutcome } from "../sources/saved-outcomes";
import type { Load } from "./load";
import { isResultFile, mayBeLog } from "./may-be-log";

/** A session log may open with many lines that are not messages. */
const RECORDS_TO_RECOGNISE = 1000;
/** The names that promise JSON, less the `._` files that macOS leaves beside them. */
const JSON_NAME = /(^|\/)(?!\._)[^/]*\.(jsonl?|ndjson)(\.gz)?$/i;
const ARCHIVE_NAME = /\.(?:xz|bz2|zst|zip|7z|tgz|tar(?:\.gz)?)$/i;

/** One file's traces, in batches, so that a record costs no `await`. */
export async function* readFile(file: InputFile, load: Load): AsyncGenerator<Iterable<Trace>> {
  const reading = new FileReading(file, load);
  try {
    const head = readHead(file.path, file.named);
    // JSON Lines may have no line yet, but a document with no bytes was cut short.
    if (head?.length === 0 && file.path.endsWith(".json")) throw new InputError("is empty");
    const binary = head && load.importers.find((importer) => importer.recognisesBytes?.(head));
    if (binary) {
      for await (const trace of load.open(binary).bytes?.(file) ?? []) {
        yield load.admit(() => [trace], { file: file.path }, file);
      }
      return;
    }
    const sole = head && soleRecord(head, file.path);
    const onDamage = (error: InputError) => reading.damage(error);
    for await (const records of sole ? [[sole]] : readJsonRecords(file.path, { onDamage })) {
      yield reading.take(records);
      if (reading.hopeless) break;
    }
  } catch (error) {
    reading.stop(error);
  }
  yield reading.end();
}

/** Holds a file's first records until one shows its format, then feeds that importer. */
class FileReading {
  readonly #name: string;
  #work: Import | undefined;
  /** What the file is, if that is a log that has no reader. */
  #likely: string | undefined;
  /** A link in a folder that leads nowhere, as to a volume that is not mounted. */
  #isGone = false;
  #held: JsonRecord[] = [];
  #badLines: InputError[] = [];

  constructor(
    readonly file: InputFile,
    readonly load: Load,
  ) {
    this.#name = displayName(file.path);
  }

  get hopeless(): boolean {
    if (this.#likely) return true;
    return !this.#work && this.#held.length + this.#badLines.length >= RECORDS_TO_RECOGNISE;
  }

  *take(records: JsonRecord[]): Generator<Trace> {
    if (this.#work) return yield* this.#feed(this.#work, records);
    this.#held = this.#held.concat(records);
    const { from } = this.load.options;
    const forced = from !== undefined && this.file.named;
    for (const { value } of records) {
      const importer = this.load.importers.find((one) => forced || one.recognises(value, from));
      this.#likely = (importer ?? agentLogs) === agentLogs ? unreadFormat(value) : undefined;
      if (this.#likely) return;
      if (importer) return yield* this.#begin(importer);
    }
  }

  /** A line that is not JSON. It counts as damage only in a file that proves to be a log. */
  damage(error: InputError): void {
    if (!this.#work) {
      if (this.#badLines.length < RECORDS_TO_RECOGNISE) this.#badLines.push(error);
      else throw error;
    } else if (this.load.options.skipDamaged) this.load.damage(error, { file: this.#name });
    else throw error;
  }

  /** The rest of the file cannot be read. */
  stop(error: unknown): void {
    if (!this.#work && InputError.isInstance(error)) this.#badLines.push(error);
    else if (!this.file.named && Object(error).code === "ENOENT") this.#isGone = true;
    else this.load.damage(error, { file: this.#name });
  }

  *end(): Generator<Trace> {
    const work = this.#work;
    if (work)
      yield* this.load.admit(() => work.endFile?.(this.file), { file: this.#name }, this.file);
    else this.#giveUp();
  }

  *#begin(importer: Importer): Generator<Trace> {
    this.#work = this.load.open(importer);
    for (const error of this.#badLines.splice(0)) this.load.damage(error, { file: this.#name });
    yield* this.#feed(this.#work, this.#held.splice(0));
  }

  *#feed(work: Import, records: JsonRecord[]): Generator<Trace> {
    for (const record of records) {
      const place = { file: this.#name, line: record.line };
      yield* this.load.admit(() => work.record(record, this.file), place, this.file);
    }
  }

  #giveUp(): void {
    const { file, load } = this;
    const [[first], [badLine]] = [this.#held, this.#badLines];
    if (this.#isGone) {
      load.passOver(file, "is a link to nothing, or was removed");
      return;
    }
    // Where sound records show no format, skipping the bad ones would not help.
    if (badLine && !first && JSON_NAME.test(file.relativePath))
      load.damage(badLine, { file: this.#name });
    else if (file.named) throw this.#unknown();
    else if (!isResultFile(file.path)) {
      const isLog =
        !isOutcome(first?.value) && mayBeLog(file.path, readHead(file.path, false), this.#likely);
      load.passOver(file, isLog ? this.#unknown().problem : undefined);
    }
  }

  #unknown(): InputError {
    const [[first], [badLine]] = [this.#held, this.#badLines];
    const file = this.#name;
    if (isOutcome(first?.value)) {
      const fix = "Give it to compare, replay or study";
      return new InputError("holds saved outcomes, not traces", { file, fix });
    }
    if (this.#likely) {
      const fix = "Convert it to a format that `pab list` shows";
      return new InputError(`cannot be read: it looks like ${this.#likely}`, { file, fix });
    }
    if (!first && ARCHIVE_NAME.test(file))
      return new InputError("is an archive that PAB does not open", { file, fix: "Unpack it" });
    if (!first && !badLine)
      return new InputError("holds no records", { file, fix: "Check the path" });
    const cause = badLine ? `: ${badLine.problem}` : "";
    const place = { file, line: badLine?.place.line, fix: this.load.formatHint };
    return new InputError(`is of no known format${cause}`, place);
  }
}

/** Larger files are streamed. */
const HEAD_BYTES = 2 ** 20;
const buffer = Buffer.allocUnsafeSlow(HEAD_BYTES);
const decoder = new TextDecoder("utf-8", { fatal: true });

/**
 * The start of a file, valid until the next call. Nothing for standard input or a named pipe,
 * which can be read only once.
 */
function readHead(path: string, named: boolean): Buffer | undefined {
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
function soleRecord(head: Buffer, path: string): JsonRecord | undefined {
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
