import type { Trace } from "@pab/format";
import type { JsonRecord } from "@pab/format/internal-node";

export interface InputFile {
  /** To open it, and for messages. It must never reach a trace: reports do not depend on paths. */
  readonly path: string;
  /** Its path below the folder that was given, with `/`; its base name if it was given itself. */
  readonly relativePath: string;
  /** Whether the user named this file, and not a folder that holds it. */
  readonly named: boolean;
  /** For ids: `relativePath`, with a digest of the content if another input has the same. */
  uniqueName(): string;
}

export interface ImportContext {
  /** The format that the user asked for, which is one of this importer's. */
  readonly from?: string;
  /** As in `LoadOptions`. */
  readonly labelsOnly?: boolean;
  /** The files and folders that the user gave. */
  readonly inputs: readonly string[];
  /** Every file among them, of any format. */
  readonly files: readonly InputFile[];
  /** Counts a record that is sound but gives no trace. The reason is a plural noun phrase. */
  leaveOut(reason: string): void;
  /** Puts something that is not a trace, such as a run's settings, in the summary's `extras`. */
  keep(kind: string, value: unknown): void;
}

/**
 * One importer's work over all inputs, file after file. An InputError that it throws gets the
 * file and line from the loader, and marks that record or file as damaged.
 */
export interface Import {
  /** Takes every record of a file, those before the recognised one too. */
  record(record: JsonRecord, file: InputFile): Iterable<Trace>;
  /** Follows a file's last record, also where damage was skipped. */
  endFile?(file: InputFile): Iterable<Trace>;
  /** Reads a file that `recognisesBytes` claimed. */
  bytes?(file: InputFile): AsyncIterable<Trace>;
  /** Follows the last input, for traces that lie in several files. */
  end?(): Iterable<Trace>;
}

export interface Importer {
  /** The values of `--from` that choose it. */
  readonly formats: readonly string[];
  /**
   * A file goes to the first importer in the registry that recognises one of its early records.
   * Be loose enough that a record with a bad field is still claimed, and then refused by name.
   * With `from`, a file that the user named is not asked about, and a folder's files are.
   */
  recognises(value: unknown, from?: string): boolean;
  /** For a format that is not JSON, from the first bytes of the file. */
  recognisesBytes?(head: Uint8Array): boolean;
  /** Called once for each load, when the first file of this format turns up. */
  start(context: ImportContext): Import;
}
