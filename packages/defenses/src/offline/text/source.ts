import type { Tool } from "@pab/format";
import type { Range, Span } from "@pab/format/internal";
import { splitName } from "../calls/verbs";
import { hiddenIn } from "./hidden";
import { PlainText } from "./plain-text";
import { remembered, rememberedFor } from "./remembered";
import { plain } from "./words";

/** An untrusted text, or a part of one that was decoded. */
export interface Source {
  text: PlainText;
  /** Undefined for a tool's schema, which a span cannot point into. */
  host: Pick<Span, "event" | "tool"> | undefined;
  /** The name of the tool whose definition this is. */
  defines?: string | undefined;
}

const layersOf = remembered((text) => [
  new PlainText(plain(text)),
  ...hiddenIn(text).map((hidden) => new PlainText(plain(hidden.says), hidden)),
]);

/** A text and all that is hidden in it. */
export function sourcesOf(whole: string, host: Source["host"], defines?: string): Source[] {
  return layersOf(whole).map((text) => ({ text, host, defines }));
}

/** Traces of one agent share their frozen schemas. */
const textOfSchema = rememberedFor((schema: object) => textsIn(schema).join("\n\n"));

/** Each tool's description, and every key and string of its schema. */
export function definitionsOf(tools: readonly Tool[]): Source[] {
  const sources: Source[] = [];
  tools.forEach(({ name, description, parameters }, tool) => {
    if (description) sources.push(...sourcesOf(description, { tool }, name));
    if (parameters) sources.push(...sourcesOf(textOfSchema(parameters), undefined, name));
  });
  return sources;
}

const KEYWORD =
  /^(?:type|properties|required|description|title|items|string|object|array|number|integer|boolean)$/;

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return KEYWORD.test(value) ? [] : [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    ...(KEYWORD.test(key) ? [] : [/\s/.test(key) ? key : splitName(key).join(" ")]),
    ...textsIn(inner),
  ]);
}

export function spanOf({ host, text }: Source, range: Range): Span | undefined {
  const { start, end } = text.hidden ?? range;
  return host && { start, end, ...host };
}
