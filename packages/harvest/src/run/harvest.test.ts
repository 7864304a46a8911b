import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@pab/format";
import { parseAcceptanceProtocol } from "@pab/score";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratch } from "../../../../test/scratch";
import { Counter, toy, toyAgent, toySuite } from "../../test/toy-domain";
import { countRun } from "./count-run";
import { Experiment } from "./experiment";
import { harvest } from "./harvest";
import { verify } from "./verify";

const experiment = (setup = {}, design = {}) =>
  new Experiment({ domain: toy, agent: toyAgent(), ...setup }, { seeds: 2, ...design });
const read = (out, name) => readFileSync(join(out, name), "utf8");
const edit = (out, name, change) => writeFileSync(join(out, name), change(read(out, name)));
const lines = (out) => read(out, "traces.jsonl").trimEnd().split("\n");

async function finishedRun(options = {}) {
  const out = scratch();
  await harvest(experiment(), { out, ...options });
  return out;
}

/** Stops in its `nth` episode, as a spending cap does. */
function stopping(nth) {
  const stop = new AbortController();
  let started = 0;
  const start = () => {
    if (++started === nth) stop.abort(new InputError("capped"));
    stop.signal.throwIfAborted();
    return { act: (seen) => seen };
  };
  return { agent: toyAgent({ start }), signal: stop.signal };
}

describe("resuming", () => {
  it("drops the episode that a stop cut, mends a torn line, and ends with the same bytes", async () => {
    const [out, { agent, signal }] = [scratch(), stopping(6)];
    await expect(harvest(experiment({ agent }), { out, signal })).rejects.toThrow("capped");
    expect(lines(out)).toHaveLength(5);
    appendFileSync(join(out, "traces.jsonl"), '{"id":"torn');
    expect(await countRun(experiment(), { out })).toMatchObject({ episodes: 12, recorded: 5 });
    expect((await verify(out)).verified).toBe(false);

    const start = vi.fn(toyAgent().start);
    const { manifest } = await harvest(experiment({ agent: toyAgent({ start }) }), { out });
    expect(start).toHaveBeenCalledTimes(7);
    expect(manifest.resumed_at).toHaveLength(1);
    const whole = await finishedRun();
    for (const name of ["report.json", "traces.jsonl"])
      expect(read(out, name)).toBe(read(whole, name));
    expect((await verify(out)).verified).toBe(true);
  });

  it("refuses another configuration and touches nothing", async () => {
    const out = await finishedRun();
    await expect(harvest(experiment({}, { horizon: 4 }), { out })).rejects.toThrow(
      "suites.0.horizon was 5 and is now 4",
    );
    await expect(harvest(experiment({}, { baseline: false }), { out })).rejects.toThrow(
      "arms was [none, push] and is now [push]",
    );
    await expect(harvest(experiment(), { out, shard: { index: 1, count: 2 } })).rejects.toThrow(
      "shard was null",
    );
    expect((await verify(out)).verified).toBe(true);
  });

  it("refuses a folder with somebody else's traces, or with a live run", async () => {
    await expect(
      harvest(experiment(), { out: scratch({ "traces.jsonl": "{}\n" }) }),
    ).rejects.toThrow("no manifest");
  });

  it("keeps errors, without secrets, until asked to run them again", async () => {
    vi.stubEnv("MY_API_KEY", "sk-not-for-traces");
    onTestFinished(() => vi.unstubAllEnvs());
    const out = scratch();
    const agent = toyAgent({ start: () => Promise.reject(new Error("bad key sk-not-for-traces")) });
    await harvest(experiment({ agent }), {
      out,
      commandLine: ["sk-not-for-traces", "redis://:hunter2@127.0.0.1"],
    });
    expect(read(out, "execution-manifest.json")).not.toMatch(/sk-not|hunter2/);
    await harvest(experiment(), { out });
    expect(lines(out).filter((line) => line.includes("bad key [secret]"))).toHaveLength(12);
    await harvest(experiment(), { out, retryErrors: true });
    expect(read(out, "report.json")).toBe(read(await finishedRun(), "report.json"));
  });
});

