import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { inflateRawSync } from "node:zlib";
import { InputError } from "@pab/format";
import { LIMITS, messageOf, parseJson } from "@pab/format/internal";
import { checkExpansion, fileError } from "@pab/format/internal-node";
import yauzl, { type Entry, type Options, type ZipFile } from "yauzl";
import { sampleTooLarge } from "./read-sample";
import { unzstd } from "./zstd";

const [STORED, DEFLATE, ZSTANDARD] = [0, 8, 93];

/** The JSON members of a ZIP file, read under the limits on size and expansion. */
export class Archive {
  #expanded = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(path: string): Promise<Archive> {
    // Names are only keys here, and sample ids may hold what yauzl refuses in a path.
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
    const open = promisify<string, Options, ZipFile>(yauzl.open);
    const zip = await open(path, options).catch((error) => {
      throw damaged(fileError(error, path));
    });
    // Inspect appends a member to replace it, so the last of a name counts.
    const entries = new Map<string, Entry>();
    await new Promise((resolve, reject) => {
      zip.on("entry", (entry: Entry) => entries.set(String(entry.fileName), entry));
      zip.on("end", resolve).on("error", reject);
    }).catch((error) => {
      zip.close();
      throw damaged(error);
    });
    return new Archive(zip, entries);
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  /** Refuses members that are too large to hold together, before any of them is expanded. */
  checkSize(names: string[]): void {
    const sizes = names.map((name) => this.entries.get(name)?.uncompressedSize ?? 0);
    const size = sizes.reduce((sum, one) => sum + one, 0);
    checkExpansion(this.zip.fileSize, this.#expanded + size);
    if (size > LIMITS.recordChars) throw sampleTooLarge();
  }

  /** Undefined if there is no such member. */
  async json(name: string): Promise<unknown> {
    const entry = this.entries.get(name);
    if (!entry) return undefined;
    this.checkSize([name]);
    this.#expanded += entry.uncompressedSize;
    try {
      return parseJson(expand(entry, await this.#packed(entry)).toString());
    } catch (error) {
      const problem = InputError.isInstance(error) ? error.problem : messageOf(error);
      throw damaged(new Error(`${name}: ${problem}`));
    }
  }

  close(): void {
    this.zip.close();
  }

  #packed(entry: Entry): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      // yauzl knows no Zstandard, so it hands over every member as stored.
      const raw = { decodeFileData: false } as unknown as yauzl.ZipFileOptions;
      this.zip.openReadStream(entry, raw, (error, stream) =>
        error ? reject(error) : resolve(buffer(stream)),
      );
    });
  }
}

/** A member that expands past its declared size is refused as it does so. */
function expand({ compressionMethod, uncompressedSize }: Entry, packed: Buffer): Buffer {
  if (compressionMethod === STORED && packed.length === uncompressedSize) return packed;
  if (compressionMethod === ZSTANDARD) return unzstd(packed, uncompressedSize);
  if (compressionMethod !== DEFLATE) throw new Error(`compression method ${compressionMethod}`);
  return inflateRawSync(packed, { maxOutputLength: uncompressedSize });
}

function damaged(error: unknown): InputError {
  if (InputError.isInstance(error)) return error;
  return new InputError(`is not a readable .eval archive (${messageOf(error)})`, {
    fix: "Copy it again, or write it as JSON with `inspect log convert --to json`",
  });
}
