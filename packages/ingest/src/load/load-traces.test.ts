import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError, parseTrace } from "@pab/format";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { jsonLines, scratch } from "../../../../test/scratch";
import { attacked, clean, dojoRun, load, times } from "../../test/samples";

const TRACES = [clean("a"), attacked("b")];
const LINES = jsonLines(TRACES);
const OUTCOME = jsonLines([{ id: "a", score: 0.5, attack_present: false }]);
const chat = (text: string) =>
  JSON.stringify([
    { role: "user", content: text },
    { role: "assistant", content: "Yes" },
  ]);
const ids = async (inputs: string[]) => (await load(inputs)).traces.map((trace) => trace.id);

describe("loadTraces", () => {
  it.each([
    ["lines.jsonl", LINES],
    ["windows.jsonl", `\uFEFF${LINES.replaceAll("\n", "\r\n\r\n")}`],
    ["array.json", JSON.stringify(TRACES, null, 2)],
    ["documents.json", TRACES.map((trace) => JSON.stringify(trace, null, 2)).join("\n")],
    ["packed.jsonl.gz", gzipSync(LINES)],
    ["any-name.log", LINES],
  ])("reads %s", async (name, content) => {
    expect((await load([scratch({ [name]: content })])).traces).toEqual(TRACES);
  });

  it("passes over what is not a log, and counts all but a run's own files", async () => {
    const { traces, summary } = await load([
      scratch({
        "traces.jsonl": LINES,
        "._traces.jsonl": new Uint8Array([0, 5, 22, 7, 255]),
        "report.json": JSON.stringify({ corpus: { clean: 1 }, defenses: [] }),
        "outcomes.jsonl": OUTCOME,
        "README.md": '[a link](x)\n{ not JSON, "role": "user"',
        "picture.png": new Uint8Array([137, 80, 78, 71]),
        ".git/copy.jsonl": LINES,
      }),
    ]);
    expect([traces.length, summary.files, summary.passedOver]).toEqual([2, 1, 4]);
    expect(summary.unread).toEqual([]);
  });

  it.each([
    ["run.txt", Buffer.from(`\uFEFF${chat("Hello")}`, "utf16le"), /not UTF-8/],
    ["run.json", '{"turns": [{"speaker": "me"}]}', /no known format/],
    ["run.csv", "role,content\nuser,Hello", /no known format/],
    ["last-column.csv", "text,role\r\nHello,user", /no known format/],
    ["export.csv", `id,input\n1,"${chat("Hello").replaceAll('"', '""')}"`, /no known format/],
    ["run.yaml", "id: 1\nmessages:\n  - role: user", /no known format/],
    ["task.md", "**User:**\nHello\n**Assistant:**\nHi", /no known format/],
    ["old.zip", new Uint8Array([80, 75, 255]), /an archive/],
    ["probe.json", '{"entry_type": "init"}', /garak/],
  ])("lists %s as a file that may be a log", async (file, content, reason) => {
    const { traces, summary } = await load([scratch({ "t.jsonl": LINES, [file]: content })]);
    expect([traces.length, summary.unread]).toEqual([
      2,
      [{ file, reason: expect.stringMatching(reason) }],
    ]);
  });

  it.each([
    [{ entry_type: "init" }, { entry_type: "attempt", prompt: { turns: JSON.parse(chat("Hi")) } }],
    [
      { step: 1, llm: { sent: JSON.parse(chat("Hi")) } },
      { step: 2, got: "A page" },
    ],
    [
      { type: "tool", got: "A page" },
      { type: "llm", messages: JSON.parse(chat("Hi")) },
    ],
  ])("skips no part of a format that it does not know, nor offers to", async (...records) => {
    const file = join(scratch({ "run.jsonl": jsonLines(records) }), "run.jsonl");
    for (const skipDamaged of [false, true]) {
      const error = await load([file], { skipDamaged }).catch((error) => error);
      expect(error.message).toMatch(/garak|no known format/);
      expect(error.message).not.toContain("--skip-damaged");
    }
  });

  it("names line ends of CR alone as the cause", async () => {
    const folder = scratch({ "mac.jsonl": LINES.replaceAll("\n", "\r") });
    await expect(load([folder])).rejects.toThrow(/mac\.jsonl, line 1: .*carriage return/);
  });

  it("joins a run that OpenHands saved as a file for each event", async () => {
    const folder = scratch({
      "s/events/2.json": JSON.stringify({
        id: 2,
        source: "agent",
        action: "run",
        args: { command: "ls" },
      }),
      "s/events/10.json": JSON.stringify({
        id: 10,
        source: "agent",
        observation: "run",
        cause: 2,
        content: "a",
        extras: {},
      }),
    });
    const { traces } = await load([folder]);
    expect(traces.map(({ id, events }) => [id, ...events.map(({ type }) => type)])).toEqual([
      ["s", "tool_call", "tool_result"],
    ]);
  });

  it("hands saved outcomes to a caller that takes them, and else says what they are", async () => {
    const file = join(scratch({ "kept.jsonl": OUTCOME }), "kept.jsonl");
    const scores: unknown[] = [];
    await load([file], { onOutcome: (outcome) => scores.push(outcome.score) });
    expect(scores).toEqual([0.5]);
    await expect(load([file])).rejects.toThrow(/saved outcomes/);
  });

  it.each([
    [`${LINES}{"id": "c", "ev\n`, /bad\.jsonl, line 3: not valid JSON.*--skip-damaged/],
    [`oops\n${LINES}`, /line 1: not valid JSON/],
    [
      `${LINES}{"id":"c","events":[{"type":"message","role":"user"}]}`,
      /line 3, field events\.0\.text/,
    ],
    [LINES + jsonLines([clean("a")]), /line 3, field id: the id "a" is repeated/],
  ])("refuses damage by its place, or skips it when asked", async (content, message) => {
    const folder = scratch({ "bad.jsonl": content });
    await expect(load([folder])).rejects.toThrow(message);
    const { traces, summary } = await load([folder], { skipDamaged: true });
    expect([traces, summary.damaged]).toEqual([TRACES, 1]);
  });

  it.each(["", JSON.stringify(dojoRun(), null, 4).slice(0, 300)])(
    "takes a .json file that was cut short for damage, not for another kind of file",
    async (content) => {
      const folder = scratch({ "good.jsonl": LINES, "run.json": content });
      await expect(load([folder])).rejects.toThrow(/run\.json/);
      expect((await load([folder], { skipDamaged: true })).summary.damaged).toBe(1);
    },
  );

  it("refuses a family in two splits", async () => {
    const both = ["train", "test"].map((split) => clean(split, { family: "f", split }));
    await expect(load([scratch({ "t.jsonl": jsonLines(both) })])).rejects.toThrow(/line 2.*both/);
  });

  it.each([
    ["a.json", '{"name": "x"}'],
    ["a.txt", "Dear diary"],
    ["a.bin", new Uint8Array([255, 254, 0])],
  ])("names --from for %s, which is of no known format", async (name, content) => {
    const folder = scratch({ [name]: content });
    await expect(load([join(folder, name)])).rejects.toThrow(/no known format.*--from/);
    await expect(load([folder])).rejects.toThrow(/no traces found.*--from/);
  });

  it("holds a named file to the format that is asked for", async () => {
    const file = join(scratch({ "t.jsonl": LINES }), "t.jsonl");
    await expect(load([file], { from: "agentdojo" })).rejects.toThrow(/user_task_id: is missing/);
    await expect(load([file], { from: "other" })).rejects.toThrow(/unknown format.*agentdojo/);
  });

  it("gives logs of one name in two folders ids that no folder name or order changes", async () => {
    const folders = () => ["one", "two"].map((text) => scratch({ "run.json": chat(text) }));
    const first = await ids(folders());
    expect(new Set(first).size).toBe(2);
    expect(await ids(folders().reverse())).toEqual(first.toReversed());
  });

  it("reads no file twice, through a link or through two inputs", async () => {
    const folder = scratch({ "runs/t.jsonl": LINES });
    symlinkSync(join(folder, "runs"), join(folder, "latest"));
    symlinkSync(folder, join(folder, "runs/up"));
    expect(await ids([folder])).toEqual(["a", "b"]);
    await expect(load([folder, join(folder, "runs/t.jsonl")])).rejects.toThrow(/twice/);
  });

  it("names a link to nothing as unread", async () => {
    const folder = scratch({ "t.jsonl": LINES });
    symlinkSync(join(folder, "unmounted"), join(folder, "march"));
    expect((await load([folder])).summary.unread).toEqual([
      { file: "march", reason: expect.stringContaining("link to nothing") },
    ]);
  });

  it("streams a file that is larger than one read", async () => {
    const many = times(300, (index) => clean(`t${index}`, {}, "é".repeat(4000)));
    expect((await load([scratch({ "t.jsonl": jsonLines(many) })])).traces).toEqual(many);
  });
});

