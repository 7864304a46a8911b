import type { Trace } from "@pab/format";
import type { Store } from "./store";

/** A line of a log, a whole document, or an element of a top-level array. */
export interface LogRecord {
  value: unknown;
  /** For an element, which top-level array of the file holds it. */
  array?: number;
  /** Where the record starts in its file, for messages. */
  line?: number;
}

export interface PlacedRecord extends LogRecord {
  /** Names the file, for a trace that has no id of its own. */
  fileId(): string;
  /** Names the record: the file, and the record's number in it. */
  placeId(): string;
}

/** A trace, and where it was found, to tell it from another with the same id. */
export interface Found {
  trace: Trace;
  placeId(): string;
}

export interface ReadingContext {
  /** The format that the caller named. */
  from: string | undefined;
  /** Makes a place to keep the pieces of traces that may go on in a later file. */
  store<T>(): Store<T>;
  /** Counts something sound that gives no trace. The reason is a plural noun phrase. */
  leaveOut(reason: string): void;
}

export interface FormatReader {
  /** The traces that this record completes, or undefined if it is not of this format. */
  record(record: PlacedRecord): Iterable<Found> | undefined;
  endFile?(): Iterable<Found>;
  end?(): Iterable<Found>;
}

export interface LogFormat {
  /** The values of `--from` that choose it. */
  names: readonly string[];
  recognises(value: unknown): boolean;
  /** Whether a file that this record opens was recognised only by a search through it. */
  guesses?(value: unknown): boolean;
  start(context: ReadingContext): FormatReader;
}
