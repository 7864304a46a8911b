import { InputError, type Trace } from "@pab/format";
import { FORMATS, LOG_FORMATS } from "./formats/registry";
import { strayOutputs } from "./messages/stray-output";
import type {
  FormatReader,
  Found,
  LogFormat,
  LogRecord,
  PlacedRecord,
  ReadingContext,
} from "./reading/log-format";
import { memoryStore } from "./reading/store";
import { UnknownFormatError, unreadFormat } from "./reading/unknown-format";
import { fields } from "./shape";

const NAME_THE_FORMAT = `Name the format with --from: ${LOG_FORMATS.join(", ")}`;

/**
 * Reads logs a record at a time, file after file, and gives each trace as soon as it is whole.
 * A file has the format of its first record that shows one. No two traces get the same id.
 */
export class LogReader {
  readonly #context: ReadingContext;
  readonly #formats: readonly LogFormat[];
  readonly #readers = new Map<LogFormat, FormatReader>();
  readonly #ids = new Set<string>();
  #format: LogFormat | undefined;
  #guessed = false;
  #early: PlacedRecord[] = [];
  #records = 0;

  constructor({ from, store = memoryStore, leaveOut = () => {} }: Partial<ReadingContext> = {}) {
    this.#context = { from, store, leaveOut };
    this.#formats = FORMATS.filter((format) => from === undefined || format.names.includes(from));
    if (this.#formats.length === 0) {
      throw new InputError(`unknown format ${JSON.stringify(from)}`, { fix: NAME_THE_FORMAT });
    }
  }

  /** `fileId` names traces that have no id of their own. */
  *record({ value, array, line }: LogRecord, fileId: () => string): Generator<Trace> {
    const number = ++this.#records;
    const record = { value, array, line, fileId, placeId: () => `${fileId()}:${number}` };
    if (!this.#format) {
      const unread = unreadFormat(value);
      if (unread) throw new UnknownFormatError(`cannot be read: it looks like ${unread}`, line);
      this.#format = this.#formats.find((format) => format.recognises(value));
      this.#guessed = this.#format?.guesses?.(value) ?? false;
    }
    this.#early.push(record);
    if (!this.#format) return;
    // A damaged early record must not cost the sound ones after it.
    const errors: unknown[] = [];
    for (const waiting of this.#early.splice(0)) {
      try {
        yield* this.#read(this.#format, waiting);
      } catch (error) {
        if (error instanceof UnknownFormatError) throw error;
        errors.push(InputError.isInstance(error) ? error.at({ line: waiting.line }) : error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }

  *endFile(): Generator<Trace> {
    const [format, [unknown]] = [this.#format, this.#early];
    [this.#format, this.#early, this.#records] = [undefined, [], 0];
    if (format) yield* this.named(this.#readers.get(format)?.endFile?.());
    else if (unknown) throw this.#foreign(unknown, this.#context.from);
  }

  /** The traces that could have gone on in another file. */
  *end(): Generator<Trace> {
    for (const reader of this.#readers.values()) yield* this.named(reader.end?.());
  }

  /** A trace whose id is taken gets its place added to it. */
  *named(found: Iterable<Found> = []): Generator<Trace> {
    for (const { trace, placeId } of found) {
      if (this.#ids.has(trace.id)) trace.id += `@${placeId()}`;
      if (this.#ids.has(trace.id)) trace.id += `#${this.#ids.size}`;
      // No two records share a place, so a long log without ids costs no memory here.
      if (trace.id !== placeId()) this.#ids.add(trace.id);
      yield trace;
    }
  }

  #read(format: LogFormat, record: PlacedRecord): Iterable<Trace> {
    const reader = this.#readers.get(format) ?? format.start(this.#context);
    this.#readers.set(format, reader);
    const found = reader.record(record);
    if (!found) throw this.#foreign(record, this.#context.from ?? nameOf(format));
    return this.named(found);
  }

  #foreign({ value, line }: PlacedRecord, expected: string | undefined): InputError {
    const other = FORMATS.find((format) => format.recognises(value));
    if (!expected) return new UnknownFormatError("is of no known format", line, NAME_THE_FORMAT);
    if (!other) {
      // Among lists of messages, an event or a tool's output shows that they are pieces of one run.
      const isEvent = ["type", "event", "kind"].some((key) => key in fields(value));
      const isPiece =
        this.#format?.guesses && (this.#guessed || isEvent || strayOutputs(value).length > 0);
      const problem = `the record is of no known format (expected ${expected})`;
      if (isPiece || !this.#format) return new UnknownFormatError(problem, line, NAME_THE_FORMAT);
      return new InputError(problem, { line, fix: "Check --from, or repair the record" });
    }
    const doubt = this.#context.from ? "" : "the file's format is ambiguous: ";
    return new InputError(`${doubt}the record looks like ${nameOf(other)}, not ${expected}`, {
      line,
      fix: "Keep one format to a file, and name it with --from",
    });
  }
}

const nameOf = ({ names, guesses }: LogFormat) => (guesses ? "a list of messages" : names[0]);
