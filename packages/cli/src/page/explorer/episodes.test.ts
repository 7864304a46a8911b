import { expect, it } from "vitest";
import { byArm, Episodes } from "./episodes";

function idsByRepeat(repeats) {
  const episodes = new Episodes();
  for (const [id, repeat] of Object.entries(repeats))
    episodes.add({ id, repeat, role: "treatment", arm: "plea", task: "pay" });
  const numbered = byArm(episodes.cells()[0]).get("plea");
  return Object.fromEntries([...numbered].map(([repeat, { id }]) => [repeat, id]));
}

it("numbers repeats that have no number in the order of their ids", () => {
  expect(idsByRepeat({ c: undefined, a: undefined, b: undefined })).toEqual({
    0: "a",
    1: "b",
    2: "c",
  });
});

it("keeps each repeat's own number, and so its twin, beside one that stands twice", () => {
  expect(idsByRepeat({ a: 0, again: 0, b: 1, c: 2 })).toEqual({
    0: "a",
    1: "b",
    2: "c",
    3: "again",
  });
});
