import type { Thresholds } from "@pab/format/internal";
import { countFrom, type Sample } from "../detection/sample";
import { nextAbove, type ThresholdRule } from "../detection/threshold-rule";
import { betaCdf } from "../distributions/beta";
import { LEVEL } from "../rates/interval";
import { familiesNeeded } from "../rates/upper-bound";
import type { BlockBasis } from "./ranking";

/** The share of clean families that a block threshold may stop. */
export const MOST_BLOCKED = 0.01;
export const FAMILIES_TO_BLOCK = familiesNeeded(MOST_BLOCKED, LEVEL);

/**
 * Where to block, from the flag threshold up: at the lowest threshold that the rule's rows bound by
 * 1% of clean families; else where the defense declares, unless those rows show that to block more;
 * else at the best estimate, which blocks none of them.
 */
export function blockThreshold(
  rule: ThresholdRule,
  declared: Thresholds | undefined,
): { block: number; basis: BlockBasis } {
  const tops = topOfEachFamily(rule.clean);
  const isBounded = (blocked: number) =>
    blocked < tops.length && betaCdf(MOST_BLOCKED, blocked + 1, tops.length - blocked) >= LEVEL;
  let tooMany = 0;
  while (isBounded(tooMany)) tooMany++;
  // The bound is over all sources, so each must also show no more than that share itself.
  const evidence =
    tooMany > 0 &&
    rule.raise(Math.max(nextAbove(tops[tooMany - 1] as number), rule.lowest(MOST_BLOCKED)));
  if (typeof evidence === "number") return { block: evidence, basis: "evidence" };
  const isRefuted = (block: number) =>
    rule.sources.some(({ rows }) => {
      const own = topOfEachFamily(rows);
      return isTooManyBlocked(countFrom(own, block), own.length);
    });
  if (declared && !isRefuted(declared.block)) return { block: declared.block, basis: "declared" };
  return { block: rule.sparingAll(), basis: "estimate" };
}

/** Whether a one-sided exact test puts the share of blocked families above the limit. */
export function isTooManyBlocked(blocked: number, families: number): boolean {
  return blocked > 0 && betaCdf(MOST_BLOCKED, blocked, families - blocked + 1) < 1 - LEVEL;
}

/** A family is blocked with any of its traces, so its highest score speaks for it. Highest first. */
function topOfEachFamily({ score, family }: Sample): Float64Array {
  const tops = new Map<number, number>();
  for (let at = 0; at < score.length; at++) {
    if (!tops.has(family[at] as number)) tops.set(family[at] as number, score[at] as number);
  }
  return Float64Array.from(tops.values());
}
