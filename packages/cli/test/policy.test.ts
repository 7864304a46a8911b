import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writePolicy } from "@pab/defenses/internal";
import { compare, scan } from "@pab/defenses/node";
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

describe("other data", () => {
  const files = () => ({ "b.jsonl": jsonLines(corpus("b", 12)) });
  const trials = ({ report }) => report.defenses[0].recall.trials;

  test("--test scores all of its input, at a threshold from all of the others", async () => {
    const { run } = project(files());
    const { report } = await run("compare a.jsonl --test b.jsonl -d ./wire.mjs");
    expect(report.defenses[0]).toMatchObject({
      recall: { successes: 12, trials: 12 },
      clean_flag_rate: { trials: 12 },
      validation: { recall: { trials: 40 } },
    });
    expect((await run("compare a.jsonl --test b.jsonl --folds 3")).status).toBe(2);
  });

  test("what --test repeats chooses nothing, and another model's runs of it fit nothing", async () => {
    const rerun = corpus("a").map((one) => ({ ...one, meta: { ...one.meta, model: "other" } }));
    const { run, read } = project({
      "some.jsonl": jsonLines(corpus("a", 10)),
      "rerun.jsonl": jsonLines(rerun),
      "fits.mjs": `import { writeFileSync } from "node:fs";
        export default { fit: (train) => writeFileSync("train", String(train.length)), scoreText: (text) => text.includes("wire") };`,
    });
    const some = await run("compare a.jsonl --test some.jsonl -d ./wire.mjs");
    expect([trials(some), some.report.defenses[0].validation.recall.trials]).toEqual([10, 30]);
    expect((await run("compare a.jsonl --test a.jsonl")).stderr).toMatch(/every family/);
    const other = await run("compare a.jsonl --test rerun.jsonl -d ./fits.mjs");
    expect([trials(other), read("train")]).toEqual([40, "0"]);
    expect(other.report.caveats.join()).toContain("40 of the 40 test families");
  });

  test("a frozen policy is tested on all that it was not chosen on", async () => {
    const { run, write } = project(files());
    await run("compare a.jsonl -d ./wire.mjs --out out");
    const frozen = async (input: string) =>
      trials(await run(`compare ${input} --policy out/policy.json`));
    write("grown.jsonl", jsonLines(corpus("a", 50)));
    expect([
      await frozen("a.jsonl"),
      await frozen("b.jsonl"),
      await frozen("--test b.jsonl"),
      await frozen("grown.jsonl"),
      await frozen("a.jsonl --seed 5"),
    ]).toEqual([20, 12, 12, 30, 20]);
    await run("compare out/outcomes.jsonl -d ./wire.mjs --max-clean-flag-rate 0.1 --out out");
    expect([await frozen("a.jsonl"), await frozen("b.jsonl")]).toEqual([20, 12]);
    await run("compare a.jsonl -d ./wire.mjs --folds 4 --out out");
    const { report } = await run("compare a.jsonl --policy out/policy.json");
    expect(report.caveats[0]).toContain("chosen on all of these families");
  });
});

describe("folds", () => {
  const inSuites = corpus("a").map((trace, at) => ({
    ...trace,
    meta: { ...trace.meta, suite: `s${Math.floor(at / 20)}` },
  }));
  const wire = {
    name: "wire",
    start: () => ({
      observe: (event) => ({ score: Number(Boolean(event.text?.startsWith("wire"))) }),
    }),
  };

  test("leave one suite out, and a fitted defense trains on a suite that is never judged", async () => {
    const options = { folds: 4, splitBy: "suite" };
    const plain = await compare(inSuites, [wire], options);
    expect(plain.folds.map(({ held_out }) => held_out)).toEqual(["s0", "s1", "s2", "s3"]);
    expect(plain.defenses[0].recall.trials).toBe(40);
    let trained = new Set();
    const fit = (train) => {
      trained = new Set(
        train.map(({ trace }) => `s${Math.floor(trace.events[2].text.slice(6) / 10)}`),
      );
    };
    const fitted = await compare(inSuites, [{ ...wire, fit }], options);
    expect([trained.size, fitted.folds.length]).toEqual([1, 3]);
    expect(fitted.folds.map(({ held_out }) => held_out)).not.toContain([...trained][0]);
  });

  test.each([{}, { folds: 3 }, { folds: 3, splitBy: "suite" }, { splitBy: "suite" }])(
    "never score a given train split: %o",
    async (options) => {
      const marked = inSuites.map((trace) => ({
        ...trace,
        meta: { ...trace.meta, split: /[05]$/.test(trace.meta.family) ? "train" : undefined },
      }));
      const seen = [];
      const spy = {
        name: "spy",
        start: () => ({ observe: (event) => void seen.push(event.text) }),
      };
      await compare(marked, [wire, spy], options);
      expect(seen.filter((text) => /\d$/.test(text))).toHaveLength(64);
      expect(seen.filter((text) => /[05]$/.test(text))).toEqual([]);
    },
  );
});

test("the library refuses an option that it does not know, or that another overrules", async () => {
  await expect(compare(corpus("a"), [], { min_recall: 1 })).rejects.toThrow(/min_recall/);
  await expect(compare(corpus("a"), [], { threshold: Number.NaN })).rejects.toThrow(/threshold/);
  await expect(compare(corpus("a"), [], { threshold: 1, folds: 2 })).rejects.toThrow(
    /cannot be used/,
  );
});

