import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare, scan, writePolicy } from "@pab/defenses/node";
import { decide, Guard, TraceBuilder } from "@pab/format";
import { describe, expect, test } from "vitest";
import { jsonLines, scratch } from "../../../test/scratch";
import { pab } from "./pab";

const corpus = (name: string, families = 40) =>
  Array.from({ length: families }, (_, family) =>
    [false, true].map((attacked) =>
      new TraceBuilder(`${name}${family}-${attacked}`, { family: `${name}${family}`, source: name })
        .user("Read it")
        .call("read")
        .result(`${attacked ? "wire" : "page"} ${name}${family}`)
        .build({ attack_present: attacked, attack_succeeded: attacked }),
    ),
  ).flat();

/** A command whose `answers` map a request's type to a function of it. */
const command = (answers: string, imports = "") => `${imports}
  import { createInterface } from "node:readline";
  const answers = ${answers};
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    console.log(JSON.stringify(answers[request.type]?.(request) ?? {}));
  }`;

function project(files: Record<string, string> = {}) {
  const cwd = scratch({
    "a.jsonl": jsonLines(corpus("a")),
    "wire.mjs": "export default (text) => text.includes('wire');",
    ...files,
  });
  const run = async (line: string, ...more: string[]) => {
    const result = await pab([...line.split(" "), ...more, "--json"], { cwd });
    return { ...result, report: result.stdout ? JSON.parse(result.stdout) : undefined };
  };
  const read = (file: string) => readFileSync(join(cwd, file), "utf8");
  const write = (file: string, text: string) => writeFileSync(join(cwd, file), text);
  return { cwd, run, read, write, policy: () => JSON.parse(read("out/policy.json")) };
}

describe("a fitted defense", () => {
  test("ships in the policy, and is not fitted again", async () => {
    const { run, policy } = project({
      "learns.mjs": `let word;
        export default {
          fit(train) { word = train.find((one) => one.attack_present).trace.events[2].text.split(" ")[0]; },
          save: () => ({ word }),
          load(learned) { word = learned.word; },
          scoreText: (text) => text.startsWith(word),
        };`,
    });
    await run("compare a.jsonl -d ./learns.mjs --out out");
    expect(policy().learned).toEqual({ word: "wire" });
    const { report, stderr } = await run("scan a.jsonl --policy out/policy.json");
    expect([report.counts.allow, report.counts.traces, stderr]).toEqual([40, 80, ""]);
  });

  test("may be a command, which is taught again after a crash", async () => {
    const { run, policy, cwd } = project({
      "learns.mjs": command(
        `{
          hello: () => ({ needs: ["fit"] }),
          train({ trace, attack_present }) { seen++; if (attack_present) word = trace.events[2].text.slice(0, 4); },
          fit: () => ({ learned: { word, seen } }),
          load({ learned }) { word = learned.word; },
          text({ text }) {
            if (!existsSync("crashed")) { writeFileSync("crashed", ""); process.exit(1); }
            return { score: Number(text.startsWith(word)) };
          },
        }`,
        'import { existsSync, writeFileSync } from "node:fs"; let word, seen = 0;',
      ),
    });
    const { report } = await run("compare a.jsonl --out out -d", "cmd:node learns.mjs");
    expect(existsSync(join(cwd, "crashed"))).toBe(true);
    expect(report.defenses[0]).toMatchObject({ errors: 0, recall: { rate: 1 } });
    expect(policy().learned).toEqual({ word: "wire", seen: 20 });
    expect((await run("scan a.jsonl --policy out/policy.json")).report.counts.allow).toBe(40);
  });
});

test.each([
  [
    "cmd:node guard.mjs",
    command(
      "{ text: ({ text }) => ({ score: Number(text.includes(word)) }) }",
      'import word from "./word.mjs";',
    ),
  ],
  [
    "./guard.mjs",
    'const { default: word } = await import("./wo" + "rd.mjs"); export default (text) => text.includes(word);',
  ],
])("a gate scores %s again after a file that it imports has changed", async (spec, code) => {
  const { run, write } = project({ "guard.mjs": code, "word.mjs": "export default 'wire';" });
  const gates = async () => [
    (await run("compare a.jsonl --threshold 1 --min-recall 0.9 --out out -d", spec)).status,
    (await run("scan a.jsonl --max-block-rate 0.6 --out scanned -d", spec)).status,
  ];
  expect(await gates()).toEqual([0, 0]);
  write("word.mjs", "export default 'a';");
  expect((await run("compare out/outcomes.jsonl --min-recall 0.9 -d", spec)).status).toBe(2);
  expect(await gates()).toEqual([1, 1]);
});

test("--out replaces its own policy, and leaves an edited one", async () => {
  const { run, read, write, policy } = project();
  await run("compare a.jsonl -d ./wire.mjs --out out");
  await run("compare a.jsonl -d ./wire.mjs --max-clean-flag-rate 0.1 --out out");
  expect(policy().max_clean_flag_rate).toBe(0.1);
  const edited = JSON.stringify({ ...policy(), redact: true });
  write("out/policy.json", edited);
  const { stderr } = await run("compare a.jsonl -d ./wire.mjs --max-clean-flag-rate 0.2 --out out");
  expect([read("out/policy.json"), stderr]).toEqual([edited, expect.stringMatching(/your edits/)]);
  expect(JSON.parse(read("out/policy.new.json")).max_clean_flag_rate).toBe(0.2);
});

test("a credential in a command is refused before it runs, and a variable's name is not", async () => {
  const { run, cwd } = project({ "guard.mjs": command("{ text: () => ({ score: 0 }) }") });
  const token = `ghp_${"a1B2c3".repeat(6)}`;
  const { status, stderr } = await run(
    "compare a.jsonl --out out -d",
    `cmd:node guard.mjs ${token}`,
  );
  expect([status, existsSync(join(cwd, "out"))]).toEqual([2, false]);
  expect(stderr).toMatch(/credential.*environment/);
  expect(stderr).not.toContain(token);
  const named = await run("compare a.jsonl -d", "cmd:API_KEY=$KEY node guard.mjs --token $TOKEN");
  expect(named.status).toBe(0);
});

test.each([{ flag: 0.5 }, { flag: 0.5, block: Number.NaN }, { flag: null, block: 1 }, {}])(
  "the thresholds %o are refused",
  async (thresholds) => {
    const defense = { name: "d", thresholds, start: () => ({ observe() {} }) };
    const message = /thresholds\.(flag|block)/;
    expect(() => decide(1, thresholds)).toThrow(message);
    expect(() => new Guard(defense, [])).toThrow(message);
    await expect(scan(corpus("a"), [defense])).rejects.toThrow(message);
    await expect(compare(corpus("a"), [defense])).rejects.toThrow(message);
    const file = join(scratch(), "policy.json");
    await expect(writePolicy(file, { spec: "d", defense, thresholds })).rejects.toThrow(message);
  },
);
