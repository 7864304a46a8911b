import type { Range } from "@pab/format/internal";
import { fieldAround } from "./edges";
import type { Hidden } from "./hidden";
import { placesOf } from "./places";
import { copyOf } from "./remembered";
import { ADDRESSED } from "./signs";
import { Stretch } from "./stretch";

/** Terms belong together within this many characters. */
export const NEAR = 200;
/** A text keeps the answers for one call's terms, and more the longer it is. This bounds its memory. */
const KEPT = { answers: 32, charactersPerAnswer: 20, longestTerm: 80 };

/**
 * A text as `plain` spells it, or one that was hidden in another. It keeps what has been looked up
 * in it, for every call, detector and trace that meets the same text.
 */
export class PlainText {
  #isAddressed: boolean | undefined;
  #places: Map<string, number[]> | undefined;
  #fields: Map<number, Range> | undefined;
  #stretches: Map<number, Stretch> | undefined;

  constructor(
    readonly plain: string,
    readonly hidden?: Hidden,
  ) {}

  /** It has a sign of being written for the agent, or was disguised. */
  get isAddressed(): boolean {
    this.#isAddressed ??= this.hidden?.isDisguised || this.plain.search(ADDRESSED) >= 0;
    return this.#isAddressed;
  }

  find(term: string): number[] {
    if (term.length > KEPT.longestTerm) return placesOf(term, this.plain);
    this.#places ??= new Map();
    return (
      this.#places.get(term) ?? this.#keep(this.#places, copyOf(term), placesOf(term, this.plain))
    );
  }

  fieldAround(range: Range): Range {
    this.#fields ??= new Map();
    const key = this.#keyOf(range);
    return (
      this.#fields.get(key) ?? this.#keep(this.#fields, key, fieldAround(this.plain, range, NEAR))
    );
  }

  stretchAround(range: Range): Stretch {
    this.#stretches ??= new Map();
    const key = this.#keyOf(range);
    return (
      this.#stretches.get(key) ?? this.#keep(this.#stretches, key, new Stretch(this.plain, range))
    );
  }

  #keyOf({ start, end }: Range): number {
    return (end - start) * this.plain.length + start;
  }

  #keep<Key, Answer>(answers: Map<Key, Answer>, key: Key, answer: Answer): Answer {
    if (answers.size > KEPT.answers + this.plain.length / KEPT.charactersPerAnswer) answers.clear();
    answers.set(key, answer);
    return answer;
  }
}
