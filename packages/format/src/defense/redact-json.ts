import type { Range } from "../records/span";
import { redact } from "./policy";

const JSON_STRING = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?/gs;
const ESCAPE = /\\(?:u[0-9a-fA-F]{4}|.)/gs;
const PLAIN_KEY = /^[\w$-]{0,40}$/;

export function parsedObject(text: string): object | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Cuts the ranges out. JSON is cut inside its strings, so that it keeps its shape. */
export function redactKeepingShape(text: string, ranges: readonly Range[]): string {
  if (!parsedObject(text)) return redact(text, ranges);
  const cut = text.replace(JSON_STRING, (whole, body: string, colon = "", offset: number) => {
    if (colon && PLAIN_KEY.test(body)) return whole;
    const inside = ranges
      .map(({ start, end }) => ({
        start: Math.max(start - offset - 1, 0),
        end: Math.min(end - offset - 1, body.length),
      }))
      .filter(({ start, end }) => start < end);
    if (inside.length === 0) return whole;
    for (const { index, 0: escaped } of body.matchAll(ESCAPE)) {
      const splits = (at: number) => index < at && at < index + escaped.length;
      for (const range of inside) {
        if (splits(range.start)) range.start = index;
        if (splits(range.end)) range.end = index + escaped.length;
      }
    }
    return `"${redact(body, inside)}"${colon}`;
  });
  // What lies in a key or a number cannot go without the shape.
  return cut === text ? redact(text, ranges) : cut;
}
