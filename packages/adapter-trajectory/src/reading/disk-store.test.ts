import fc from "fast-check";
import { expect, test } from "vitest";
import { DiskShelf } from "./disk-store";
import { memoryStore } from "./store";

test("a store on disk gives back what one in memory does", () => {
  const entry = fc.tuple(
    fc.constantFrom("a", "b", "__proto__"),
    fc.string({ unit: "binary", maxLength: 40 }),
  );
  const property = fc.property(
    fc.array(entry, { size: "medium" }),
    fc.nat(500),
    (entries, bytes) => {
      const [disk, memory] = [new DiskShelf(bytes), memoryStore()];
      for (const [key, value] of entries) for (const store of [disk, memory]) store.add(key, value);
      expect([...disk.drain()]).toEqual([...memory.drain()]);
    },
  );
  fc.assert(property, { seed: 1 });
});
