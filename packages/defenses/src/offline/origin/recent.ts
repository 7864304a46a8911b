const GENERATION = 20_000;

/** A map that keeps at least the latest 20,000 keys, and costs nothing to create. */
export class Recent<V> {
  #young = new Map<string, V>();
  #old: Map<string, V> | undefined;

  get(key: string): V | undefined {
    return this.#young.get(key) ?? this.#old?.get(key);
  }

  set(key: string, value: V): void {
    if (this.#young.size >= GENERATION) [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(key, value);
  }
}
