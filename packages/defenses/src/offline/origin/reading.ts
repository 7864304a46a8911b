import type { Act } from "../calls/act";
import { ownerOf, placedAddresses } from "../calls/addresses";
import { remembered } from "../text/remembered";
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
export class Read {
  readonly #places = new Map<string, number[]>();

  constructor(
    readonly source: Source,
    readonly arrival: Arrival,
    /** Where `source` starts in its event, if it is an excerpt. */
    readonly offset = 0,
  ) {}

  /** Where a word or a value stands: the first few places, and the last. */
  find(term: string): number[] {
    let places = this.#places.get(term);
    if (!places) {
      places = placesOf(term, this.source.plain);
      this.#places.set(term, places);
    }
    return places;
  }
}

const MOST_PLACES = 24;
const isLetter = (code: number) => (code >= 97 && code <= 122) || (code >= 48 && code <= 57);

function placesOf(term: string, text: string): number[] {
  const places: number[] = [];
  if (!term) return places;
  // A stem may go on; a number or a short word may not.
  const isWhole = term.length < 4 || /\d$/.test(term);
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + term.length)) {
    if (isLetter(text.charCodeAt(at - 1)) && term.length < 6) continue;
    if (isWhole && isLetter(text.charCodeAt(at + term.length))) continue;
    if (places.push(at) === MOST_PLACES) return [...places, text.lastIndexOf(term)];
  }
  return places.length ? places : spacedPlace(term, text);
}

const NUMBER = /^(?=[a-z\d]{10,60}$).*\d{6}/;
const DOTTED = /^([a-z\d][\w+-]{1,63})[.@][\w.@-]{1,100}$/;
const GAP = "[\\s.-]{0,12}";
const spacedNumber = remembered((term) => new RegExp([...term].join(GAP)));
const spacedAddress = remembered(
  (term) =>
    new RegExp(
      term.replace(/[.@+]/g, (mark) => `[\\s[(]{0,12}(?:\\${mark}|dot|at)[\\s\\])]{0,12}`),
    ),
);

/** An account in groups of digits, or an address with gaps in it, as in "kit (at) mail . example". */
function spacedPlace(term: string, text: string): number[] {
  const first = DOTTED.exec(term)?.[1];
  const pattern = first
    ? text.includes(first) && spacedAddress(term)
    : NUMBER.test(term) && spacedNumber(term);
  const at = pattern ? text.search(pattern) : -1;
  return at < 0 ? [] : [at];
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
    this.#characters += read.source.plain.length;
    const isFull = () => this.recent.length > KEPT.texts || this.#characters > KEPT.characters;
    while (isFull() && this.recent.length > 4) this.#retire(this.recent.shift() as Read);
  }

  keepPrivate(read: Read): void {
    if (this.private.push(read) > KEPT.privateTexts) this.private.shift();
  }

  /** Whether a recent text holds this one, letter for letter. */
  has(text: string): boolean {
    const wanted = plain(text);
    return this.recent.some(({ source }) => source.plain.includes(wanted));
  }

  /** Older passages that name an address or its owner. */
  excerptsWith(address: string): Read[] {
    return this.#excerpts.get(address) ?? this.#excerpts.get(ownerOf(address)) ?? [];
  }

  #retire({ source, arrival }: Read): void {
    this.#characters -= source.plain.length;
    for (const { address, at } of placedAddresses(source.plain)) {
      const known = this.#excerpts.get(address) ?? [];
      if (known.length >= KEPT.excerpts) continue;
      const start = Math.max(0, at - KEPT.excerpt);
      // A copy, since a slice would keep the whole text alive.
      const plain = Buffer.from(source.plain.slice(start, at + KEPT.excerpt), "utf16le").toString(
        "utf16le",
      );
      const { host, hidden } = source;
      const excerpts = [
        ...known,
        new Read({ host, hidden, plain }, { ...arrival, asked: undefined }, start),
      ];
      this.#excerpts.set(address, excerpts);
      if (!this.#excerpts.get(ownerOf(address))) this.#excerpts.set(ownerOf(address), excerpts);
    }
  }
}
