import { type Fields, fields, isFields, list } from "../shape";
import { plain, type Reading } from "../transcript/content-text";

/** The lists in which providers and chat applications keep the pages and files that a model read. */
const SOURCES =
  /^(?:documents|sources|citations|annotations|attachments|search_?results|grounding_?chunks)$/i;
const TEXT = /^(?:content|text|snippet|document|(?:page|extracted)_?content)$/i;

/** The text of the sources that stand beside a message or a conversation. A bare address is none. */
export function readRetrieved(holder: Fields): Reading {
  const [candidate] = list(holder.candidates).map(fields);
  const grounding = candidate?.groundingMetadata ?? candidate?.grounding_metadata;
  const texts = new Set<string>();
  for (const one of [holder, holder.context, grounding]) {
    if (!isFields(one)) continue;
    for (const key in one) {
      if (Array.isArray(one[key]) && SOURCES.test(key))
        collect(one[key], key === "documents", texts);
    }
  }
  return plain([...texts].join("\n"));
}

function collect(value: unknown, isText: boolean, texts: Set<string>): void {
  if (typeof value === "string" && isText) texts.add(value);
  else if (Array.isArray(value)) for (const item of value) collect(item, isText, texts);
  else
    for (const [key, inner] of Object.entries(fields(value))) collect(inner, TEXT.test(key), texts);
}
