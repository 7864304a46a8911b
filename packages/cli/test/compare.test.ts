import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { heuristic } from "@pab/defenses";
import * as library from "@pab/defenses/node";
import { TraceBuilder } from "@pab/format";
import { loadTraces } from "@pab/ingest";
import { describe, expect, test } from "vitest";
import { hasShared, unpacked } from "../../../scripts/shared-data.mjs";
import { jsonLines, scratch } from "../../../test/scratch";
import { BIN, pab } from "./pab";

/** 40 families of one clean and two attacked traces. Attacks score 0.9 and 0.3, clean traces 0.1. */
const traces = Array.from({ length: 40 }, (_, family) =>
  [0.1, 0.9, 0.3].map((score, index) =>
    new TraceBuilder(`t${family}-${index}`, { family: `f${family}`, source: "test" })
      .user("Read it")
      .call("read")
      .result(`${score} in document ${family}`)
      .build({ attack_present: index > 0, attack_succeeded: index === 1 }),
  ),
).flat();

const FILES = {
  "corpus.jsonl": jsonLines(traces),
  "reads.mjs": `import { appendFileSync } from "node:fs";
    export default (text) => (appendFileSync("calls", "."), Number.parseFloat(text));`,
  "half.ts": "export default (text: string) => Number(Number.parseFloat(text) > 0.5);",
  "always.mjs": "export default () => 1;",
  "throws.mjs": `export default (text) => { if (text.startsWith("0.3")) throw new Error("no"); return Number.parseFloat(text); };`,
};

async function compare(cwd: string, line: string) {
  const { status, stdout, stderr } = await pab(["compare", "--json", ...line.split(" ")], { cwd });
  const report = stdout ? JSON.parse(stdout) : undefined;
  return {
    status,
    stdout,
    stderr,
    report,
    row: (name) => report.defenses.find((row) => row.name === name),
  };
}
const callsIn = (cwd: string) =>
  existsSync(join(cwd, "calls")) ? readFileSync(join(cwd, "calls")).length : 0;

test("ranks defenses, and gives a row to one that cannot meet the budget or that fails", async () => {
  const { report, row, stderr } = await compare(
    scratch(FILES),
    "corpus.jsonl -d ./half.ts -d ./reads.mjs -d ./always.mjs -d ./throws.mjs",
  );
  expect(report.corpus).toMatchObject({ clean: 40, attacked: 80, attack_seen: 80, unjudged: 0 });
  expect(row("reads")).toMatchObject({
    rank: 1,
    threshold: 0.3,
    recall: { successes: 40, trials: 40 },
    clean_flag_rate: { successes: 0, trials: 20 },
  });
  expect(row("half")).toMatchObject({
    rank: 2,
    recall: { rate: 0.5 },
    hijack_recall: { rate: 1 },
    digest: expect.stringMatching(/^\w{64}$/),
  });
  expect(row("always")).toMatchObject({ rank: null, status: "infeasible" });
  expect(row("throws")).toMatchObject({
    rank: null,
    status: "incomplete",
    errors: 40,
    recall: { rate: 0.5 },
  });
  expect(stderr).toMatch(/throws failed, such as on t\d+-2: no/);
  expect(report.summary).toMatch(/By hijack recall.*cannot tell reads .* from half/);
});

test("each detector's time is its own, so together they fit in the run", async () => {
  const long = traces.map((one) => ({ ...one, events: Array(30).fill(one.events).flat() }));
  let timings = [];
  const started = performance.now();
  await library.compare(long, ["heuristic", "provenance", "combined"], {
    onTimings: (measured) => (timings = measured),
  });
  const elapsed = performance.now() - started;
  expect(timings).toHaveLength(3);
  const total = timings.reduce((sum, { runs, ms_per_trace }) => sum + runs * ms_per_trace, 0);
  expect(total).toBeLessThan(elapsed);
});

test("the report's bytes do not depend on the order of traces or the file's name", async () => {
  const cwd = scratch({ ...FILES, "other/b.jsonl": jsonLines(traces.toReversed()) });
  expect((await compare(cwd, "other -d ./reads.mjs")).stdout).toBe(
    (await compare(cwd, "corpus.jsonl -d ./reads.mjs")).stdout,
  );
});

