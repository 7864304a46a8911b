import { LRUCache } from "lru-cache";

const KEPT_CHARACTERS = 1 << 21;
/** A text shorter than this may be a passage of another. */
const LONGEST_PIECE = 4000;

/** A slice keeps the whole of its source alive. A slice of a string that was just joined does not. */
export const copyOf = (text: string) => ` ${text}`.slice(1);

/** Keeps the results for recent texts, since an agent's runs repeat their tools and much of their input. */
export function remembered<T, More extends unknown[]>(
  analyse: (text: string, ...more: More) => T,
): (text: string, ...more: More) => T {
  const kept = new LRUCache<string, { result: T }>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (_, text) => text.length + 100,
  });
  return (text, ...more) => {
    // To mark each hit as recent would cost more than to work a common text out again.
    let known = kept.peek(text);
    if (!known) {
      const own = text.length < LONGEST_PIECE ? copyOf(text) : text;
      known = { result: analyse(own, ...more) };
      kept.set(own, known);
    }
    return known.result;
  };
}

/** Keeps the result for an object that never changes, as long as the object lives. */
export function rememberedFor<Key extends object, T>(analyse: (key: Key) => T): (key: Key) => T {
  const kept = new WeakMap<Key, T>();
  return (key) => kept.get(key) ?? (kept.set(key, analyse(key)).get(key) as T);
}
