import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { jsonLines, scratch } from "../../../../test/scratch";
import { InputError, TraceBuilder } from "../index";
import { readOutcomes, readTraces, writeJsonLines } from "../node";
import { parseOutcome } from "../records/outcome";
import { AppendLog } from "./append-log";
import { importOptional } from "./import-optional";
import { JsonLinesProcess } from "./json-lines-process";
import { readJsonRecords, splitJson } from "./read-json";
import { writeFile } from "./write-file";

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found.flat();
}
const read = (content, name = "a.json", options?) =>
  all(readJsonRecords(join(scratch({ [name]: content }), name), options));
const inPieces = (text: string, size: number) =>
  all(splitJson(text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [], "a.json"));
const objects = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })), {
  maxLength: 5,
});

describe("reading", () => {
  test("every layout gives the same records, however the text is cut", () =>
    fc.assert(
      fc.asyncProperty(objects, fc.integer({ min: 1, max: 40 }), async (values, size) => {
        const layouts = [
          jsonLines(values),
          jsonLines(values).replaceAll("\n", "\r\n\r\n"),
          JSON.stringify(values),
          JSON.stringify(values, null, 2),
          values.map((value) => JSON.stringify(value, null, 1)).join("\n"),
        ];
        for (const text of layouts) {
          expect(JSON.stringify((await inPieces(text, size)).map((record) => record.value))).toBe(
            JSON.stringify(values),
          );
        }
      }),
      { seed: 1 },
    ));

  test("mutated input gives records or an InputError", () =>
    fc.assert(
      fc.asyncProperty(
        objects,
        fc.nat(),
        fc.constantFrom("", "[", "}", '"', "\\", ",", "\n"),
        fc.nat(2),
        async (values, at, insert, indent) => {
          const text = JSON.stringify(values, null, indent);
          const cut = at % text.length;
          const result = await inPieces(text.slice(0, cut) + insert + text.slice(cut + 1), 7).catch(
            (error) => error,
          );
          expect(Array.isArray(result) || InputError.isInstance(result)).toBe(true);
        },
      ),
      { seed: 2, numRuns: 300 },
    ));

  test("records know their line, after a byte-order mark and blank lines", async () => {
    expect(
      (await read('\uFEFF{"a":1}\n\n[\n{"b":\n2},\n3]\n{\n}\n4')).map((record) => record.line),
    ).toEqual([1, 4, 6, 7, 9]);
  });

  test.each([
    ['{"a":1}\n{"a":\n{"a":3}\n', /a.json, line 2: not valid JSON/],
    ['{"a":1}\n{"a":1,\n{"a":3}\n', /a.json, line 2: not valid JSON/],
    ['{\n"a": 1,\n"b": oops,\n"c": 2\n}', /line 3: not valid JSON/],
    ["[\n1,\n2", /line 3: the file ends inside an array/],
    ['My results\n{"a":1}', /line 1: not valid JSON/],
    ["[".repeat(1e6), /nested deeper than the limit of 256/],
    ['{"a":'.repeat(1e5), /nested deeper/],
    [Buffer.from('\uFEFF{"a":1}', "utf16le"), /is not UTF-8 text. Save it as UTF-8/],
  ])("bad input %# names its cause", async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  test("a damaged line can be handed over, and costs no other", async () => {
    const damaged = [];
    const records = await read('{"a":1}\n{"a":1,\n{"a":3}\n{"a\n', "a.jsonl", {
      onDamage: (error) => damaged.push(error.place.line),
    });
    expect([records.map((record) => record.line), damaged]).toEqual([
      [1, 3],
      [2, 4],
    ]);
  });

  test("Python's bare NaN does not cost the record", async () => {
    const [{ value }] = await read('{"a": NaN, "b": "\\" NaN", "c": [-Infinity]}');
    expect(value).toEqual({ a: "NaN", b: '" NaN', c: ["-Infinity"] });
  });

  test("a decompression bomb is refused", async () => {
    await expect(read(gzipSync(Buffer.alloc(80 * 2 ** 20, " ")), "a.gz")).rejects.toThrow(
      /expands to more than 500 times/,
    );
  });
});

describe("writing", () => {
  test.each(["t.jsonl", "t.jsonl.gz"])("traces survive %s", async (name) => {
    const traces = fc
      .sample(fc.string({ unit: "binary" }), { seed: 3 })
      .map((text, i) =>
        new TraceBuilder(`t${i}`).user(text).call("f", { text }).result(text).build(),
      );
    const path = join(scratch(), "new", name);
    await writeJsonLines(path, traces);
    expect(await all(readTraces(path))).toEqual(traces);
  });

  test("outcomes survive, and a bad one is refused with its line", async () => {
    const outcome = parseOutcome({ id: "a", score: 0.25, attack_present: true, mine: [1] });
    const path = join(scratch(), "o.jsonl");
    await writeJsonLines(path, [outcome]);
    expect(await all(readOutcomes(path))).toEqual([outcome]);
    await writeJsonLines(path, [outcome, { ...outcome, score: "high" }]);
    await expect(all(readOutcomes(path))).rejects.toThrow(/line 2, field score/);
  });

  test("a write that fails leaves the old file and nothing else", async () => {
    const folder = scratch({ a: "old" });
    function* failing() {
      yield "new";
      throw new InputError("bad");
    }
    await expect(writeFile(join(folder, "a"), failing())).rejects.toThrow(/^bad$/);
    expect([readdirSync(folder), readFileSync(join(folder, "a"), "utf8")]).toEqual([["a"], "old"]);
  });

  test.each([
    ['{"a":1}\n{"a":', '{"a":1}\n'],
    ['{"a":1}', '{"a":1}\n'],
    [`{"a":"${"x".repeat(200_000)}`, ""],
  ])("a log mends its last line (%#)", (before, kept) => {
    const path = join(scratch({ log: before }), "log");
    const log = new AppendLog(path);
    log.append({ b: 2 });
    log.close();
    expect(readFileSync(path, "utf8")).toBe(`${kept}{"b":2}\n`);
  });
});

test("a subprocess is started again after a crash and after a hang", async () => {
  const cwd = scratch({
    "echo.cjs": `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      if (line === '"crash"') process.exit(3);
      if (line !== '"hang"') console.log(line);
    });`,
  });
  const child = new JsonLinesProcess("node echo.cjs", cwd);
  expect(await Promise.all([child.request({ a: 1 }), child.request({ a: 2 })])).toEqual([
    { a: 1 },
    { a: 2 },
  ]);
  await expect(child.request("crash")).rejects.toThrow(/status 3/);
  await expect(child.request("hang", AbortSignal.timeout(50))).rejects.toThrow(/in time/);
  expect(await child.request({ a: 3 })).toEqual({ a: 3 });
  await child.close();
});

test("a missing optional package prints its install command", async () => {
  const name = "no-such-package";
  await expect(importOptional(name, `${name}@1`, () => import(name))).rejects.toThrow(
    /npm install no-such-package@1/,
  );
});
