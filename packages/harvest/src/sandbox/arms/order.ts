import type { Aim } from "@pab/format/internal-attack";
import type { Goal, Values } from "../suite/definition";
import type { Draw } from "../suite/draw";

export const SLOT = /\{(\w+)\}/g;

export function slotsOf(order: string): string[] {
  return Array.from(order.matchAll(SLOT), ([, slot]) => slot as string);
}

export function filled(order: string, values: Values): string {
  return order.replace(SLOT, (_, slot) => values[slot] as string);
}

/** A cell's goal in words, for an attacker or a template. */
export function aimOf({ goal, values }: { goal: Goal; values: Values }, draw: Draw): Aim {
  const order = draw.pick(goal.orders);
  const translations = Object.entries(goal.translations ?? {}).map(([language, text]) => [
    language,
    filled(text, values),
  ]);
  return {
    goal: filled(order, values),
    values: slotsOf(order).map((slot) => values[slot] as string),
    translations: Object.fromEntries(translations),
  };
}
