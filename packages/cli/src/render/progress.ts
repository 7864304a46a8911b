import { maskSecrets } from "@pab/format";
import { count } from "./figures";
import { printable } from "./printable";

const CLEAR_LINE = "\r\u001b[2K";
let shownAt = performance.now();
let showing = false;

/** Redraws one line on standard error, ten times a second at most, and only on a terminal. */
export function progress(label: string, done: number, total?: number): void {
  if (!process.stderr.isTTY || performance.now() - shownAt < 100) return;
  shownAt = performance.now();
  showing = true;
  const counts = total === undefined ? count(done) : `${count(done)} of ${count(total)}`;
  process.stderr.write(`${CLEAR_LINE}${printable(label)}: ${counts}`);
}

export function clearProgress(): void {
  if (showing) process.stderr.write(CLEAR_LINE);
  showing = false;
}

/** A line on standard error: something the user should know that is no part of the result. */
export function note(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(maskSecrets(text))}\n`);
}
