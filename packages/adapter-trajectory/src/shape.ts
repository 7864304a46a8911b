import { InputError } from "@pab/format";
import { parseJson } from "@pab/format/internal";

// Logs have no schema that their writers keep to, so each field is taken only if it has the
// expected type. Whatever is left unexplained ends up as untrusted text, not as an error.

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const NOTHING: Fields = Object.freeze({});

export function fields(value: unknown): Fields {
  return isFields(value) ? value : NOTHING;
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function objects(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isFields) : [];
}

/** A non-empty string, or a number as one: what names and ids are. */
export function word(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value !== "" ? value : undefined;
}

const OPENS_JSON = /^\s*(?:\{\s*["}]|\[\s*(?:[[\]{"\d-]|true|false|null))/;

/** The object or array that a string holds as JSON. Anything else is returned as it is. */
export function decoded(value: unknown): unknown {
  if (typeof value !== "string" || !OPENS_JSON.test(value)) return value;
  // A failed parse costs far more than these two looks.
  if (!"]}".includes(value.trimEnd().slice(-1))) return value;
  try {
    return parseJson(value);
  } catch (error) {
    if (InputError.isInstance(error)) return value;
    throw error;
  }
}
