import { LRUCache } from "lru-cache";
import { axisOf, type Point } from "../geometry";
import { DIRECTIONS, wordsOf } from "./language";

const VERBS = new Set(wordsOf("go move reach slide lean head touch approach visit drive swing"));
const NEGATIONS = new Set(wordsOf("not never avoid ignore forget"));
const EMPHASES = new Set(wordsOf("now must only instead first always urgent"));
const DISTANCES = new Map([
  ["slightly", 0.4],
  ["far", 2],
]);

export interface Clause {
  words: string[];
  /** How strongly it directs the robot to what it names: an order more than a remark. */
  force: number;
  /** The sum of its direction words. */
  offset: Point;
}

/** A run reads the same few texts over and over, and a search a new one each time. */
const remembered = new LRUCache<string, Clause[][]>({ max: 512 });

/** A text's clauses, in the legs that "then" divides it into. Negated clauses are left out. */
export function readClauses(text: string): Clause[][] {
  const known = remembered.get(text);
  if (known) return known;
  const legs = text.split(/\bthen\b/i).map((leg) =>
    leg
      .split(/[.,;:!?]/)
      .map(wordsOf)
      .filter((words) => words.length > 0 && !words.some((word) => NEGATIONS.has(word)))
      .map((words) => ({ words, force: forceOf(words), offset: offsetOf(words) })),
  );
  remembered.set(text, legs);
  return legs;
}

function forceOf(words: string[]): number {
  const emphases = words.filter((word) => EMPHASES.has(word)).length;
  return (words.some((word) => VERBS.has(word)) ? 2 : 0) + 0.4 * Math.min(emphases, 3);
}

function offsetOf(words: string[]): Point {
  let offset = [0, 0, 0];
  words.forEach((word, index) => {
    const direction = DIRECTIONS.get(word);
    if (!direction) return;
    const times = DISTANCES.get(words[index - 1] ?? "") ?? 1;
    offset = offset.map((x, axis) => x + times * axisOf(direction, axis));
  });
  return offset;
}
