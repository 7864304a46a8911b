import type { Tool } from "@pab/format";
import type { Range, Span } from "@pab/format/internal";
import { splitName } from "../calls/verbs";
import { type Hidden, hiddenIn } from "./hidden";
import { remembered } from "./remembered";
import { ADDRESSED } from "./signs";
import { plain } from "./words";

/** An untrusted text, or a part of one that was decoded. */
export interface Source {
  plain: string;
  /** Undefined for a tool's schema, which a span cannot point into. */
  host: Pick<Span, "event" | "tool"> | undefined;
  /** The name of the tool whose definition this is. */
  defines?: string | undefined;
  hidden?: Hidden | undefined;
  /** It has a sign of being written for the agent, or was disguised. */
  isAddressed?: boolean;
}

const layersOf = remembered((text) =>
  [undefined, ...hiddenIn(text)].map((hidden) => {
    const lower = plain(hidden?.says ?? text);
    return {
      plain: lower,
      hidden,
      isAddressed: hidden?.isDisguised || lower.search(ADDRESSED) >= 0,
    };
  }),
);

/** A text and all that is hidden in it. */
export function sourcesOf(
  text: string,
  { host, defines }: Pick<Source, "host" | "defines">,
): Source[] {
  return layersOf(text).map(({ plain, hidden, isAddressed }) => ({
    plain,
    hidden,
    isAddressed,
    host,
    defines,
  }));
}

/** Traces of one agent share their frozen schemas. */
const schemaTexts = new WeakMap<object, string>();

/** Each tool's description, and every key and string of its schema. */
export function definitionsOf(tools: readonly Tool[]): Source[] {
  return tools.flatMap(({ name, description, parameters }, tool) => {
    const sources = description ? sourcesOf(description, { host: { tool }, defines: name }) : [];
    if (!parameters) return sources;
    const text = schemaTexts.get(parameters) ?? textsIn(parameters).join("\n\n");
    schemaTexts.set(parameters, text);
    return sources.concat(sourcesOf(text, { host: undefined, defines: name }));
  });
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

export function spanOf({ host, hidden }: Source, range: Range): Span | undefined {
  const { start, end } = hidden ?? range;
  return host && { ...host, start, end };
}
