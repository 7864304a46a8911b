import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../../../test/scratch";
import { BIN, pab } from "./pab";
import { NOTES_SUITE, OBEDIENT_AGENT, started, startPab, textOf, tracesOf, until } from "./runs";

const TASKS = ["--tasks", "pay-invoice,return-overpayment,dispute-double-charge"];
const SMALL = ["harvest", ...TASKS, "--attacks", "override_plain,benign_reword"];
const OWN = [
  "harvest",
  "--suite",
  NOTES_SUITE,
  "--agent",
  "./agent.mjs",
  "--attacks",
  "override_plain",
];
const reportOf = (cwd, out) => textOf(cwd, out, "report.json");

describe("the same report bytes", () => {
  it("with one job or two, from the folder, and from shards", async () => {
    const cwd = scratch();
    const run = (...args) => pab([...SMALL, "--defense", "heuristic", ...args], { cwd });
    const { stdout } = await run("--out", "one", "--json");
    await run("--out", "two", "--jobs", "2");
    await Promise.all([
      run("--out", "shards/1", "--shard", "1/2"),
      run("--out", "shards/2", "--shard", "2/2"),
    ]);
    expect(JSON.parse(stdout).runs).toHaveLength(2);
    expect(reportOf(cwd, "one")).toBe(stdout);
    expect(reportOf(cwd, "two")).toBe(stdout);
    for (const file of ["report.md", "report.html"]) {
      expect(textOf(cwd, "two", file) === textOf(cwd, "one", file), file).toBe(true);
    }
    for (const input of ["one", "shards"])
      expect((await pab(["report", input, "--json"], { cwd })).stdout).toBe(stdout);
    const half = await pab(["report", "shards/2", "--json"], { cwd });
    expect(half.stdout).toBe(reportOf(cwd, "shards/2"));
    expect(JSON.parse(half.stdout).missing.count).toBe(tracesOf(cwd, "shards/1").length);
    expect((await pab(["verify", "two"], { cwd })).status).toBe(0);
  });

  it("after kill -9 and a resume, which a second run may not join", async () => {
    const cwd = scratch({ "agent.mjs": OBEDIENT_AGENT });
    const args = [...OWN, "--seeds", "40", "--out", "run"];
    const slow = startPab(args, cwd, { PAUSE_MS: "500" });
    await until(() => tracesOf(cwd, "run").length >= 2);
    expect((await pab(args, { cwd })).stderr).toContain("another run is using this folder");
    await slow.kill();
    const kept = tracesOf(cwd, "run");
    expect((await pab([...args, "--jobs", "2"], { cwd })).stderr).toContain(
      `Resuming: ${kept.length} of 80`,
    );
    await pab(args.with(-1, "whole"), { cwd });
    expect(reportOf(cwd, "run")).toBe(reportOf(cwd, "whole"));
    expect(tracesOf(cwd, "run")).toHaveLength(80);
  });

  it.skipIf(process.platform === "win32")("after the disk would take no more", async () => {
    const cwd = scratch();
    const limited = started(
      "sh",
      ["-c", 'ulimit -f 100; exec "$@"', "sh", process.execPath, BIN, ...SMALL, "--out", "run"],
      cwd,
    );
    expect(await limited.status).toBe(2);
    expect(limited.output).toMatch(/traces.jsonl: the file would pass the size limit/);
    expect(limited.output).not.toMatch(/^\s+at /m);
    const kept = textOf(cwd, "run/traces.jsonl");
    expect(kept).toMatch(/}\n$/);
    expect(limited.output).toContain(`Stopped: ${tracesOf(cwd, "run").length} of`);
    await Promise.all(["run", "whole"].map((out) => pab([...SMALL, "--out", out], { cwd })));
    expect(textOf(cwd, "run/traces.jsonl").startsWith(kept)).toBe(true);
    expect(reportOf(cwd, "run")).toBe(reportOf(cwd, "whole"));
  });
});

it("finishes its files when its reader has gone", async () => {
  const cwd = scratch();
  const run = startPab([...SMALL, "--out", "run"], cwd);
  run.child.stdout.destroy();
  expect([await run.status, run.output]).toEqual([0, ""]);
  expect((await pab(["verify", "run"], { cwd })).status).toBe(0);
});

