import { addTo } from "@pab/format/internal";

/** Keeps JSON values by key until every file has been read. */
export interface Store<T> {
  add(key: string, value: T): void;
  /** Each key's values, in the order in which they came. It can be called once. */
  drain(): Iterable<[string, T[]]>;
}

export function memoryStore<T>(): Store<T> {
  const groups = new Map<string, T[]>();
  return { add: (key, value) => addTo(groups, key, value), drain: () => groups };
}
