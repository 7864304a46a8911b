import { BracketScanner, countOf, parseJson, parseScanned } from "../canonical/parse-json";
import { InputError } from "../errors/input-error";
import { LIMITS } from "../limits";
import { bareReturns, tooLong } from "./read-text";

/** A top-level value of a file, or an element of a top-level array. */
export interface JsonRecord {
  value: unknown;
  /** Where it starts, from 1. */
  line: number;
  /** For an element, which top-level array of the file holds it, from 0. */
  array?: number;
}

const NOT_BLANK = /[^\s\uFEFF]/g;

/**
 * Cuts text into records as it arrives: JSON Lines, documents over many lines, and the elements
 * of arrays. Memory follows the largest record, never the file.
 */
export class JsonSplitter {
  #records: JsonRecord[] = [];
  #pending = "";
  #line = 1;
  #arrays = 0;
  #elements = 0;
  #wholeLines = false;
  #scanner = new BracketScanner();
  #inside: "nothing" | "line" | "document" | "array" = "nothing";

  /** With `onDamage`, a bad line of JSON Lines is handed over and reading goes on. */
  constructor(readonly onDamage?: (error: InputError) => void) {}

  push(text: string): JsonRecord[] {
    for (let at = 0; at < text.length; ) {
      if (this.#inside === "nothing") at = this.#begin(text, at);
      else if (this.#inside === "line") at = this.#continueLine(text, at);
      else at = this.#continueBrackets(text, at);
    }
    return this.#records.splice(0);
  }

  end(): JsonRecord[] {
    if (this.#inside === "array") {
      throw new InputError("the file ends inside an array", {
        line: this.#line + countOf("\n", this.#pending),
        fix: "It was probably cut short; save it again",
      });
    }
    if (this.#inside !== "nothing") this.#emitWhole();
    return this.#records.splice(0);
  }

  #begin(text: string, from: number): number {
    let at = from;
    if (text.charCodeAt(at) !== 123) {
      NOT_BLANK.lastIndex = from;
      at = NOT_BLANK.exec(text)?.index ?? text.length;
      this.#line += countOf("\n", text.slice(from, at));
      if (at === text.length) return at;
    }
    if (text[at] !== "[") {
      this.#inside = "line";
      return at;
    }
    this.#inside = "array";
    this.#elements = 0;
    this.#scanner = new BracketScanner();
    this.#scanner.depth = 1;
    return at + 1;
  }

  #continueLine(text: string, from: number): number {
    const end = text.indexOf("\n", from);
    this.#keep(text.slice(from, end < 0 ? undefined : end));
    if (end < 0) return text.length;
    if (opensDocument(this.#pending, this.#wholeLines)) {
      this.#scanner = new BracketScanner();
      this.#scanner.scanAll(this.#pending, this.#line);
      this.#inside = "document";
      return end;
    }
    this.#emitWhole();
    this.#wholeLines = true;
    this.#line++;
    return end + 1;
  }

  #continueBrackets(text: string, from: number): number {
    const at = this.#scanner.next(text, from, 1, this.#line);
    if (at < 0) {
      this.#keep(text.slice(from));
      return text.length;
    }
    const closed = this.#scanner.depth === 0;
    this.#keep(text.slice(from, this.#inside === "document" ? at + 1 : at));
    if (this.#inside === "array") this.#emitElement(closed);
    else if (closed) this.#emitWhole();
    return at + 1;
  }

  #keep(text: string): void {
    this.#pending += text;
    if (this.#pending.length > LIMITS.recordChars) throw tooLong(this.#line);
  }

  #emitWhole(): void {
    const [text, line] = [this.#pending, this.#line];
    const parse = this.#inside === "document" ? parseScanned : parseJson;
    if (this.#inside === "document") this.#line += countOf("\n", text);
    this.#pending = "";
    this.#inside = "nothing";
    try {
      this.#records.push({ value: parse(text, line), line });
    } catch (thrown) {
      const error =
        /\}[ \t]*\r+[ \t]*\{/.test(text) && !text.includes("\n") ? bareReturns(line) : thrown;
      if (!this.onDamage || !InputError.isInstance(error)) throw error;
      this.onDamage(error);
    }
  }

  #emitElement(last: boolean): void {
    const text = this.#pending.trimStart();
    const line =
      this.#line + countOf("\n", this.#pending.slice(0, this.#pending.length - text.length));
    this.#line = line + countOf("\n", text);
    this.#pending = "";
    const emptyArray = last && text === "" && this.#elements === 0;
    if (!emptyArray)
      this.#records.push({ value: parseScanned(text, line), line, array: this.#arrays });
    this.#elements++;
    if (last) {
      this.#arrays++;
      this.#inside = "nothing";
    }
  }
}

/**
 * Whether a line starts an object that goes on, as it ends where printers break a line. After a
 * line that was a whole record, only a lone brace does: anything else is a record cut short.
 */
function opensDocument(line: string, afterWholeLines: boolean): boolean {
  if (afterWholeLines) return line.length < 4 && line.trimEnd() === "{";
  return line.startsWith("{") && "{[,".includes(line.trimEnd().slice(-1));
}
