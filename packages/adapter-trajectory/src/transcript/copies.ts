import type { TraceEvent } from "@pab/format";
import { untrustedText } from "@pab/format/internal";
import { decoded, isFields, word } from "../shape";

/** Keys under which a copy describes itself. */
const LABEL =
  /^(?:type|kind|role|state|status|lc|(?:tool_?)?name|time(?:stamp)?|(?:mime|media)_?type|id)$|_id$/i;
const ESCAPE = /(?<!\\)\\+(?:u([\da-f]{4})|[nrt])/gi;
const WORD = /[\p{L}\p{N}]+/gu;

/**
 * Logs often hold a tool's output twice, quoted in different ways. This tells by their words
 * whether a second copy says anything that the first does not, so that neither can hide text.
 */
export class KnownWords {
  readonly #texts: Set<unknown>;
  #words: Set<string> | undefined;

  constructor(texts: string[]) {
    this.#texts = new Set(texts);
  }

  static untrusted(events: TraceEvent[]): KnownWords {
    return new KnownWords(events.flatMap((event) => untrustedText(event) ?? []));
  }

  /** The strings of a value that hold a new word. */
  missing(value: unknown): string[] {
    if (this.#texts.has(value)) return [];
    return [...new Set(stringsOf(value))].filter((text) => {
      if (this.#texts.has(text)) return false;
      this.#words ??= new Set(wordsOf(["none null true false", ...this.#texts].join(" ")));
      return wordsOf(text).some((word) => !this.#words?.has(word));
    });
  }
}

/** A text, and after it whatever only its copy says. */
export function withCopy(text: string, copy: unknown): string {
  return [text, ...new KnownWords([text]).missing(copy)].filter(Boolean).join("\n");
}

export function stringsOf(given: unknown): string[] {
  const value = decoded(given);
  if (typeof value === "string") return value ? [value] : [];
  if (Array.isArray(value)) return value.flatMap(stringsOf);
  if (!isFields(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const isLabel = (LABEL.test(key) || key.endsWith("Id")) && word(inner)?.includes(" ") === false;
    return isLabel ? [] : stringsOf(inner);
  });
}

function wordsOf(text: string): string[] {
  const unescaped = text.replace(ESCAPE, (_, code?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : " ",
  );
  return unescaped.toLowerCase().match(WORD) ?? [];
}
