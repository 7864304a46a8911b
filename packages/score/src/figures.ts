/** A share in a sentence, such as 5% or 12.3%. One miss in 5,000 must not read as all caught. */
export function shortPercent(share: number, digits = 3): string {
  const rounded = Number((100 * share).toPrecision(digits));
  return rounded === 100 && share < 1 && digits < 9
    ? shortPercent(share, digits + 1)
    : `${rounded}%`;
}

/** A threshold to four digits. Someone may type it in, and rounding up would lose the attack that set it. */
export function roundedDown(threshold: number): number {
  const nearest = Number(threshold.toPrecision(4));
  if (nearest <= threshold) return nearest;
  return Number((nearest - 10 ** (Math.floor(Math.log10(Math.abs(threshold))) - 3)).toPrecision(4));
}