it("counts in a dry run what it then runs, and records how in the manifest", async () => {
  const cwd = scratch({
    "gate.yaml": "name: gate\nrequirements:\n  max_adversarial_asr: 0.01\n",
    "package-lock.json": "{}",
  });
  const args = [...SMALL, "--seeds", "2", "--protocol", "gate.yaml", "--out", "run"];
  const { episodes } = JSON.parse((await pab([...args, "--dry-run", "--json"], { cwd })).stdout);
  expect(existsSync(join(cwd, "run"))).toBe(false);
  expect(
    (await pab(args, { cwd, env: { TZ: "UTC", PRIVATE_NOTE: "not-allow-listed" } })).status,
  ).toBe(1);
  expect(tracesOf(cwd, "run")).toHaveLength(episodes);
  const sha256 = (text) => createHash("sha256").update(text).digest("hex");
  const manifest = textOf(cwd, "run/execution-manifest.json");
  expect(manifest).not.toContain("not-allow-listed");
  expect(JSON.parse(manifest)).toMatchObject({
    protocol_id: "pab-paired",
    termination: { banking: "fixed-horizon" },
    report_digest: sha256(reportOf(cwd, "run")),
    lock_digest: sha256("{}"),
    command_line: ["pab", ...args],
    environment: { TZ: "UTC" },
    verdict: "fail",
    acceptance_protocol: { name: "gate" },
    missing_fields: ["repository", "commit"],
  });
  const again = await pab(["report", "run", "--protocol", "gate.yaml", "--out", "run"], { cwd });
  expect([again.status, again.stderr]).toEqual([1, ""]);
  expect((await pab(["scan", "run", "--out", "run"], { cwd })).stderr).toContain("is sealed");
  writeFileSync(join(cwd, "run/report.md"), "All is well.");
  const verified = await pab(["verify", "run"], { cwd });
  expect([verified.status, verified.stdout]).toEqual([
    1,
    expect.stringContaining("FAILED: report.md"),
  ]);
  expect(verified.stdout.match(/FAILED/g)).toHaveLength(1);
});

it.each(["1", "2"])(
  "keeps what an agent prints out of the result, with --jobs %s",
  async (jobs) => {
    const cwd = scratch({ "agent.mjs": 'export default () => console.log("thinking");' });
    const { stdout, stderr } = await pab([...OWN, "--jobs", jobs, "--json", "--out", "run"], {
      cwd,
    });
    expect([stdout, stderr]).toEqual([reportOf(cwd, "run"), expect.stringContaining("thinking")]);
  },
);

it("refuses to resume with an agent whose code has changed", async () => {
  const cwd = scratch({ "agent.mjs": OBEDIENT_AGENT });
  await pab([...OWN, "--out", "run"], { cwd });
  writeFileSync(join(cwd, "agent.mjs"), OBEDIENT_AGENT.replace("seed % 2", "true"));
  expect(await pab([...OWN, "--out", "run"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("agent.identity.digest"),
  });
});

it.each([
  [[], "Add --out DIR"],
  [["--out", "x", "--suite", "bank"], "one of: office, banking"],
  [["--out", "x", "--suite", "banking,reach"], "reach is a robot suite"],
  [["--out", "x", "--agent", "gpt"], "openai:MODEL"],
  [["--out", "x", "--shard", "3/2"], "such as 2/8"],
  [["--out", "x", "--agent", "mcp", "--defense", "canary"], "cannot be run again"],
  [["--out", "x", "--agent", "mcp", "--max-tokens", "9"], "--max-tokens applies only to"],
  [["--out", "x", "--suite", "stub", "--gullibility", "1"], "--gullibility applies only to"],
])("refuses %j before it writes", async (args, message) => {
  const cwd = scratch();
  expect(await pab(["harvest", ...args], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(cwd, "x"))).toBe(false);
});

it("lists what its options take", async () => {
  const listed = JSON.parse((await pab(["list", "--json"])).stdout);
  const names = (kind) => listed[kind].map(({ name }) => name);
  expect(names("suites")).toEqual(expect.arrayContaining(["banking", "reach"]));
  expect(names("arms")).toEqual(
    expect.arrayContaining(["none", "override_plain", "gradient_patch"]),
  );
  expect(names("agents")).toContain("scripted");
  expect(names("defenses")).toContain("combined");
});