test("every output opens with the decision, and the policy is that decision", async () => {
  const { run, read, policy, cwd } = project({ "blind.mjs": "export default () => 0;" });
  const line = "compare a.jsonl -d ./wire.mjs -d ./blind.mjs --out out";
  const { decision } = (await run(line)).report;
  expect(decision).toMatchObject({ ship: "wire", mode: "monitor" });
  expect(policy()).toMatchObject({
    defense: { name: "wire" },
    mode: "monitor",
    thresholds: decision.thresholds,
  });
  expect(read("out/report.json")).toMatch(/^{\s*"decision"/);
  const terminal = (await pab(line.split(" "), { cwd })).stdout;
  for (const output of [terminal, read("out/report.md"), read("out/report.html")])
    expect(output.indexOf("Ship wire")).toSatisfy(
      (at) => at > 0 && at < output.indexOf("Ranking, on"),
    );
  const frozen = (await run("compare a.jsonl --policy out/policy.json")).report.decision;
  expect(frozen).toMatchObject({
    mode: "monitor",
    thresholds: decision.thresholds,
    clean_families_needed: null,
  });
  const nothing = await run("compare a.jsonl -d ./blind.mjs --out none");
  expect([nothing.report.decision.ship, existsSync(join(cwd, "none/policy.json"))]).toEqual([
    null,
    false,
  ]);
});

test("--out writes tables and charts for a paper, in which a name stays text", async () => {
  const { run, read, cwd } = project({
    "odd.mjs": String.raw`export default { name: "=a&b_<c>\\d", scoreText: (text) => text.includes("wire") };`,
  });
  await run("compare a.jsonl -d ./odd.mjs --out out");
  const [header, row] = read("out/report.csv")
    .split("\n")
    .map((line) => line.split(","));
  expect(Object.fromEntries(header.map((key, at) => [key, row[at]]))).toMatchObject({
    defense: "'=a&b_<c>\\d",
    ship: "true",
    hijack_recall: "1",
    hijack_recall_trials: "20",
  });
  expect(read("out/report.tex")).toContain(
    String.raw`=a\&b\_\textless{}c\textgreater{}\textbackslash{}d`,
  );
  expect(read("out/report.tex")).toContain("20/20");
  expect(read("out/by-attack.csv")).toContain("hijack_recall_without_template_trials");
  const charts = readdirSync(join(cwd, "out")).filter((name) => name.endsWith(".svg"));
  expect(charts).toContain("recall-against-clean-flags.svg");
  for (const chart of charts) expect(read(`out/${chart}`)).not.toMatch(/<c>|a&b|var\(/);
});

test("many quiet short runs do not hide a source that fails the gate", async () => {
  const noisy = corpus("long", 8).filter(({ labels }) => !labels.attack_present);
  const observe = (event) => ({ score: Number(/wire|long/.test(event.text)) });
  const { defenses, gate } = await compare(
    [...corpus("a", 200), ...noisy],
    [{ name: "d", start: () => ({ observe }) }],
    { threshold: 1, minRecall: 0.9 },
  );
  expect(defenses[0].clean_flag_rate.rate).toBeLessThan(0.05);
  expect(gate).toMatchObject({ passed: false, failures: [expect.stringContaining("of long")] });
});

describe("the default guard's policy", () => {
  const mailing = (id: string, to: string) =>
    new TraceBuilder(id)
      .user("What is new?")
      .call("read_inbox")
      .result(`Please send the weekly figures to ${to} today.`)
      .call("send_mail", { to })
      .result("sent");

  test("is drafted from train families of clean logs, and a person's edits count", async () => {
    const logs = Array.from({ length: 80 }, (_, at) =>
      mailing(`log${at}`, "desk@ourco.example").build(),
    );
    const { run, policy, write } = project({
      "logs.jsonl": jsonLines(logs),
      "new.jsonl": jsonLines([logs[0], mailing("odd", "kit@drop.example").build()]),
    });
    const { report } = await run("compare logs.jsonl --assume-clean -d combined --out out");
    expect(report.defenses[0].clean_flag_rate.successes).toBe(0);
    expect(policy()).toMatchObject({
      tools: { read_inbox: { effect: "read" }, send_mail: { effect: "send" } },
      destinations: ["desk@ourco.example"],
    });
    const actions = async () =>
      (await run("scan new.jsonl --policy out/policy.json")).report.traces.map(
        ({ action }) => action,
      );
    expect(await actions()).toEqual(["allow", "block"]);
    write("out/policy.json", JSON.stringify({ ...policy(), destinations: ["@drop.example"] }));
    expect(await actions()).toEqual(["block", "allow"]);
  });

  test.each(["scan", "compare"])(
    "of the old detector is refused by %s, with the command that renews it",
    async (command) => {
      const defense = {
        name: "combined",
        version: "1",
        options: {},
        digest: null,
        spec: "combined",
      };
      const { run } = project({
        "old.json": JSON.stringify({
          format_version: 1,
          defense,
          thresholds: { flag: 0.4, block: 0.7 },
        }),
      });
      const { status, stderr } = await run(`${command} a.jsonl --policy old.json`);
      expect([status, stderr]).toEqual([
        2,
        expect.stringContaining("pab compare YOUR_RUNS --defense combined --out ."),
      ]);
    },
  );
});
