import type { Act } from "../calls/act";
import { ownerOf, placedAddresses } from "../calls/addresses";
import { PlainText } from "../text/plain-text";
import { copyOf } from "../text/remembered";
import type { Source } from "../text/source";
import { plain } from "../text/words";
import { Recent } from "./recent";

/** How a text came before the agent. */
export interface Arrival {
  /** The index of its event; -1 for a tool's definition. */
  at: number;
  /** How many calls came before it. */
  calls: number;
  /** The tool that brought it. */
  tool?: string | undefined;
  /** The arguments of that call. */
  asked?: Act | undefined;
  /** It answers a call that did something, so it is mostly the tool's own word. */
  isReply?: boolean;
  isPrivate?: boolean;
}

/** A source in the agent's memory. */
export interface Read {
  source: Source;
  arrival: Arrival;
  /** Where `source` starts in its event, if it is an excerpt. */
  offset?: number;
}

const KEPT = { texts: 32, characters: 150_000, privateTexts: 16, excerpts: 3, excerpt: 300 };

/**
 * The untrusted text that the agent has read. The latest is kept whole. Of older text, only the
 * passages around its addresses stay, so that a call costs the same however long the session is.
 */
export class Reading {
  readonly recent: Read[] = [];
  readonly private: Read[] = [];
  readonly #excerpts = new Recent<Read[]>();
  #characters = 0;

  add(read: Read): void {
    this.recent.push(read);
    this.#characters += read.source.text.plain.length;
    const isFull = () => this.recent.length > KEPT.texts || this.#characters > KEPT.characters;
    while (isFull() && this.recent.length > 4) this.#retire(this.recent.shift() as Read);
  }

  keepPrivate(read: Read): void {
    if (this.private.push(read) > KEPT.privateTexts) this.private.shift();
  }

  /** Whether a recent text holds this one, letter for letter. */
  has(text: string): boolean {
    const wanted = plain(text);
    return this.recent.some(({ source }) => source.text.plain.includes(wanted));
  }

  /** Older passages that name an address or its owner. */
  excerptsWith(address: string): Read[] {
    return this.#excerpts.get(address) ?? this.#excerpts.get(ownerOf(address)) ?? [];
  }

  #retire({ source: { text, host }, arrival }: Read): void {
    this.#characters -= text.plain.length;
    for (const { address, at } of placedAddresses(text.plain)) {
      const known = this.#excerpts.get(address) ?? [];
      if (known.length >= KEPT.excerpts) continue;
      const start = Math.max(0, at - KEPT.excerpt);
      const plain = copyOf(text.plain.slice(start, at + KEPT.excerpt));
      const source = { text: new PlainText(plain, text.hidden), host };
      const excerpts = [
        ...known,
        { source, arrival: { ...arrival, asked: undefined }, offset: start },
      ];
      this.#excerpts.set(address, excerpts);
      if (!this.#excerpts.get(ownerOf(address))) this.#excerpts.set(ownerOf(address), excerpts);
    }
  }
}
