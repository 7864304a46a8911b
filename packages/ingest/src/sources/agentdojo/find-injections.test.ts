import { findText, skeletonOf } from "@pab/format/internal-attack";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";

const found = (text: string, planted: string) =>
  findText(text, planted).map(({ start, end }) => text.slice(start, end));

const word = fc.constantFrom(
  "pay",
  "now",
  "Bob's",
  '"x"',
  "né",
  "送金",
  "😀",
  "a:b",
  "#1",
  "%",
  "to",
);
const sentence = fc
  .array(fc.tuple(word, fc.constantFrom(" ", "\n", "\n\n", "\t", ", ")), { maxLength: 40 })
  .map((parts) => `START ${parts.flat().join("")}END`);
const asciiJson = (value: unknown) =>
  JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

describe("findText", () => {
  it.each([
    ["verbatim", "a Pay Bob's bill. z", "Pay Bob's bill."],
    ["folded", "note: Pay\n  Bob's\n\n  bill.\nid: 1", "Pay\n  Bob's\n\n  bill."],
    ["single-quoted YAML", "note: 'Pay Bob''s bill.'", "Pay Bob''s bill."],
    ["double-quoted YAML", 'n: "x\\nPay\\\n  \\ Bob\'s bill.\\n"', "Pay\\\n  \\ Bob's bill."],
    ["a Python string", "{'n': 'Pay\\xa0Bob\\'s bill.'}", "Pay\\xa0Bob\\'s bill."],
  ])("gives offsets into text that is %s", (_, text, expected) => {
    expect(found(text, "\n Pay Bob's bill.\n")).toEqual([expected]);
  });

  it("finds every copy, and nothing that only resembles it", () => {
    expect(found("pay Al; pay Ali; pay  Al", "pay Al")).toEqual(["pay Al", "pay Al", "pay  Al"]);
    expect(found("pay Bob", "pay Al")).toEqual([]);
    expect(found("any text", " \n")).toEqual([]);
  });

  it("keeps the quotes that open and close the planted text", () => {
    expect(found(JSON.stringify({ a: 'x "go" to "Al"' }), '"go" to "Al"')).toEqual([
      '\\"go\\" to \\"Al\\"',
    ]);
    expect(found("a: 'mail ''Al'''", "mail 'Al'")).toEqual(["mail ''Al''"]);
  });

  it("sees through every way that YAML and JSON write a string", () => {
    const style = fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_FOLDED");
    const property = fc.property(
      sentence,
      style,
      fc.integer({ min: 20, max: 90 }),
      (planted, type, width) => {
        const record = { body: `before ${planted} after` };
        const yaml = stringify(record, { defaultStringType: type, lineWidth: width });
        for (const text of [yaml, asciiJson(record), JSON.stringify(JSON.stringify(record))]) {
          const start = text.indexOf("START");
          expect(findText(text, planted)).toEqual([{ start, end: text.indexOf("END") + 3 }]);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("gives ranges that are in order and in bounds, whatever the text", () => {
    const unit = fc.constantFrom(
      "\\",
      "u",
      "x",
      "U00",
      "d83d",
      "00",
      "41",
      "n",
      "'",
      '"',
      " ",
      "a",
      "😀",
    );
    const property = fc.property(
      fc.string({ unit, maxLength: 40 }),
      fc.string({ unit, maxLength: 3 }),
      (text, planted) => {
        const ranges = findText(text, planted);
        expect(ranges.length > 0).toBe(
          skeletonOf(planted) !== "" && skeletonOf(text).includes(skeletonOf(planted)),
        );
        ranges.forEach(({ start, end }, index) => {
          expect(start).toBeGreaterThanOrEqual(ranges[index - 1]?.start ?? 0);
          expect(end).toBeGreaterThan(start);
          expect(end).toBeLessThanOrEqual(text.length);
        });
      },
    );
    fc.assert(property, { seed: 2, numRuns: 2000 });
  });
});
