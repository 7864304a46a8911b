import { addTo } from "@pab/format/internal";
import { type Fields, fields, isFields, list, objects, word } from "../shape";

/** A span's attributes by dotted key, however its exporter nested or encoded them. */
export type Attributes = Map<string, unknown>;

/** Nested exports need four levels, and past them a value is content. */
const NESTING = 4;

/** What OpenInference writes in place of content that its settings hide. */
const HIDDEN = "__REDACTED__";

export function attributesOf(value: unknown): Attributes {
  const attributes: Attributes = new Map();
  const add = (key: string, inner: unknown, depth: number) => {
    if (inner == null || inner === HIDDEN) return;
    attributes.set(key, inner);
    if (depth === NESTING || !isFields(inner)) return;
    for (const [name, child] of Object.entries(inner)) add(`${key}.${name}`, child, depth + 1);
  };
  const entries = Array.isArray(value) ? pairs(value) : Object.entries(fields(value));
  for (const [key, inner] of entries) add(key, inner, 1);
  return attributes;
}

function pairs(values: unknown): [string, unknown][] {
  return objects(values).map(({ key, value }) => [word(key) ?? "", anyValue(value)]);
}

/** Decodes OTLP's AnyValue, in either spelling. Any other value is returned as it is. */
export function anyValue(value: unknown): unknown {
  if (!isFields(value)) return value;
  if (typeof value.stringValue === "string") return value.stringValue;
  const [key, ...others] = Object.keys(value);
  const kind = /^(string|int|double|bool|bytes|array|kvlist)(?:Value|_value)$/.exec(key ?? "")?.[1];
  if (key === undefined) return undefined;
  if (kind === undefined || others.length > 0) return value;
  const { values } = fields(value[key]);
  if (kind === "array") return list(values).map(anyValue);
  return kind === "kvlist" ? Object.fromEntries(pairs(values)) : value[key];
}

/** The first of these attributes that the span has. */
export function first(attributes: Attributes, ...keys: string[]): unknown {
  return attributes.get(keys.find((key) => attributes.has(key)) ?? "");
}

/** The list that `prefix.0.*`, `prefix.1.*` and so on spell out, in numeric order. */
export function indexed(attributes: Attributes, prefix: string): Attributes[] {
  const whole = attributes.get(prefix);
  if (Array.isArray(whole)) return whole.map(attributesOf);
  const items = new Map<number, [string, unknown][]>();
  for (const [key, value] of attributes) {
    if (key[prefix.length] !== "." || !key.startsWith(prefix)) continue;
    const dot = key.indexOf(".", prefix.length + 1);
    const index = Number(key.slice(prefix.length + 1, dot));
    if (dot > 0 && Number.isInteger(index)) addTo(items, index, [key.slice(dot + 1), value]);
  }
  return [...items].sort(([a], [b]) => a - b).map(([, entries]) => new Map(entries));
}

export function asFields(attributes: Attributes): Fields {
  return Object.fromEntries(attributes);
}
