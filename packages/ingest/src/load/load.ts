import { UnknownFormatError } from "@pab/adapter-trajectory";
import { InputError, type Outcome, type Trace } from "@pab/format";
import { addTo, type Place, SplitCheck } from "@pab/format/internal";
import { fileError } from "@pab/format/internal-node";
import type { Import, ImportContext, Importer, InputFile } from "../sources/importer";
import { origins } from "../sources/origin";
import { IMPORTERS } from "../sources/registry";
import { savedOutcomes } from "../sources/saved-outcomes";
import { emptySummary, type PassedOver } from "../sources/summary";

export interface LoadOptions {
  /** The format of every input. Default: recognised from each file's content. */
  from?: string;
  /** Count a damaged record or file and go on. Default: it is an error. */
  skipDamaged?: boolean;
  /** Refuse a repeated id and a family in two splits. Default: true. */
  checkSplits?: boolean;
  /** The caller reads no events, so an importer may leave out those that are dear to make. */
  labelsOnly?: boolean;
  /** Takes saved outcomes. Without it their files are passed over, or refused if named. */
  onOutcome?: (outcome: Outcome, file: InputFile) => void;
  onProgress?: (progress: { read: number; files: number; traces: number }) => void;
}

const SHOWN = 5;

/** What the files of one load share: the importers at work, the id check and the summary. */
export class Load {
  readonly summary = emptySummary();
  /** What keeps a gate shut: the summary's `unread`, and each file in which damage was skipped. */
  readonly unread: PassedOver[] = [];
  readonly importers: readonly Importer[];
  readonly formatHint: string;
  /** Set once the inputs are listed. */
  files: readonly InputFile[] = [];
  readonly #imports = new Map<Importer, Import>();
  #check: SplitCheck | undefined;

  constructor(
    readonly inputs: readonly string[],
    readonly options: LoadOptions,
  ) {
    const { from, onOutcome, checkSplits = true } = options;
    const counted = (outcome: Outcome, file: InputFile) => {
      this.summary.outcomes++;
      onOutcome?.(outcome, file);
    };
    const all = onOutcome ? [savedOutcomes(counted), ...IMPORTERS] : IMPORTERS;
    const formats = all.flatMap((importer) => importer.formats);
    this.formatHint = `Name the format with --from: ${formats.join(", ")}`;
    this.importers = all.filter((importer) => !from || importer.formats.includes(from));
    if (this.importers.length === 0) {
      throw new InputError(`unknown format ${JSON.stringify(from)}`, { fix: this.formatHint });
    }
    this.#check = checkSplits ? new SplitCheck() : undefined;
  }

  /** The importer's work on this load, about to take one more file. */
  open(importer: Importer): Import {
    this.summary.files++;
    const work = this.#imports.get(importer) ?? importer.start(this.#context());
    this.#imports.set(importer, work);
    return work;
  }

  /** The traces of one step of an importer, up to any damage. */
  *admit(
    step: () => Iterable<Trace> | undefined,
    place: Place,
    file?: InputFile,
  ): Generator<Trace> {
    try {
      for (const trace of step() ?? []) {
        this.#check?.add({ id: trace.id, family: trace.meta.family, split: trace.meta.split });
        this.summary.traces++;
        if (file)
          origins.set(trace, {
            path: file.path,
            relativePath: file.relativePath,
            line: place.line,
          });
        yield trace;
      }
    } catch (error) {
      this.damage(error, place);
    }
  }

  /** Throws the error with its place, or counts it where damage is skipped. */
  damage(thrown: unknown, place: Place): void {
    const error = place.file === undefined ? thrown : fileError(thrown, place.file);
    if (!InputError.isInstance(error)) throw error;
    const placed = new InputError(error.problem, {
      ...error.place,
      line: error.place.line ?? place.line,
    });
    if (thrown instanceof UnknownFormatError) throw placed;
    if (!this.options.skipDamaged) {
      const fix = `${placed.place.fix ?? "Repair it"}, or leave it out with --skip-damaged`;
      throw new InputError(placed.problem, { ...placed.place, fix });
    }
    if (this.summary.damaged++ < SHOWN) this.summary.damage.push(placed.message);
    const { file = place.file ?? "an input", line } = placed.place;
    const from = line === undefined ? "" : `, from line ${line}`;
    if (this.unread.at(-1)?.file !== file)
      this.unread.push({ file, reason: `has damage that was skipped${from}` });
  }

  /** `reason` is given for a file that may be a log. */
  passOver({ relativePath: file }: InputFile, reason?: string): void {
    const { unread, notLogs } = this.summary;
    this.summary.passedOver++;
    if (reason !== undefined) for (const list of [unread, this.unread]) list.push({ file, reason });
    else if (notLogs.length < SHOWN) notLogs.push(file);
  }

  *end(): Generator<Trace> {
    for (const work of this.#imports.values()) yield* this.admit(() => work.end?.(), {});
    // The caller may keep the load for its summary, and these hold something of every trace.
    this.#imports.clear();
    this.files = [];
    this.#check = undefined;
  }

  #context(): ImportContext {
    const { leftOut, extras } = this.summary;
    return {
      from: this.options.from,
      labelsOnly: this.options.labelsOnly,
      inputs: this.inputs,
      files: this.files,
      leaveOut: (reason) => leftOut.set(reason, (leftOut.get(reason) ?? 0) + 1),
      keep: (kind, value) => addTo(extras, kind, value),
    };
  }
}
