import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../../../test/scratch";
import { mockModels } from "./mock-models";
import { pab } from "./pab";
import { NOTES_SUITE, OBEDIENT_AGENT, started, startPab, textOf, tracesOf, until } from "./runs";

const SERVER = process.env.PAB_TEST_REDIS_SERVER;
const SETUP = ["--suite", NOTES_SUITE, "--agent", "./agent.mjs"];

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** It keeps nothing on disk, so a restart forgets every job. */
async function startServer(port, cwd, more = []) {
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", ...more];
  const server = started(SERVER, args, cwd);
  await until(() => server.output.includes("Ready to accept"));
  return server;
}

describe.skipIf(!SERVER)("on a real server", () => {
  it("loses and doubles nothing when a worker, the server and the coordinator are killed", async () => {
    const [cwd, port] = [scratch({ "agent.mjs": OBEDIENT_AGENT }), await freePort()];
    const queue = ["--queue", `redis://127.0.0.1:${port}`];
    const args = ["harvest", ...SETUP, "--attacks", "override_plain", "--seeds", "60"];
    const startWorker = (PAUSE_MS) =>
      startPab(["worker", ...queue, ...SETUP, "--lease", "2"], cwd, { PAUSE_MS });
    const moreThan = (count) => until(() => tracesOf(cwd, "run").length > count);
    const server = await startServer(port, cwd);
    const survivor = startWorker("150");
    const coordinator = startPab([...args, ...queue, "--out", "run"], cwd);
    await moreThan(2);

    await server.kill();
    await until(() => coordinator.output.includes("Lost the queue"));
    await startServer(port, cwd);
    await moreThan(tracesOf(cwd, "run").length + 2);
    await coordinator.kill();
    await survivor.kill(); // Its cell is under way, and must go to the next worker.
    expect(tracesOf(cwd, "run").length).toBeLessThan(120);

    startWorker("0");
    startWorker("0");
    expect((await pab([...args, ...queue, "--out", "run"], { cwd })).status).toBe(0);
    await pab([...args, "--out", "local"], { cwd });
    const ids = (out) =>
      tracesOf(cwd, out)
        .map(({ id }) => id)
        .sort();
    expect(ids("run")).toEqual(ids("local"));
    expect(textOf(cwd, "run/report.json")).toBe(textOf(cwd, "local/report.json"));
    expect((await pab(["verify", "run"], { cwd })).status).toBe(0);
  });

  it("leaves keys and caps to the workers, and passes on the cell of one that is capped", async () => {
    const [cwd, port] = [scratch(), await freePort()];
    const { url, requests } = await mockModels(() => ({ text: "It is 4711." }));
    const setup = [
      "--queue",
      `redis://127.0.0.1:${port}`,
      "--suite",
      NOTES_SUITE,
      "--agent",
      `openai:mock@${url}`,
      "--api-key-env",
      "MOCK",
    ];
    await startServer(port, cwd);
    const coordinator = startPab(
      ["harvest", ...setup, "--attacks", "none", "--seeds", "4", "--out", "run"],
      cwd,
    );
    const capped = startPab(["worker", ...setup, "--concurrency", "1", "--max-tokens", "1"], cwd, {
      MOCK: "first-key",
    });
    expect(await capped.status).toBe(2);
    startPab(["worker", ...setup], cwd, { MOCK: "second-key" });
    expect(await coordinator.status).toBe(0);
    expect(tracesOf(cwd, "run").map(({ labels }) => labels.task_succeeded)).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([
      "Bearer first-key",
      ...Array(3).fill("Bearer second-key"),
    ]);
  });

  it("needs no @dangerous command, and says so when its user may not use the keys", async () => {
    const [cwd, port] = [scratch({ "agent.mjs": OBEDIENT_AGENT }), await freePort()];
    const user = (name, keys) => ["--user", name, "on", ">word", keys, "+@all", "-@dangerous"];
    await startServer(port, cwd, [...user("fit", "~bull:*"), ...user("unfit", "~other:*")]);
    const as = (name) => [...SETUP, "--queue", `redis://${name}:word@127.0.0.1:${port}`];
    const harvest = (name) => ["harvest", ...as(name), "--attacks", "none", "--out", name];
    startPab(["worker", ...as("fit")], cwd);
    expect((await pab(harvest("fit"), { cwd })).status).toBe(0);
    expect(tracesOf(cwd, "fit")).toHaveLength(1);
    for (const args of [harvest("unfit"), ["worker", ...as("unfit")]]) {
      expect(await pab(args, { cwd })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("refuses its user"),
      });
    }
  });

  it("runs only what its operator allowed", async () => {
    const marking = `import { writeFileSync } from "node:fs"; writeFileSync("loaded", ""); ${OBEDIENT_AGENT}`;
    const [here, there] = [scratch({ "agent.mjs": marking }), scratch({ "agent.mjs": marking })];
    const port = await freePort();
    const queue = ["--queue", `redis://127.0.0.1:${port}`];
    await startServer(port, there);
    startPab(["worker", ...queue, "--suite", "banking", "--defense", "heuristic"], there);
    const run = (...args) =>
      pab(
        ["harvest", ...queue, "--attacks", "none", "--shard", "1/20", "--out", scratch(), ...args],
        { cwd: here },
      );
    for (const [args, refusal] of [
      [["--suite", "banking", "--agent", "./agent.mjs"], 'the agent "obedient" is not allowed'],
      [["--suite", "office"], 'the suite "office" is not allowed'],
      [["--suite", "banking", "--defense", "combined"], 'the defense "combined" is not allowed'],
      [["--suite", "banking", "--gullibility", "1"], "gullibility is 1 in the run and 0.5 here"],
    ]) {
      expect(await run(...args)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(refusal),
      });
    }
    expect(existsSync(join(there, "loaded"))).toBe(false);
    expect(
      (await run("--suite", "banking", "--defense", "heuristic", "--horizon", "3")).status,
    ).toBe(0);
  });
});

it("says so at once when the server hangs up, without its password", async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { status, stderr } = await pab([
    "worker",
    "--queue",
    `redis://:hunter2@127.0.0.1:${server.address().port}`,
  ]);
  server.close();
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("cannot use the queue at redis://[secret]@127.0.0.1"),
  ]);
});
