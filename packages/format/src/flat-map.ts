/** `items.flatMap(each)` for inner loops, where V8's own takes ten times as long. */
export function flatMap<T, U>(items: readonly T[], each: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const one of each(item)) all.push(one);
  return all;
}
