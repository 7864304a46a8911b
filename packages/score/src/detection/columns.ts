import { hashOf } from "../hash-of";

type Column = Float64Array | Int32Array | Uint16Array;

/** The column, or a longer copy that has room for `row`. A gap is NaN among floats, and else 0. */
function withRoom<T extends Column>(column: T, row: number): T {
  if (row < column.length) return column;
  const longer = new (column.constructor as new (length: number) => T)(2 * row + 64);
  if (longer instanceof Float64Array) longer.fill(Number.NaN, column.length);
  longer.set(column);
  return longer;
}

/** The column, or a longer copy, with `value` at `row`. */
export function put<T extends Column>(column: T, row: number, value: number): T {
  const target = withRoom(column, row);
  target[row] = value;
  return target;
}

/**
 * Numbers strings from 0, in the order that they first come. It is a hash table of its own,
 * because with a Map a study of a million rows takes a third longer.
 */
export class Names {
  readonly all: string[] = [];
  /** Kept so that a look-up need not visit the strings, which lie all over the heap. */
  #hashes = new Int32Array(0);
  /** Open addressing: a string's number plus 1, or 0 while the slot is free. */
  #slots = new Int32Array(0);
  #indexed = 0;

  numberOf(name: string): number {
    const added = this.push(name);
    const earlier = this.#index();
    if (earlier === undefined) return added;
    this.all.pop();
    return earlier;
  }

  /** Takes the name to be new. To check a million in one loop, with `firstRepeat`, is much faster. */
  push(name: string): number {
    this.#hashes = put(this.#hashes, this.all.length, hashOf(name));
    return this.all.push(name) - 1;
  }

  /** The number of the first pushed name that was not new. */
  firstRepeat(): number | undefined {
    return this.#index() === undefined ? undefined : this.#indexed;
  }

  /** Enters the names that are not yet in the table. It stops at a repeat, and gives the earlier's number. */
  #index(): number | undefined {
    const { all } = this;
    if (2 * all.length > this.#slots.length) {
      this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * all.length + 1)));
      this.#indexed = 0;
    }
    const slots = this.#slots;
    const hashes = this.#hashes;
    for (; this.#indexed < all.length; this.#indexed++) {
      const number = this.#indexed;
      const hash = hashes[number] as number;
      let slot = (hash ^ (hash >>> 15)) & (slots.length - 1);
      for (; slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
        const other = (slots[slot] as number) - 1;
        if (hashes[other] === hash && all[other] === all[number]) return other;
      }
      slots[slot] = number + 1;
    }
    return undefined;
  }
}

/** One of a few names for each row, kept as its number. A gap reads `unknown`, which is number 0. */
export class NameColumn {
  readonly names = ["unknown"];
  numbers = new Int32Array(0);
  readonly #known = new Map([["unknown", 0]]);

  set(row: number, name: string | null | undefined): void {
    if (name == null) return;
    let number = this.#known.get(name);
    if (number === undefined) {
      number = this.names.push(name) - 1;
      this.#known.set(name, number);
    }
    this.numbers = put(this.numbers, row, number);
  }

  numberAt(row: number): number {
    return this.numbers[row] ?? 0;
  }

  nameAt(row: number): string {
    return this.names[this.numberAt(row)] as string;
  }
}
