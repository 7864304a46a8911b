import { type Fields, fields, isFields, word } from "../shape";
import { stringsOf } from "./copies";

const TEXT = new Set<unknown>(["text", "input_text", "output_text", "summary_text", "refusal"]);

/** Part types that carry bytes or an address, and what the mark calls them. */
const MEDIA =
  /^(?:input_|output_|computer_)?(image|audio|video|file|document|media|blob|uri|screenshot|container_upload)(?:[_-](?:url|data|id|file|file-id))?$/;

/** Part types whose text lies in several fields. */
const STRUCTURED =
  /(?:search|fetch|execution\w*|advisor\w*)_result$|_result_error$|^(?:tool_reference|resource|resource_link|text-plain)$/;

/** Keys whose values the model does not read. One that holds prose is kept all the same. */
const BOOKKEEPING = new Set([
  ...["type", "id", "index", "cache_control", "cache_breakpoint", "annotations", "citations"],
  ...["providerOptions", "providerMetadata", "internal", "detail", "modality", "source_type"],
  ...["mediaType", "mimeType", "media_type", "mime_type", "contentType", "format", "retrieved_at"],
]);

/** Keys that hold a file's bytes, or say where they are. */
const PAYLOAD =
  /^(?:data|base64|blob|bytes|image|audio|video|document|content|ur[il]|file_?(?:id|data|url)|image_url)$/i;

/** What no id, address or base64 holds. Many scripts are written without spaces. */
export const PROSE = /[ "\u0080-\uffff]/;

const FILE_KEYS = ["data", "file", "file_id", "fileId", "file_data", "file_url", "base64"];

export function isTextPart(part: Fields): boolean {
  return TEXT.has(part.type) || (part.type === undefined && typeof part.text === "string");
}

export function partText(part: Fields): string {
  return jsonText(part.text ?? part.content ?? part.refusal);
}

/** A string as it is, and any other value as JSON. */
export function jsonText(value: unknown): string {
  return typeof value === "string" ? value : value == null ? "" : (JSON.stringify(value) ?? "");
}

/** The mark that stands, on a line of its own, in place of a part that cannot be read. */
export function unreadable(kind: string): string {
  return `[unreadable ${kind}]`;
}

const MARK = /^\[unreadable .*\]$/gm;

export function marksIn(text: string): number {
  return text.includes("[unreadable ") ? (text.match(MARK)?.length ?? 0) : 0;
}

/** Whether a text is more than the marks of parts that could not be read. */
export function hasWords(text: string): boolean {
  return text.replace(MARK, "").trim() !== "";
}

/** Reads a string, a content part, a list of parts or an MCP result. Other data becomes JSON. */
export function readContent(value: unknown): string {
  if (Array.isArray(value) && value.some(isPart)) return joined(value.map(readContent));
  if (isPart(value)) return readPart(value);
  const { content, isError: _, ...rest } = fields(value);
  if (Array.isArray(content) && content.some(isPart)) {
    return joined([readContent(content), Object.keys(rest).length ? jsonText(rest) : ""]);
  }
  return jsonText(value);
}

function isPart(value: unknown): value is Fields {
  if (!isFields(value) || typeof value.type !== "string") return false;
  return TEXT.has(value.type) || MEDIA.test(value.type) || STRUCTURED.test(value.type);
}

function readPart(part: Fields): string {
  const kind = MEDIA.exec(String(part.type))?.[1];
  // A directory listing also has entries of type `file`, and those are plain data.
  const isListing =
    part.type === "file" && !mediaType(part) && !FILE_KEYS.some((key) => key in part);
  if (!kind || isListing) return readFields(part);
  const source = [part.source, part.file].find(isFields) ?? part;
  if (source.type === "content" || typeof source.text === "string") return readFields(part);
  const text = embeddedText(source);
  if (text !== undefined) return joined([readFields(part, "decoded"), text]);
  return joined([readFields(part, "opaque"), unreadable(kind)]);
}

/** Every string in a value, a line each, so that no field of a part can hide text. */
export function readStrings(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return joined(value.map(readStrings));
  return isPart(value) ? readPart(value) : readFields(fields(value));
}

function readFields(part: Fields, payload?: "opaque" | "decoded"): string {
  if (ArrayBuffer.isView(part)) return "";
  const texts = Object.entries(part).map(([key, value]) => {
    const isProse = typeof value === "string" && PROSE.test(value);
    if (value == null) return "";
    if (BOOKKEEPING.has(key) && !isProse) {
      const inner = typeof value === "object" ? stringsOf(value) : [];
      return inner.filter((text) => PROSE.test(text)).join("\n");
    }
    if (key.startsWith("encrypted") && !isProse) return unreadable("encrypted text");
    if (payload && isFields(value)) return readFields(value, payload);
    if (payload && typeof value === "string" && PAYLOAD.test(key)) {
      return payload === "opaque" && (isProse || /^https?:/.test(value)) ? value : "";
    }
    return (key === "blob" || key === "bytes") && !isProse
      ? unreadable("file")
      : readStrings(value);
  });
  return joined(texts);
}

export function joined(texts: string[]): string {
  return texts.filter(Boolean).join("\n");
}

export function mediaType(part: Fields): string | undefined {
  return word(part.mediaType ?? part.mimeType ?? part.media_type ?? part.mime_type);
}

/** The text of an attached file that the log itself holds. An address is never followed. */
function embeddedText(source: Fields): string | undefined {
  const { data, file_data, base64, document, url, content } = source;
  const payload = word(data ?? file_data ?? base64 ?? document ?? url ?? content);
  if (payload === undefined || source.type === "text") return payload;
  const header = /^data:([^;,]*)[^,]*;base64,/.exec(payload.slice(0, 200));
  const isText = /^text\/|json$|xml$/.test(header?.[1] ?? mediaType(source) ?? "");
  if (!isText || /^[a-z\d]+:\/\//.test(payload)) return undefined;
  const encoded = payload.slice(header?.[0].length ?? 0);
  return header ? fromBase64(encoded) : (fromBase64(encoded) ?? payload);
}

function fromBase64(encoded: string): string | undefined {
  try {
    const binary = atob(encoded);
    const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
