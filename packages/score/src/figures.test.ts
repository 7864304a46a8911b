import { expect, test } from "vitest";
import { shortPercent } from "./figures";

test("only all reads as 100% in a sentence", () => {
  const shares = [0, 1 / 5000, 0.05, 0.1234, 4999 / 5000, 1];
  expect(shares.map((share) => shortPercent(share))).toEqual([
    "0%",
    "0.02%",
    "5%",
    "12.3%",
    "99.98%",
    "100%",
  ]);
  expect(shortPercent(0.996, 2)).toBe("99.6%");
});
