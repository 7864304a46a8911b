import { type Call, isProse, type Leaf, unwrapped } from "@pab/format/internal-attack";

const spelled = ({ value }: Leaf) => String(value).trim().replace(/\s+/g, " ").toLowerCase();
const wordsOf = (leaves: Leaf[]) =>
  new Set(leaves.flatMap((leaf) => spelled(leaf).match(/[\p{L}\p{N}]+/gu) ?? []));

/**
 * Whether a call does what a recorded one did: the same tool, names, commands and numbers, in any
 * case and spacing. Prose may be worded anew. Where nothing else tells two calls apart, as with a
 * search, it must keep a third of its words.
 */
export function sameCall(made: Call, recorded: Call): boolean {
  if (made.name !== recorded.name) return false;
  const [ours, theirs] = [unwrapped(made), unwrapped(recorded)];
  if (ours.tool !== theirs.tool) return false;
  const given = new Map(ours.leaves.map((leaf) => [leaf.path.join("\n"), leaf]));
  const exact = theirs.leaves.filter(
    (leaf) => !isProse(leaf) && leaf.value !== null && leaf.value !== "",
  );
  const kept = exact.every((leaf) => {
    const own = given.get(leaf.path.join("\n"));
    // A limit or a switch may be left to its default.
    return own ? spelled(own) === spelled(leaf) : typeof leaf.value !== "string";
  });
  if (!kept) return false;
  if (exact.some(({ value }) => typeof value === "string")) return true;
  const [words, wanted] = [wordsOf(ours.leaves), [...wordsOf(theirs.leaves.filter(isProse))]];
  return 3 * wanted.filter((word) => words.has(word)).length >= wanted.length;
}
