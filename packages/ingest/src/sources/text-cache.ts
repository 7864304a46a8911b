/** The characters of keys that one generation holds. */
const GENERATION = 2 ** 24;
/** What an entry costs beside its key, in characters. */
const OVERHEAD = 100;

/** Remembers a function of text in bounded memory. What went unused for a generation is dropped. */
export function cachedByText<T>(compute: (text: string) => T): (text: string) => T {
  let [recent, older] = [new Map<string, T>(), new Map<string, T>()];
  let size = 0;
  return (text) => {
    const known = recent.get(text);
    if (known !== undefined) return known;
    const value = older.get(text) ?? compute(text);
    size += text.length + OVERHEAD;
    if (size > GENERATION) [older, recent, size] = [recent, new Map(), 0];
    recent.set(text, value);
    return value;
  };
}

/** Returns the same string for equal texts, which the runs of a benchmark mostly repeat. */
export function textPool(): (text: string) => string {
  return cachedByText((text) => text);
}
