import { check } from "@pab/format";
import {
  displayName,
  fileError,
  type JsonRecord,
  type ReadOptions,
  readTextChunks,
  splitJson,
} from "@pab/format/internal-node";
import * as z from "zod";
import { csvRecords } from "./csv-records";

export interface TableRow<T> {
  value: T;
  /** Where it starts, from 1. */
  line: number;
}

export interface TableOptions extends ReadOptions {
  /** What to tell the user about a row that does not fit the schema. */
  fix?: string;
}

/** The header must lie within this many characters of the start. */
const START_CHARS = 2 ** 15;
const JSON_START = /^\s*(\{|\[\s*([{[\]]|$)|$)/;

/**
 * The rows of JSON Lines, a JSON array or CSV, checked against `schema`, in batches so that a row
 * costs no `await`. CSV is read as spreadsheets save it, and its cells take the schema's types.
 */
export async function* readTable<S extends z.ZodObject>(
  path: string,
  schema: S,
  { fix, ...options }: TableOptions = {},
): AsyncGenerator<TableRow<z.output<S>>[]> {
  const file = displayName(path);
  const compiled = z.compile(schema);
  for await (const records of readRecords(path, schema, options)) {
    yield records.map(({ value, line }) => ({
      value: check(compiled, value, { file, line, fix }),
      line,
    }));
  }
}

/** The same rows before they are checked. */
export async function* readRecords(
  path: string,
  schema: z.ZodObject,
  options: ReadOptions,
): AsyncGenerator<JsonRecord[]> {
  const rest = readTextChunks(path, options);
  try {
    const start = await readStart(rest);
    const from = (offset: number) => joined(start.slice(offset), rest);
    yield* JSON_START.test(start)
      ? splitJson(from(0), displayName(path))
      : csvRecords(start, from, schema.shape);
  } catch (error) {
    throw fileError(error, displayName(path));
  } finally {
    await rest.return(undefined);
  }
}

async function readStart(chunks: AsyncIterator<string>): Promise<string> {
  let start = "";
  while (start.length < START_CHARS) {
    const { done, value } = await chunks.next();
    if (done) break;
    start += value;
  }
  return start;
}

async function* joined(start: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield start;
  yield* rest;
}