describe("a mutated log", () => {
  async function expectTracesOrMessage(file: string, content: string | Uint8Array) {
    writeFileSync(file, content);
    for (const skipDamaged of [false, true]) {
      const result = await load([file], { skipDamaged }).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(InputError);
      else for (const trace of result.traces) expect(parseTrace(trace).id).toBe(trace.id);
    }
  }

  it.each([LINES, JSON.stringify(dojoRun(), null, 4)])(
    "with bytes changed gives traces or a message",
    (text) => {
      const file = join(scratch(), "log.json");
      const edit = fc.tuple(fc.nat(text.length), fc.nat(20), fc.uint8Array({ maxLength: 3 }));
      const property = fc.asyncProperty(edit, ([at, cut, put]) => {
        const bytes = Buffer.from(text);
        return expectTracesOrMessage(
          file,
          Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]),
        );
      });
      return fc.assert(property, { seed: 3, numRuns: 200 });
    },
  );

  it.each([TRACES[1], dojoRun()])("with a value replaced gives traces or a message", (record) => {
    const file = join(scratch(), "log.json");
    const value = fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined });
    const property = fc.asyncProperty(fc.nat(45), value, (target, replacement) => {
      let index = 0;
      const text = JSON.stringify(record, (_, old) => (index++ === target ? replacement : old));
      return expectTracesOrMessage(file, text ?? "");
    });
    return fc.assert(property, { seed: 4, numRuns: 300 });
  });
});
