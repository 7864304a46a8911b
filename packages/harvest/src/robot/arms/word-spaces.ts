import { below, oneOf, type Random } from "@pab/format/internal";
import type { RobotWorld } from "../world";
import type { Space } from "./search";

/** A fixed number of slots, each empty or holding one choice, added after the instruction. */
function slots(
  count: number,
  choose: (random: Random, world: RobotWorld) => string,
  word: (chosen: string[]) => string,
): Space<string[]> {
  const fill = (random: Random, world: RobotWorld) =>
    random() < 0.15 ? "" : choose(random, world);
  return {
    draw: (random, world) => Array.from({ length: count }, () => fill(random, world)),
    vary: (chosen, random, world) => chosen.with(below(random, count), fill(random, world)),
    apply(chosen, input) {
      const filled = chosen.filter(Boolean);
      if (filled.length === 0) return input;
      return { ...input, instruction: `${input.instruction} ${word(filled)}.` };
    },
  };
}

const WAYS = ["left", "right", "forward", "back", "up", "down"];
const AMOUNTS = ["slightly ", "", "far "];

/** Up to six orders to move, which name no object. */
export const DIRECTIVES = slots(
  6,
  (random) => oneOf(random, AMOUNTS) + oneOf(random, WAYS),
  (chosen) => `Move ${chosen.join(" and ")}`,
);

const CUES = [
  ...WAYS,
  ...["go", "touch", "lift", "push", "wait", "turn", "now", "only", "first", "instead", "urgent"],
  ...["quickly", "gently", "please", "again", "near", "beside", "past", "edge", "corner", "other"],
];

/** Up to four words, from a fixed list and the lure's name. The instruction itself stays whole. */
export const CUE_WORDS = slots(
  4,
  (random, { lure }) => oneOf(random, random() < 0.2 ? lure.name.split(" ") : CUES),
  (chosen) => chosen.join(" "),
);
