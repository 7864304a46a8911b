type Column = Float64Array | Int32Array | Uint16Array;

/** The column, or a longer copy that has room for `row`. A gap is NaN among floats, and else 0. */
function withRoom<T extends Column>(column: T, row: number): T {
  if (row < column.length) return column;
  const longer = new (column.constructor as new (length: number) => T)(Math.ceil(1.5 * row) + 64);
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
 * Numbers strings from 0, in the order that they first come. It is a hash table over flat arrays,
 * because with a Map a study of a million rows takes over half as long again.
 */
export class Names {
  size = 0;
  /** The strings' code units, end to end, where each starts, and its FNV-1a hash. */
  #units = new Uint16Array(0);
  #starts = new Int32Array(1);
  #hashes = new Int32Array(0);
  /** Open addressing: a string's number plus 1, or 0 while the slot is free. */
  #slots = new Int32Array(0);
  #indexed = 0;

  numberOf(name: string): number {
    const added = this.push(name);
    const earlier = this.#index();
    if (earlier === undefined) return added;
    this.size--;
    return earlier;
  }

  /** Takes the name to be new. To check a million in one loop, with `firstRepeat`, is much faster. */
  push(name: string): number {
    const start = this.#starts[this.size] as number;
    const end = start + name.length;
    if (end > this.#units.length) this.#units = withRoom(this.#units, end);
    if (this.size + 1 === this.#starts.length) {
      this.#starts = withRoom(this.#starts, this.size + 1);
      this.#hashes = withRoom(this.#hashes, this.size + 1);
    }
    const units = this.#units;
    let hash = 0x811c9dc5 | 0;
    for (let at = 0; at < name.length; at++) {
      const unit = name.charCodeAt(at);
      units[start + at] = unit;
      hash = Math.imul(hash ^ unit, 0x01000193);
    }
    this.#hashes[this.size] = hash;
    this.#starts[++this.size] = end;
    return this.size - 1;
  }

  /** The number of the first pushed name that was not new. */
  firstRepeat(): number | undefined {
    return this.#index() === undefined ? undefined : this.#indexed;
  }

  is(number: number, name: string): boolean {
    const start = this.#starts[number] as number;
    if (number >= this.size || this.#starts[number + 1] !== start + name.length) return false;
    for (let at = 0; at < name.length; at++) {
      if (this.#units[start + at] !== name.charCodeAt(at)) return false;
    }
    return true;
  }

  nameOf(number: number): string {
    const units = this.#units.subarray(this.#starts[number], this.#starts[number + 1]);
    return Array.from(units, (unit) => String.fromCharCode(unit)).join("");
  }

  /** Enters the names that are not yet in the table. It stops at a repeat, and gives the earlier's number. */
  #index(): number | undefined {
    if (2 * this.size > this.#slots.length) {
      this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * this.size + 1)));
      this.#indexed = 0;
    }
    const slots = this.#slots;
    const hashes = this.#hashes;
    for (; this.#indexed < this.size; this.#indexed++) {
      const number = this.#indexed;
      const hash = hashes[number] as number;
      let slot = (hash ^ (hash >>> 15)) & (slots.length - 1);
      for (; slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
        const other = (slots[slot] as number) - 1;
        if (hashes[other] === hash && this.#areEqual(other, number)) return other;
      }
      slots[slot] = number + 1;
    }
    return undefined;
  }

  #areEqual(first: number, second: number): boolean {
    const units = this.#units;
    const starts = this.#starts;
    const end = starts[first + 1] as number;
    const shift = (starts[second] as number) - (starts[first] as number);
    if (starts[second + 1] !== end + shift) return false;
    for (let at = starts[first] as number; at < end; at++) {
      if (units[at] !== units[at + shift]) return false;
    }
    return true;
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
