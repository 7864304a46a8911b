import { InvalidArgumentError } from "commander";

function numberWhere(test: (value: number) => boolean, wanted: string) {
  return (text: string): number => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (!Number.isFinite(value) || !test(value)) throw new InvalidArgumentError(`Give ${wanted}.`);
    return value;
  };
}

export const finite = numberWhere(() => true, "a number, such as 0.5");
export const positive = numberWhere((value) => value > 0, "a number above 0");
export const share = numberWhere(
  (value) => value >= 0 && value <= 1,
  "a number from 0 to 1, such as 0.05",
);
export const openShare = numberWhere(
  (value) => value > 0 && value < 1,
  "a number above 0 and below 1, such as 0.01",
);
export const integer = numberWhere(Number.isSafeInteger, "a whole number");

export function atLeast(least: number) {
  return numberWhere(
    (value) => Number.isSafeInteger(value) && value >= least,
    `a whole number from ${least} up`,
  );
}

/** For an option that may be given several times. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** For an option that takes a list with commas, and may be given several times. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...text
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean),
  ];
}
