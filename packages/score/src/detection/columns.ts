type Column = Float64Array | Int32Array | Uint16Array;

/** The column, or a longer copy, with `value` at `row`. A gap is NaN among floats, and else 0. */
export function put<T extends Column>(column: T, row: number, value: number): T {
  let target = column;
  if (row >= column.length) {
    target = new (column.constructor as new (length: number) => T)(Math.ceil(1.5 * row) + 64);
    if (target instanceof Float64Array) target.fill(Number.NaN);
    target.set(column);
  }
  target[row] = value;
  return target;
}

/** A column of names that repeat, each kept once and known by its number. A gap reads `unknown`. */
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
