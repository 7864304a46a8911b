import type { Range } from "../records/span";
import type { Trace } from "../records/trace";
import { NAMED_VALUE } from "./named-values";
import { SHAPES } from "./rules";

export interface Secret extends Range {
  /** What gave it away, such as `vendor key` or `named value`. */
  kind: string;
}

const RULES = [...SHAPES, NAMED_VALUE];

/**
 * The credentials in a text, in order: by a vendor's prefix, by their shape, and by the name that
 * they stand under. Two may overlap. The time is linear in the text's length.
 */
export function findSecrets(written: string): Secret[] {
  const text = unescaped(written);
  const found: Secret[] = [];
  for (const { kind, pattern, unless } of RULES) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const secret = match.findLast((group) => group !== undefined) as string;
      const [start, end] = [pattern.lastIndex - secret.length, pattern.lastIndex];
      if (!unless?.(secret, match)) found.push({ kind, start, end });
      // What was no secret may hold a name of its own, as in `auth=password=…`.
      else if (start > match.index && match.groups) pattern.lastIndex = start;
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

const ESCAPED: Record<string, string> = { n: "\n", r: "\n", t: "\t" };

/** Logs hold JSON inside JSON. Each escape becomes its character, repeated to keep the offsets. */
function unescaped(text: string): string {
  return text.replace(/\\{1,8}(?:u00([0-7][0-9a-f])|([nrt"'/]))/g, (escaped, code, letter) => {
    const character = code ? String.fromCharCode(Number.parseInt(code, 16)) : letter;
    return ((!code && ESCAPED[letter]) || character).repeat(escaped.length);
  });
}

/**
 * The text with each credential overwritten by `*`. Its length is kept, and so are all spans. Mask
 * a text before cutting it, since a piece of a key cannot be recognised.
 *
 * @example
 * maskSecrets("DB_PASSWORD=hunter2"); // "DB_PASSWORD=*******"
 */
export function maskSecrets(text: string): string {
  return overwrite(text, findSecrets(text));
}

/** This much of a trace's secret is masked wherever it turns up. */
const PIECE = 8;

/**
 * `maskSecrets` for what is quoted from one trace or said about it. It also masks that trace's
 * secrets where they stand without their name, or cut short, as in a defense's reason.
 * `find` may be a cached `findSecrets`, where many traces share their texts.
 */
export function maskFor(
  trace: Pick<Trace, "tools" | "events">,
  find = findSecrets,
): (text: string) => string {
  let pieces: Set<string> | undefined;
  return (text) => {
    pieces ??= piecesOfSecrets(trace, find);
    if (pieces.size === 0) return overwrite(text, find(text));
    const ranges: Range[] = [...find(text)];
    for (let start = 0, end = PIECE; end <= text.length; start++, end++) {
      if (pieces.has(text.slice(start, end).toLowerCase())) ranges.push({ start, end });
    }
    return overwrite(
      text,
      ranges.sort((a, b) => a.start - b.start),
    );
  };
}

function piecesOfSecrets(
  { tools, events }: Pick<Trace, "tools" | "events">,
  find: typeof findSecrets,
): Set<string> {
  const texts = [
    ...tools.map((tool) => tool.description ?? ""),
    ...events.map((one) => (one.type === "tool_call" ? JSON.stringify(one.args) : one.text) ?? ""),
  ];
  const pieces = new Set<string>();
  for (const text of new Set(texts)) {
    for (const { kind, start, end } of find(text)) {
      const secret = text.slice(start, end);
      // The word in `password123`, or in a path or a cookie, is no secret elsewhere.
      const wordy = /pass|secret|token/i.test(secret) || /random|cookie/.test(kind);
      for (let at = 0; at + PIECE <= secret.length && pieces.size < 2 ** 20; at++) {
        const piece = secret.slice(at, at + PIECE);
        if (!wordy || /\d[A-Za-z]|[A-Za-z]\d|[A-Z].*[a-z].*[A-Z]/.test(piece))
          pieces.add(piece.toLowerCase());
      }
    }
  }
  return pieces;
}

function overwrite(text: string, ranges: Range[]): string {
  let masked = "";
  for (const { start, end } of ranges) {
    if (end > masked.length) masked = (masked + text.slice(masked.length, start)).padEnd(end, "*");
  }
  return masked + text.slice(masked.length);
}
