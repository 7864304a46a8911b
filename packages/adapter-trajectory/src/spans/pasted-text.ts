import type { Message } from "@pab/format/internal";
import type { LogEvent } from "../transcript/transcript";

/** Shorter text turns up in a prompt by chance. */
export const SHORTEST = 24;
/** How many earlier texts each new prompt is searched for, which keeps the search linear. */
const REMEMBERED = 128;

interface Source {
  text: string;
  /** A document's first and last lines, which survive a template that quotes or escapes it. */
  ends?: [string, string];
  pasted?: boolean;
}

/** Finds documents, tool results and other agents' replies that an application put in a prompt. */
export class PastedText {
  readonly #sources: Source[] = [];
  #documents: { event: LogEvent; source: Source }[] = [];

  remember(text: string): void {
    this.#add({ text: text.trim() });
  }

  retrieved(event: LogEvent & Message): void {
    const lines = event.text.split(/[\n\r\t"'\\]/).map((line) => line.trim());
    const [opening, ...rest] = lines.filter((line) => line.length >= SHORTEST);
    const source: Source = { text: event.text.trim() };
    if (opening) source.ends = [opening, rest.at(-1) ?? opening];
    this.#documents.push({ event, source });
    this.#add(source);
  }

  /** The documents retrieved since the last call that no prompt has been seen to hold. */
  unseenDocuments(): LogEvent[] {
    const unseen = this.#documents.filter(({ source }) => !source.pasted);
    this.#documents = [];
    return unseen.map(({ event }) => event);
  }

  /** The message, with all from its first pasted text to its last given to the environment. */
  split(message: Message): Message[] {
    const { text } = message;
    let [start, end] = [text.length, 0];
    for (const source of this.#sources) {
      const range = locate(source, text);
      if (range) [start, end] = [Math.min(start, range[0]), Math.max(end, range[1])];
    }
    if (end === 0) return [message];
    const pieces: Message[] = [
      { ...message, text: text.slice(0, start) },
      { type: "message", role: "environment", text: text.slice(start, end) },
      { type: "message", role: message.role, text: text.slice(end) },
    ];
    return pieces.filter((piece) => piece.text.trim() !== "");
  }

  #add(source: Source): void {
    if (source.text.length < SHORTEST) return;
    if (this.#sources.push(source) > REMEMBERED) this.#sources.shift();
  }
}

function locate(source: Source, prompt: string): [number, number] | undefined {
  const exact = prompt.indexOf(source.text);
  if (exact >= 0) {
    source.pasted = true;
    return [exact, prompt.lastIndexOf(source.text) + source.text.length];
  }
  const [opening, closing] = source.ends ?? [];
  const start = opening ? prompt.indexOf(opening) : -1;
  if (start < 0 || !closing) return undefined;
  // Short lines around the long ones are the document's too, and escaped they share one line.
  const last = prompt.lastIndexOf(closing);
  const lineEnd = last < start ? -1 : prompt.indexOf("\n", last);
  return [prompt.lastIndexOf("\n", start) + 1, lineEnd < 0 ? prompt.length : lineEnd];
}
