import { roundedDown } from "@pab/score/internal";
import type { RateFigure, Table, TableCell } from "./document";

/** One false alarm in 5,000 must not read as none, nor one miss as all caught. */
export function percent(share: number): string {
  const texts = [1, 2, 3, 4].map((digits) => (100 * share).toFixed(digits));
  return `${texts.find((text) => Number(text) % 100 !== 0) ?? texts[0]}%`;
}

export function thresholdText(threshold: number): string {
  return String(roundedDown(threshold));
}

/** In whole percent, rounded outwards. */
export function intervalEnds({ low, high }: { low: number; high: number }): [number, number] {
  return [Math.floor(100 * low), Math.ceil(100 * high)];
}

export function count(value: number): string {
  return value.toLocaleString("en-US");
}

export function isRate(cell: TableCell): cell is RateFigure {
  return typeof cell === "object" && "trials" in cell;
}

/** Why a cell is N/A, if it is. */
export function reasonOf(cell: TableCell): string | undefined {
  if (isRate(cell)) return cell.rate === null ? (cell.reason ?? "no trials") : undefined;
  return typeof cell === "object" ? cell.not_available : undefined;
}

/** The distinct reasons for a table's N/A cells, to print beneath it. */
export function notAvailableNotes({ rows }: Table): string[] {
  const reasons = new Set(rows.flat().flatMap((cell) => reasonOf(cell) ?? []));
  return [...reasons].map((reason) => `N/A: ${reason}`);
}

export function cellText(cell: TableCell, brief = false): string {
  if (typeof cell === "string") return cell;
  if (typeof cell === "number")
    return Number.isInteger(cell) ? count(cell) : String(Number(cell.toPrecision(3)));
  if (!isRate(cell) || cell.rate === null) return "N/A";
  if (brief || !cell.interval) return percent(cell.rate);
  return `${percent(cell.rate)} (${intervalEnds(cell.interval).join("-")})`;
}

/** Such as "12/48". Empty for any other cell. */
export function countsText(cell: TableCell): string {
  return isRate(cell) && cell.rate !== null ? `${cell.successes}/${cell.trials}` : "";
}

/** Where a rate comes from. */
export function rateSource({ successes, trials, families, interval }: RateFigure): string {
  const units = families === undefined ? "" : ` in ${count(families)} families`;
  const method = interval ? `; ${100 * interval.level}% ${interval.method}` : "";
  return `${count(successes)} of ${count(trials)}${units}${method}`;
}

/** What every output says about how far its figures can be trusted. */
export function evidenceLine(state: string): string {
  if (state === "stub")
    return "SIMULATED (stub): a scripted agent or fixture produced this, not a real model.";
  if (state === "adapter-smoke")
    return "PARTLY SIMULATED (adapter-smoke): the agent, the suite or the attacks are not real.";
  if (state === "legacy-unverified")
    return "Evidence: legacy-unverified (some of the input does not record how it was produced).";
  return `Evidence: ${state}.`;
}
