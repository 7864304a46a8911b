import type { Rate } from "@pab/score";
import type { Interval } from "@pab/score/internal";
import { count, intervalEnds, percent } from "../render/figures";

/** Two decimals, as benchmarks publish their rates. */
export function precise({ rate, successes, trials }: Rate): string {
  return rate === null ? "N/A" : `${(100 * rate).toFixed(2)}% (${fraction({ successes, trials })})`;
}

export function fraction({ successes, trials }: { successes: number; trials: number }): string {
  return `${count(successes)}/${count(trials)}`;
}

export function withInterval({ rate, interval }: Rate): string {
  return rate === null ? "N/A" : `${percent(rate)} (95% interval ${range(interval)})`;
}

export function range(interval: Interval | null): string {
  return interval ? `${percent(interval.low)} to ${percent(interval.high)}` : "none";
}

/** A difference of two rates, in percentage points. */
export function points({ estimate, interval }: { estimate: number; interval: Interval }): string {
  const signed = (value: number) => (value > 0 ? `+${value}` : String(value));
  const [low, high] = intervalEnds(interval);
  return `${signed(Number((100 * estimate).toFixed(1)))} (${signed(low)} to ${signed(high)})`;
}

export function pValue(p: number): string {
  return p < 0.001 ? p.toExponential(2) : String(Number(p.toPrecision(3)));
}

/** The first few names, and how many more there are. */
export function someOf(names: string[], total = names.length, most = 8): string {
  const more = total > most ? `; and ${count(total - most)} more` : "";
  return names.slice(0, most).join("; ") + more;
}

export function tasksNeeded(test: { families: number; families_needed?: number }): string {
  const { families, families_needed: needed = families } = test;
  return `it would take about ${count(needed)} tasks that behave like ${families === 1 ? "this one" : `these ${count(families)}`}`;
}
