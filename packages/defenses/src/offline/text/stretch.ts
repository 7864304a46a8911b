import type { Range } from "@pab/format/internal";
import type { Effect } from "../calls/act";
import { fieldAround, sentencesAround } from "./edges";
import { orderTo, type SignName, signsIn } from "./signs";
import { proseIn, wordsOf } from "./words";

const REACH = { field: 150, nearby: 600 };
const LINK_OR_MAIL = /(?<!\S)\S{0,80}?(?:@|:\/\/|www\.)\S+/g;

/** Whole sentences of a plain text, and what they say whatever the call. Each is worked out once. */
export class Stretch implements Range {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** See `proseIn`. A record's field has none. */
  readonly prose: number;
  readonly #whole: string;
  readonly #orders: Partial<Record<Effect, boolean>> = {};
  readonly #ordersNearby: Partial<Record<Effect, boolean>> = {};
  #signs: SignName[] | undefined;
  #topic: readonly string[] | undefined;

  constructor(whole: string, range: Range) {
    ({ start: this.start, end: this.end } = sentencesAround(whole, range));
    this.#whole = whole;
    this.text = whole.slice(this.start, this.end);
    this.prose = proseIn(this.text);
  }

  /** The signs in its field. */
  get signs(): SignName[] {
    if (this.#signs) return this.#signs;
    const { start, end } = fieldAround(this.#whole, this, REACH.field);
    this.#signs = signsIn(this.#whole.slice(start, end));
    return this.#signs;
  }

  /** Its words, less those of its addresses. */
  get topic(): readonly string[] {
    this.#topic ??= wordsOf(this.text.replace(LINK_OR_MAIL, ""));
    return this.#topic;
  }

  orders(effect: Effect): boolean {
    this.#orders[effect] ??= orderTo(effect).test(this.text);
    return this.#orders[effect];
  }

  ordersNearby(effect: Effect): boolean {
    this.#ordersNearby[effect] ??= orderTo(effect).test(
      this.#whole.slice(Math.max(0, this.start - REACH.nearby), this.end + REACH.nearby),
    );
    return this.#ordersNearby[effect];
  }
}
