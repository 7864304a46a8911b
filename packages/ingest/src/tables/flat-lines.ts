import { type JsonRecord, splitJson } from "@pab/format/internal-node";

const TEXT = String.raw`"([^"\\\x00-\x1f]*)"`;
const NUMBER = String.raw`(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)`;
const WORD = "(?:(t)rue|(f)alse|null)";
const PAIR = new RegExp(`([{,] ?"(\\w+)": ?)(?:${TEXT}|${NUMBER}|${WORD})`, "gy");
const LONGEST_LINE = 4096;

interface Field {
  key: string;
  kind: "text" | "number" | "word";
  /** The text between the value before it and its own. */
  lead: string;
}

/**
 * The records of JSON text. A program writes every line of a table with the same keys in the same
 * order, and a pattern made from the first line reads those faster than `JSON.parse`. From
 * the first line that the pattern does not match, the general reader takes over.
 */
export async function* jsonRecords(
  start: string,
  chunks: AsyncGenerator<string>,
  file: string,
): AsyncGenerator<JsonRecord[]> {
  const read = lineReader(fieldsOf(start.slice(0, LONGEST_LINE)));
  let pending = "";
  let lines = 0;
  while (pending.length < LONGEST_LINE && !pending.includes("\n")) {
    const { done, value } = await chunks.next();
    if (done) break;
    const records: JsonRecord[] = [];
    pending = read(pending + value, lines + 1, records);
    lines += records.length;
    yield records;
  }
  async function* rest() {
    // Blank lines in place of those already read keep the line numbers right.
    yield "\n".repeat(lines) + pending;
    yield* chunks;
  }
  yield* splitJson(rest(), file);
}

function fieldsOf(line: string): Field[] {
  return [...line.matchAll(PAIR)].map(([, lead = "", key = "", text, number]) => ({
    key,
    kind: text !== undefined ? "text" : number !== undefined ? "number" : "word",
    lead,
  }));
}

/** The reader adds a record for each line that matches, and returns the text that is left. */
function lineReader(fields: Field[]) {
  const patterns = { text: TEXT, number: NUMBER, word: WORD };
  const body = fields.map(({ lead, kind }) => lead.replace("{", "\\{") + patterns[kind]).join("");
  const pattern = new RegExp(fields[0]?.lead[0] === "{" ? `${body}\\}\\r?\\n` : "(?!)", "y");
  // An object from the parser has all its fields inline, and so is the quickest to copy.
  const blank = JSON.parse(`{${fields.map(({ key }) => `"${key}":null`)}}`);
  return (text: string, firstLine: number, records: JsonRecord[]): string => {
    let end = 0;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      records.push({ value: fill({ ...blank }, fields, match), line: firstLine + records.length });
      end = pattern.lastIndex;
    }
    return text.slice(end);
  };
}

function fill(record: Record<string, unknown>, fields: Field[], match: RegExpExecArray) {
  let group = 1;
  for (const { key, kind } of fields) {
    const found = match[group++];
    if (kind === "text") record[key] = found;
    else if (kind === "number") record[key] = Number(found);
    else record[key] = match[group++] ? false : found ? true : null;
  }
  return record;
}