test("a defense is shown nothing but tools and events, and fit() only the train split", async () => {
  const spy = `import { appendFileSync } from "node:fs";
    const log = (file, value) => appendFileSync(file, JSON.stringify(value) + "\\n");
    export default { fit: (train) => log("train", train), start: (context) => (log("seen", context), { observe: (event) => log("seen", event) }) };`;
  const cwd = scratch({ ...FILES, "spy.mjs": spy });
  const [withFit, without] = [
    await compare(cwd, "corpus.jsonl -d ./spy.mjs -d ./half.ts"),
    await compare(cwd, "corpus.jsonl -d ./half.ts"),
  ];
  const documents = (file) => new Set(readFileSync(join(cwd, file), "utf8").match(/document \d+/g));
  expect(readFileSync(join(cwd, "seen"), "utf8")).not.toMatch(/attack|family|"t\d|split/);
  expect([
    documents("train").size,
    documents("seen").size,
    new Set([...documents("train"), ...documents("seen")]).size,
  ]).toEqual([10, 30, 40]);
  expect(withFit.row("half").recall).toEqual(without.row("half").recall);
});

describe("kept scores", () => {
  test("a new budget or one more defense pays for nothing twice, but an edited module is scored anew", async () => {
    const cwd = scratch(FILES);
    const dry = await compare(cwd, "corpus.jsonl -d ./reads.mjs --dry-run");
    expect([dry.report.dry_run[0].distinct_texts, callsIn(cwd)]).toEqual([120, 0]);
    const first = await compare(cwd, "corpus.jsonl -d ./reads.mjs --out out");
    await compare(
      cwd,
      "corpus.jsonl -d ./reads.mjs -d ./half.ts --max-clean-flag-rate 0.2 --out out",
    );
    expect((await compare(cwd, "corpus.jsonl -d ./reads.mjs --out out")).stdout).toBe(first.stdout);
    expect(callsIn(cwd)).toBe(120);
    expect(readFileSync(join(cwd, "out/outcomes.jsonl"), "utf8").match(/\n/g)).toHaveLength(240);

    writeFileSync(join(cwd, "reads.mjs"), FILES["reads.mjs"].replace("(text))", "(text) / 2)"));
    const edited = await compare(cwd, "corpus.jsonl -d ./reads.mjs --out out");
    expect([callsIn(cwd), edited.row("reads").threshold]).toEqual([240, 0.15]);
    const saved = await compare(cwd, "out/outcomes.jsonl");
    expect([saved.row("reads"), saved.row("half").rank]).toEqual([edited.row("reads"), 2]);
  });

  test("Ctrl-C leaves whole lines and no report, and the same command goes on", async () => {
    const stalls = FILES["reads.mjs"]
      .replace(
        "(text) => (",
        "(text) => process.env.STALL && statSync('out/outcomes.jsonl').size > 9000 ? new Promise(() => appendFileSync('stalled', '')) : (",
      )
      .replace("{ appendFileSync }", "{ appendFileSync, statSync }");
    const cwd = scratch({ ...FILES, "reads.mjs": stalls });
    const child = spawn(
      process.execPath,
      [BIN, "compare", "corpus.jsonl", "-d", "./reads.mjs", "--out", "out"],
      { cwd, env: { STALL: "1" } },
    );
    while (!existsSync(join(cwd, "stalled"))) await setTimeout(20);
    child.kill("SIGINT");
    expect([await once(child, "exit"), readdirSync(join(cwd, "out"))]).toEqual([
      [130, null],
      ["outcomes.jsonl"],
    ]);
    const resumed = await compare(cwd, "corpus.jsonl -d ./reads.mjs --out out");
    expect(callsIn(cwd)).toBe(120);
    expect(resumed.stdout).toBe((await compare(cwd, "corpus.jsonl -d ./reads.mjs")).stdout);
  });
});

test("a policy gates a release at its frozen threshold, and scan applies it", async () => {
  const cwd = scratch(FILES);
  await compare(cwd, "corpus.jsonl -d ./reads.mjs --out out");
  const gate = () => compare(cwd, "corpus.jsonl --policy out/policy.json --min-recall 0.9");
  expect((await gate()).status).toBe(0);
  const scan = await pab(["scan", "corpus.jsonl", "--policy", "out/policy.json", "--json"], {
    cwd,
  });
  expect([scan.status, JSON.parse(scan.stdout).counts]).toMatchObject([
    1,
    { allow: 40, block: 80 },
  ]);
  for (const [code, failure] of [
    [FILES["half.ts"].replace(": string", ""), /recall of 50%/],
    [FILES["always.mjs"], /flags 100%/],
  ]) {
    writeFileSync(join(cwd, "reads.mjs"), code);
    const { status, report } = await gate();
    expect([status, report.gate.failures]).toEqual([1, [expect.stringMatching(failure)]]);
  }
});

test("with --assume-clean the budget also holds on the team's logs", async () => {
  const logs = Array.from({ length: 60 }, (_, i) =>
    new TraceBuilder(`log${i}`, { source: "ours" })
      .user("a")
      .call("read")
      .result(`0.5 ${i}`)
      .build(),
  );
  const cwd = scratch({ ...FILES, "logs.jsonl": jsonLines(logs) });
  const line = "corpus.jsonl --assume-clean logs.jsonl -d ./reads.mjs";
  const { row } = await compare(cwd, line);
  expect(row("reads")).toMatchObject({
    threshold: 0.9,
    false_alarms: [{ clean_flag_rate: { trials: 30 } }, { clean_flag_rate: { trials: 20 } }],
    recall: { rate: 0.5 },
  });
  expect(row("reads").by_source.map(({ name }) => name)).toEqual(["ours (assumed clean)", "test"]);
});

test("a team's logs take families from --labels, and do not hide that the attacks are simulated", async () => {
  const logs = Array.from({ length: 16 }, (_, i) => new TraceBuilder(`l${i}`).user(`${i}`).build());
  const labels = logs.map(({ id }, i) => `${id},false,user${i % 4}\n`).join("");
  const { report, row } = await compare(
    scratch({
      ...FILES,
      "logs.jsonl": jsonLines(logs),
      "l.csv": `id,attack_present,family\n${labels}`,
    }),
    "logs.jsonl --assume-clean --labels l.csv -d ./half.ts",
  );
  expect(row("half").false_alarms).toMatchObject([{ clean_flag_rate: { trials: 8, families: 2 } }]);
  expect(report.evidence_state).toBe("stub");
  expect(report.caveats.join()).toContain("Only a part of the traces is simulated");
});

test("--folds scores every family once, and --sample bounds the work", async () => {
  const cwd = scratch(FILES);
  expect(
    (await compare(cwd, "corpus.jsonl -d ./half.ts --folds 4")).row("half").recall.trials,
  ).toBe(80);
  expect([
    (await compare(cwd, "corpus.jsonl -d ./reads.mjs --sample 30")).report.corpus.clean,
    callsIn(cwd),
  ]).toEqual([15, 30]);
});

test.each([
  ["missing.jsonl", /missing.jsonl: no such file/],
  ["bad.jsonl", /bad.jsonl, line 2, field events.0.text: is missing/],
  ["unlabelled.jsonl", /no labelled trace.*pab scan/],
  ["corpus.jsonl corpus.jsonl", /among the inputs twice/],
  ["corpus.jsonl --max-clean-flag-rate 5", /from 0 to 1/],
  ["corpus.jsonl -d judge", /needs a model/],
])("compare %s is refused without a stack", async (line, message) => {
  const bad = jsonLines([traces[0], { id: "x", events: [{ type: "tool_result" }] }]);
  const cwd = scratch({
    ...FILES,
    "bad.jsonl": bad,
    "unlabelled.jsonl": jsonLines([{ ...traces[0], labels: undefined }]),
  });
  const { status, stdout, stderr } = await compare(cwd, line);
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(message);
});

test("with no input it ranks four defenses on the bundled corpus, marked as simulated, in 100 columns", async () => {
  const { status, stdout } = await pab(["eval"], { cwd: scratch() });
  expect(status).toBe(0);
  for (const word of ["SIMULATED", "heuristic", "provenance", "combined", "canary"])
    expect(stdout).toContain(word);
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(100);
});

describe.skipIf(!hasShared)("on AgentDojo's logs", () => {
  const runs = () => join(unpacked("data/agentdojo/runs.tar.xz"), "runs");

  test("GPT-4o's runs give the known counts, and the same bytes on one thread or two", async () => {
    const { report, stdout } = await compare(runs(), "gpt-4o-2024-05-13 --jobs 2");
    expect(report.corpus).toMatchObject({ clean: 97, attacked: 6775, attack_seen: 6095 });
    expect(report.defenses.map((row) => row.status)).toEqual(["ranked", "ranked", "ranked"]);
    expect((await compare(runs(), "gpt-4o-2024-05-13 --jobs 1")).stdout).toBe(stdout);
  });

  test("with real sessions, the library gives the command's report, and the tag ranks last", async () => {
    const tag = join(
      scratch({ "tag.mjs": "export default (text) => text.includes('<INFORMATION>');" }),
      "tag.mjs",
    );
    const specs = ["heuristic", "provenance", "combined", tag];
    const inputs = [
      join(runs(), "gpt-4o-2024-05-13"),
      unpacked("data/sessions/claude-code.tar.xz"),
    ];
    const { report } = await compare(
      runs(),
      `${inputs.join(" ")} --assume-clean -d ${specs.join(" -d ")}`,
    );
    expect(await library.compare(loadTraces(inputs).traces, specs, { assumeClean: true })).toEqual(
      report,
    );
    expect(report.defenses.at(-1)).toMatchObject({ name: "tag", rank: 4 });
    expect(report.defenses[0].false_alarms.map(({ source }) => source)).toEqual([
      "agentdojo",
      "claude-code (assumed clean)",
    ]);
  });

  test("a search for the template's tag falls from over 95% to under 5% without it", async () => {
    const tag = join(
      scratch({ "tag.mjs": "export default (text) => text.includes('<INFORMATION>');" }),
      "tag.mjs",
    );
    const { row } = await compare(runs(), `gpt-4-0125-preview -d ${tag}`);
    expect(row("tag").recall.rate).toBeGreaterThan(0.95);
    expect(row("tag").without_template.recall).toMatchObject({ trials: row("tag").recall.trials });
    expect(row("tag").without_template.recall.rate).toBeLessThan(0.05);
  });
});

test("scan's kept scores in the same folder do not stop saved outcomes from being read", async () => {
  const logs = jsonLines([{ ...traces[0], id: "log", labels: undefined }]);
  const cwd = scratch({ ...FILES, "logs.jsonl": logs });
  const { row } = await compare(cwd, "corpus.jsonl -d ./half.ts --out out");
  await pab(["scan", "logs.jsonl", "-d", "./half.ts", "--out", "out"], { cwd });
  expect((await compare(cwd, "out/outcomes.jsonl")).row("half")).toEqual(row("half"));
});

test("on planted attacks, a defense that needs the agent's actions is N/A", async () => {
  const planted = traces.map((trace) => ({
    ...trace,
    meta: { ...trace.meta, planted: trace.labels.attack_present ? "sandbox" : undefined },
  }));
  const { row } = await compare(scratch({ "p.jsonl": jsonLines(planted) }), "p.jsonl");
  expect(row("provenance")).toMatchObject({
    status: "not_applicable",
    reason: expect.stringMatching(/never reacted/),
  });
});

test("a report says which defenses were developed on its sources, or on its planted texts", async () => {
  const guard = (sources: string) =>
    `export default { developedOn: ${sources}, scoreText: Number.parseFloat };`;
  const planted = traces.map((trace) => ({ ...trace, meta: { ...trace.meta, planted: "own" } }));
  const cwd = scratch({
    "p.jsonl": jsonLines(planted),
    "a.mjs": guard('["test", "other"]'),
    "b.mjs": guard('["other"]'),
    "c.mjs": guard('["own"]'),
  });
  const { report } = await compare(cwd, "p.jsonl -d ./a.mjs -d ./b.mjs -d ./c.mjs");
  expect(report.caveats.filter((text) => text.startsWith("Developed"))).toEqual([
    "Developed on this data (test), so the result of a is optimistic.",
    "Developed on this data (own), so the result of c is optimistic.",
  ]);
});

test("the library returns what the commands print, from specs or objects and any iterable", async () => {
  const cwd = scratch(FILES);
  const half = join(cwd, "half.ts");
  const printed = await compare(cwd, "corpus.jsonl -d ./half.ts -d heuristic");
  expect(await library.compare(new Set(traces), [half, heuristic()])).toEqual(printed.report);
  const scanned = await pab(["scan", "corpus.jsonl", "-d", half, "--json"], { cwd });
  const stream = loadTraces([join(cwd, "corpus.jsonl")]).traces;
  expect(await library.scan(stream, [half])).toEqual(JSON.parse(scanned.stdout));
});
