type Column = Float64Array | Int32Array | Uint16Array;

/** The column, or a longer copy that has room for `row`. A gap is NaN among floats, and else 0. */
export function withRoom<T extends Column>(column: T, row: number): T {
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
  /** The strings' code units, end to end, and where each starts. */
  #units = new Uint16Array(0);
  #starts = new Int32Array(2);
  /** Open addressing, in pairs: a hash, and a string's number plus 1 or else 0. */
  #slots = new Int32Array(64);

  numberOf(name: string): number {
    // It is written after the last, where it stays if it proves to be new.
    const start = this.#starts[this.size] as number;
    const end = start + name.length;
    if (end >= this.#units.length) this.#units = withRoom(this.#units, end);
    const units = this.#units;
    const starts = this.#starts;
    const slots = this.#slots;
    let hash = 0x811c9dc5 | 0; // FNV-1a
    for (let at = 0; at < name.length; at++) {
      const unit = name.charCodeAt(at);
      units[start + at] = unit;
      hash = Math.imul(hash ^ unit, 0x01000193);
    }
    let slot = firstSlot(hash, slots);
    for (; slots[slot + 1]; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] !== hash) continue;
      const number = (slots[slot + 1] as number) - 1;
      const shift = (starts[number] as number) - start;
      let at = starts[number + 1] === end + shift ? start : end + 1;
      while (at < end && units[at] === units[at + shift]) at++;
      if (at === end) return number;
    }
    this.#starts = put(starts, ++this.size, end);
    slots[slot] = hash;
    slots[slot + 1] = this.size;
    if (3 * this.size > slots.length) this.#slots = doubled(slots);
    return this.size - 1;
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
}

function firstSlot(hash: number, slots: Int32Array): number {
  return ((hash ^ (hash >>> 15)) << 1) & (slots.length - 1);
}

function doubled(old: Int32Array) {
  const slots = new Int32Array(2 * old.length);
  for (let from = 0; from < old.length; from += 2) {
    if (!old[from + 1]) continue;
    let slot = firstSlot(old[from] as number, slots);
    while (slots[slot + 1]) slot = (slot + 2) & (slots.length - 1);
    slots[slot] = old[from] as number;
    slots[slot + 1] = old[from + 1] as number;
  }
  return slots;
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
