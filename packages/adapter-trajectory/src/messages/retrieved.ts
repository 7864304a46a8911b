import { decoded, type Fields, fields, objects } from "../shape";
import { joined, jsonText, readStrings } from "../transcript/content-text";

/** The lists in which providers and chat applications keep the pages and files that a model read. */
const SOURCES =
  /^(?:sources|citations|annotations|attachments|search_?results|grounding_?chunks)$/i;
/** Those whose entries the model reads whole, under any keys. */
const DOCUMENTS = /^(?:documents|web_search_results)$/i;
/** The objects in which such lists may lie. */
const AROUND = /^(?:context|candidates|response_metadata)$|grounding_?metadata$/i;
const TEXT =
  /^(?:content|(?:cited_)?text|snippet|document|(?:document_)?title|(?:page|extracted)_?content)$/i;

/** The text of the sources that stand beside a message or a conversation. A bare address is none. */
export function readRetrieved(holder: Fields): string {
  const documents: string[] = [];
  const sources: unknown[] = [];
  function search(one: Fields): void {
    for (const key in one) {
      const value = one[key];
      if (typeof value !== "object") continue;
      if (AROUND.test(key)) objects([value].flat()).forEach(search);
      else if (!Array.isArray(value)) continue;
      else if (SOURCES.test(key)) sources.push(value);
      else if (DOCUMENTS.test(key))
        for (const document of documentsIn(value)) documents.push(readStrings(document));
    }
  }
  search(holder);
  if (documents.length + sources.length === 0) return "";
  const whole = joined([...new Set(documents)]);
  const quotes = new Set(sourceTexts(sources, readStrings(holder.content ?? holder.text)));
  return joined([whole, ...[...quotes].filter((text) => !whole.includes(text))]);
}

export function documentsIn(output: unknown): unknown[] {
  const value = decoded(output);
  return [fields(value).documents ?? value ?? []].flat().map((document) => {
    const { page_content, pageContent } = fields(fields(document).kwargs ?? document);
    return page_content ?? pageContent ?? document;
  });
}

/** The words and titles of cited pages. Cohere's and Gemini's citations quote the reply instead. */
export function sourceTexts(value: unknown, reply: string, isText = false): string[] {
  if (typeof value === "string") return isText && value ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => sourceTexts(item, reply, isText));
  const { end, end_index } = fields(value);
  return Object.entries(fields(value)).flatMap(([key, given]) => {
    const inner = key === "cited_text" ? jsonText(given) : given;
    const isSpan = (end ?? end_index) != null && key.endsWith("text") && typeof inner === "string";
    return isSpan && reply.includes(inner) ? [] : sourceTexts(inner, reply, TEXT.test(key));
  });
}
