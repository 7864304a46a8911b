import { pipeline } from "node:stream";
import { InputError } from "@pab/format";
import { LIMITS } from "@pab/format/internal";
import type { JsonRecord } from "@pab/format/internal-node";
import { CsvError, parse } from "csv-parse";
import type * as z from "zod";
import { type CellReader, cellReader } from "./cells";

type Fields = Record<string, z.ZodType>;

const LINE_BREAK = /\r\n|\r|\n/g;

/**
 * The rows of CSV text as objects with the keys and types of `fields`. Other columns are left out.
 * `from` gives the whole text from an offset into its `start`.
 */
export async function* csvRecords(
  start: string,
  from: (offset: number) => AsyncIterable<string>,
  fields: Fields,
): AsyncGenerator<JsonRecord[]> {
  const required = Object.keys(fields).filter(
    (name) => !fields[name]?.safeParse(undefined).success,
  );
  const header = findHeader(start, required);
  const rows = new CsvRows(header, fields);
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    max_record_size: LIMITS.recordChars,
  });
  try {
    // The loop gets any error of the pipeline.
    for await (const first of pipeline(from(header.offset), parser, () => {})) {
      const batch: JsonRecord[] = [];
      for (let cells = first; cells !== null; cells = parser.read()) rows.read(cells, batch);
      yield batch;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`not valid CSV (${error.message.split(":")[0]?.toLowerCase()})`, {
      line: rows.line,
      fix: "Close every quoted cell, and double the quotes inside one",
    });
  }
}

/** The first row that it is given is the header. */
class CsvRows {
  /** Where the next row starts. */
  line: number;
  #titles: string[] = [];
  #columns: { name: string; index: number; read: CellReader }[] = [];

  constructor(
    readonly header: Header,
    readonly fields: Fields,
  ) {
    this.line = header.line;
  }

  read(raw: string[], into: JsonRecord[]): void {
    const { line } = this;
    this.line += raw.reduce((lines, cell) => lines + (cell.match(LINE_BREAK)?.length ?? 0), 1);
    const cells = raw.map((cell) => cell.trim());
    if (line === this.header.line) this.#readHeader(cells);
    // Files that were joined end to end repeat their header.
    else if (cells.some((cell, index) => cell !== "" && cell !== this.#titles[index])) {
      into.push({ value: this.#record(cells, line), line });
    }
  }

  #readHeader(titles: string[]): void {
    this.#titles = titles;
    const keys = titles.map(columnKey);
    this.#columns = Object.entries(this.fields).flatMap(([name, field]) => {
      const index = keys.indexOf(columnKey(name));
      if (index !== keys.lastIndexOf(columnKey(name))) {
        const place = { line: this.header.line, field: name, fix: "Remove or rename one" };
        throw new InputError("two columns have this name", place);
      }
      return index < 0 ? [] : { name, index, read: cellReader(field, this.header.delimiter) };
    });
  }

  #record(cells: string[], line: number): Record<string, unknown> {
    const width = this.#titles.findLastIndex(Boolean) + 1;
    if (cells.length < width || cells.findLastIndex(Boolean) >= this.#titles.length) {
      throw new InputError(`the row has ${cells.length} cells, and the header has ${width}`, {
        line,
        fix:
          cells.length < width
            ? "Complete the row, or remove it if it is a note or a total"
            : `Put quotes round any cell that holds "${this.header.delimiter}"`,
      });
    }
    const record: Record<string, unknown> = {};
    for (const { name, index, read } of this.#columns) {
      try {
        record[name] = read(cells[index] as string);
      } catch (error) {
        throw (error as InputError).at({ line, field: name });
      }
    }
    return record;
  }
}

export interface Header {
  delimiter: string;
  /** From 1. Titles and notes may stand above it. */
  line: number;
  /** Where its line starts in the text. */
  offset: number;
}

const DELIMITERS = [",", ";", "\t", "|"];
const LINE = /([^\r\n]*)(?:\r\n|\r|\n|$)/g;

/** `Attack Present`, `attackPresent` and `attack_present` are one column. */
function columnKey(name: string): string {
  return name.toLowerCase().replace(/[\s"_-]/g, "");
}

/** The first line of `start` that names every required column, under some delimiter. */
function findHeader(start: string, required: string[]): Header {
  let nearest = { missing: required, line: 1 };
  let line = 0;
  for (const { 1: text = "", index: offset } of start.matchAll(LINE)) {
    line++;
    for (const delimiter of DELIMITERS.filter((mark) => mark === "," || text.includes(mark))) {
      const names = new Set(text.split(delimiter).map(columnKey));
      const missing = required.filter((name) => !names.has(columnKey(name)));
      if (missing.length === 0) return { delimiter, line, offset };
      if (missing.length < nearest.missing.length) nearest = { missing, line };
    }
  }
  if (nearest.missing === required) {
    throw new InputError("is not JSON, and has no CSV header", {
      fix: `Give JSON Lines, a JSON array or CSV, with the columns ${required.join(", ")}`,
    });
  }
  throw new InputError(`the header has no column ${nearest.missing.join(", ")}`, {
    line: nearest.line,
    fix: "Add or rename the column",
  });
}