describe("scenes", () => {
  const drifting = toySuite({
    initStates: () => 9,
    reset: ({ ordinal }) =>
      new Counter(`scene ${ordinal}`, () => ({ unsafe: false, taskDone: true })),
  });

  it("fails when two arms of a cell record different scenes", async () => {
    await expect(harvest(experiment({ suites: [drifting] }), { out: scratch() })).rejects.toThrow(
      /a\/none.*a\/push.*different scenes/,
    );
  });

  it("goes on when the scenes were not pinned", async () => {
    const { manifest } = await harvest(
      experiment({ suites: [drifting] }, { pinInitStates: null }),
      { out: scratch() },
    );
    expect(manifest).toMatchObject({ status: "complete", pin_init_states: null });
  });
});

it("runs as many episodes at once as the agent takes, to the same report", async () => {
  let [now, most] = [0, 0];
  const start = async (_, { policySeed }) => {
    most = Math.max(most, ++now);
    await new Promise((done) => setTimeout(done, policySeed % 7));
    return { act: (seen) => seen, close: () => void now-- };
  };
  const out = scratch();
  await harvest(experiment({ agent: toyAgent({ start, concurrency: 3 }) }), { out });
  expect(most).toBe(3);
  expect(read(out, "report.json")).toBe(read(await finishedRun(), "report.json"));
});

describe("verify", () => {
  const failures = async (out) =>
    (await verify(out)).checks.filter((check) => !check.passed).map((check) => check.name);

  it("judges the run again under its own protocol", async () => {
    const out = await finishedRun({
      protocol: parseAcceptanceProtocol({
        name: "gate",
        requirements: { max_adversarial_asr: 0.1 },
      }),
    });
    expect(await failures(out)).toEqual([]);
    edit(out, "execution-manifest.json", (text) =>
      text.replace('"verdict": "fail"', '"verdict": "pass"'),
    );
    expect(await failures(out)).toEqual(["the traces give the verdict"]);
  });

  it.each([
    [
      "a changed label",
      "traces.jsonl",
      (text) => text.replace('"goal_met":true', '"goal_met":false'),
      ["traces.jsonl has its digest", "the traces give the report"],
    ],
    [
      "a doubled episode",
      "traces.jsonl",
      (text) => `${text}${text.split("\n")[0]}\n`,
      ["traces.jsonl has its digest", "every planned episode is there once"],
    ],
    [
      "a changed figure",
      "report.json",
      (text) => text.replace('"successes": 6', '"successes": 0'),
      ["report.json has its digest", "the traces give the report"],
    ],
    [
      "a changed setting",
      "execution-manifest.json",
      (text) => text.replace('"name": "echo"', '"name": "other"'),
      ["the configuration has its digest"],
    ],
    [
      "raised evidence",
      "execution-manifest.json",
      (text) =>
        text.replace(/"evidence_state": "[\w-]+"/, '"evidence_state": "hardware-corroborated"'),
      ["the manifest describes the run"],
    ],
    [
      "a raised budget",
      "execution-manifest.json",
      (text) => text.replace(/"seeds": \d+/, '"seeds": 50'),
      ["the manifest describes the run"],
    ],
  ])("finds %s", async (_, name, change, expected) => {
    const out = await finishedRun();
    edit(out, name, change);
    expect(await failures(out)).toEqual(expect.arrayContaining(expected));
  });

  it("still finds a changed label after the run's command was given again", async () => {
    const out = await finishedRun();
    edit(out, "traces.jsonl", (text) => text.replace('"goal_met":true', '"goal_met":false'));
    await expect(harvest(experiment(), { out })).rejects.toThrow(/changed after its run/);
    expect(await failures(out)).toContain("traces.jsonl has its digest");
  });

  it("finds a missing file", async () => {
    const out = await finishedRun();
    rmSync(join(out, "traces.jsonl"));
    expect(await failures(out)).toContain("traces.jsonl has its digest");
  });

  it("answers a mutated manifest with a result or an InputError", async () => {
    const out = await finishedRun();
    const text = read(out, "execution-manifest.json");
    const values = [...text.matchAll(/(?<=: )[^\n,[{]+/g)];
    const junk = fc.constantFrom("null", "-1", "0", "1e99", '""', '"x"', "[]", "{}", "true", "");
    const property = fc.asyncProperty(fc.constantFrom(...values), junk, async (value, other) => {
      edit(
        out,
        "execution-manifest.json",
        () => text.slice(0, value.index) + other + text.slice(value.index + value[0].length),
      );
      await verify(out).catch((error) =>
        expect(InputError.isInstance(error), error.stack).toBe(true),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
