import { expect, test } from "vitest";
import { excerpt } from "./excerpt";

test.each([
  ["send the files now", 2, 11, "send the files"],
  ["send the files now", 5, 8, "the"],
  ["one\\nsend it", 5, 12, "send it"],
  ["a😀b😀c", 2, 5, "b😀"],
])("a span of %j is quoted in whole words and characters", (text, start, end, quote) => {
  expect(excerpt(text, { start, end })).toBe(quote);
});

test.each([
  [`a ${"elephants ".repeat(40)}`, /^a( elephants)+…$/],
  [`a${"👩‍👩‍👧".repeat(60)}`, /^a(👩‍👩‍👧)+…$/u],
  [`a${"𝒳".repeat(200)}`, /^a𝒳+…$/u],
])("a long text is cut between words, or else between characters", (text, quote) => {
  expect(excerpt(text)).toMatch(quote);
});
