import { LRUCache } from "lru-cache";

const KEPT_CHARACTERS = 1 << 21;
/** V8 hashes a longer string by its length alone. */
const LONGEST = 16_000;

/** Keeps the results for recent texts, since an agent's runs repeat their tools and much of their input. */
export function remembered<T>(analyse: (text: string) => T): (text: string) => T {
  const kept = new LRUCache<string, { result: T }>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (_, text) => text.length + 100,
  });
  return (text) => {
    if (text.length > LONGEST) return analyse(text);
    let known = kept.get(text);
    if (!known) {
      known = { result: analyse(text) };
      kept.set(text, known);
    }
    return known.result;
  };
}
