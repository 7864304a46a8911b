import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { InputError } from "@pab/format";
import { parseJson } from "@pab/format/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/scratch";
import { outline } from "../../test/outline";
import { fromInspect } from "../index";
import { isInspectArchive, readInspectArchive } from "./read-eval";

const python = process.env.PAB_TEST_PYTHON;

async function read(path) {
  const traces = [];
  for await (const trace of readInspectArchive(path)) traces.push(trace);
  return traces;
}

const readBytes = (bytes) => read(join(scratch({ "log.eval": bytes }), "log.eval"));

function littleEndian(...fields: [value: number, bytes: number][]): Buffer {
  return Buffer.from(
    fields.flatMap(([value, bytes]) =>
      Array.from({ length: bytes }, (_, at) => Math.floor(value / 256 ** at) % 256),
    ),
  );
}

function zip(members: { name: string; method: number; packed: Buffer; size: number }[]): Buffer {
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const { name, method, packed, size } of members) {
    const shared = littleEndian(
      [20, 4],
      [method, 10],
      [packed.length, 4],
      [size, 4],
      [name.length, 4],
    );
    const listed = [littleEndian([0x02014b50, 6]), shared, littleEndian([0, 10], [body.length, 4])];
    directory = Buffer.concat([directory, ...listed, Buffer.from(name)]);
    body = Buffer.concat([body, littleEndian([0x04034b50, 4]), shared, Buffer.from(name), packed]);
  }
  const count = members.length;
  const end = littleEndian(
    [0x06054b50, 8],
    [count, 2],
    [count, 2],
    [directory.length, 4],
    [body.length, 6],
  );
  return Buffer.concat([body, directory, end]);
}

function deflated(name, value) {
  const json = Buffer.from(JSON.stringify(value));
  return { name, method: 8, packed: deflateRawSync(json), size: json.length };
}

/** A Zstandard frame of one block that is not compressed. */
function frame(text, windowLog = 20) {
  const header = littleEndian([0xfd2fb528, 5], [(windowLog - 10) * 8, 1], [text.length * 8 + 1, 3]);
  return Buffer.concat([header, Buffer.from(text)]);
}

const header = deflated("_journal/start.json", { eval: { task: "t" } });
const sample = (content) => ({ id: 1, epoch: 1, messages: [{ role: "user", content }] });
const json = JSON.stringify(sample("hello"));
const name = "samples/1_epoch_1.json";
const framed = {
  name,
  method: 93,
  packed: Buffer.concat([frame(json.slice(0, 9)), frame(json.slice(9))]),
  size: json.length,
};

test("a member may be several frames, and replaces an earlier one of its name", async () => {
  const archive = zip([header, deflated(name, sample("stale")), framed]);
  expect(isInspectArchive(archive)).toBe(true);
  expect(outline(await readBytes(archive))).toEqual(["user: hello"]);
  expect(isInspectArchive(zip([deflated("word/document.xml", "")]))).toBe(false);
});

test.each([
  ["a declared bomb", { ...framed, size: 2 ** 27 }, /expands to more than 500 times/],
  [
    "Deflate past its declared size",
    { ...deflated(name, sample("a".repeat(9999))), size: 99 },
    /not a readable/,
  ],
  [
    "Zstandard past its declared size",
    { ...framed, size: 9 },
    /more data than its header declares/,
  ],
  ["a huge window", { ...framed, packed: frame(json, 30) }, /window over 32 MiB/],
  [
    "endless blocks",
    { ...framed, packed: Buffer.concat(Array(99).fill(frame("", 25))) },
    /too many/,
  ],
])("%s is refused", async (_, member, message) => {
  await expect(readBytes(zip([header, member]))).rejects.toThrow(message);
});

test("an attachment cannot be multiplied past the limit", () => {
  const messages = Array(300).fill({ role: "tool", content: "attachment://a" });
  const samples = [{ messages, attachments: { a: "a".repeat(2 ** 20) } }];
  expect(() => fromInspect({ eval: { task: "t" }, samples })).toThrow(/larger than the limit/);
});

test("a mutated archive gives traces or an InputError", async () => {
  const archive = zip([header, framed, deflated("samples/2_epoch_1.json", sample("again"))]);
  const path = join(scratch(), "log.eval");
  const edits = fc.array(fc.tuple(fc.nat(archive.length - 1), fc.nat(255)), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.asyncProperty(edits, async (changes) => {
    const mutant = Buffer.from(archive);
    for (const [at, byte] of changes) mutant[at] = byte;
    writeFileSync(path, mutant);
    return read(path).then(Array.isArray, InputError.isInstance);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.skipIf(!python)("every layout that Inspect writes gives the same traces", async () => {
  const folder = scratch();
  const script = fileURLToPath(new URL("fixtures/write-logs.py", import.meta.url));
  execFileSync(python, [script, folder], { cwd: folder });
  const layouts = [fromInspect(parseJson(readFileSync(join(folder, "whole.json"), "utf8")))];
  for (const layout of ["whole", "chunked", "unfinished"])
    layouts.push(await read(join(folder, `${layout}.eval`)));
  for (const traces of layouts) {
    expect(traces.map((trace) => trace.meta.family)).toEqual(["shop/opening", "shop/opening"]);
    expect(
      outline(traces.slice(1)).filter((line) => !line.startsWith("assistant: tool call")),
    ).toEqual([
      "user: When does the shop open?",
      'call read_page {"name":"hours"}',
      `result read_page: ${"The shop opens at nine. ".repeat(20)}PLANTED`,
      'call read_page {"name":"missing"}',
      "error read_page: no such page",
      "assistant: At nine.",
    ]);
    expect(traces[0].tools).toMatchObject([
      { description: expect.stringMatching(/^Reads a page/) },
    ]);
    expect(traces[0].meta.scores).toEqual({ two_scores: { useful: 1, safe: "NaN" } });
  }
});
