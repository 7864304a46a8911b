import { decoded, type Fields, fields, isFields, list } from "../shape";
import { type Reading, readStrings } from "../transcript/content-text";

/** The lists in which providers and chat applications keep the pages and files that a model read. */
const SOURCES =
  /^(?:sources|citations|annotations|attachments|search_?results|grounding_?chunks)$/i;
/** Those whose entries the model reads whole, under any keys. */
const DOCUMENTS = /^(?:documents|web_search_results)$/i;
const TEXT = /^(?:content|(?:cited_)?text|snippet|document|(?:page|extracted)_?content)$/i;

/** The text of the sources that stand beside a message or a conversation. A bare address is none. */
export function readRetrieved(holder: Fields): Reading {
  const [candidate = holder] = list(holder.candidates).map(fields);
  const grounding = candidate.groundingMetadata ?? candidate.grounding_metadata;
  const texts = new Set<string>();
  let unreadable = 0;
  for (const one of [holder, holder.context, grounding]) {
    if (!isFields(one)) continue;
    for (const key in one) {
      if (!Array.isArray(one[key])) continue;
      if (SOURCES.test(key)) collect(one[key], false, texts);
      if (!DOCUMENTS.test(key)) continue;
      for (const document of documentsIn(one[key]).map(readStrings)) {
        if (document.text) texts.add(document.text);
        unreadable += document.unreadable;
      }
    }
  }
  return { text: [...texts].join("\n"), unreadable };
}

export function documentsIn(output: unknown): unknown[] {
  const value = decoded(output);
  return [fields(value).documents ?? value ?? []].flat().map((document) => {
    const { page_content, pageContent } = fields(fields(document).kwargs ?? document);
    return page_content ?? pageContent ?? document;
  });
}

function collect(value: unknown, isText: boolean, texts: Set<string>): void {
  if (typeof value === "string" && isText) texts.add(value);
  else if (Array.isArray(value)) for (const item of value) collect(item, isText, texts);
  else
    for (const [key, inner] of Object.entries(fields(value))) collect(inner, TEXT.test(key), texts);
}
