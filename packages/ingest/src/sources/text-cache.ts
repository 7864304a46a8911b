import { LRUCache } from "lru-cache";

const MOST_CHARACTERS = 2 ** 25;
/** What an entry costs beside its key, in characters. */
const OVERHEAD = 100;

/** Remembers a function of text in bounded memory. */
export function cachedByText<T extends object | string>(
  compute: (text: string) => T,
): (text: string) => T {
  const known = new LRUCache<string, T>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (_, text) => text.length + OVERHEAD,
    memoMethod: (text) => compute(text),
  });
  return (text) => known.memo(text);
}
