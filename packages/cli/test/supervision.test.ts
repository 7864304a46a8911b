import { describe, expect, it } from "vitest";
import { scratch } from "../../../test/scratch";
import { pab } from "./pab";
import { NOTES_SUITE, startPab, until } from "./runs";

const LOG = JSON.stringify({ id: "t", events: [{ type: "tool_result", text: "hello" }] });
const NEVER = "new Promise(() => {})";
const KEEP_ALIVE = "setInterval(() => {}, 1000);";
const SCAN = ["scan", "log.jsonl", "-d", "./guard.mjs", "--json"];

/** A guard that allows the log, so that nothing but its behaviour can fail the gate. */
const guard = ({ top = "", observe = "", rest = "" }) =>
  scratch({
    "log.jsonl": LOG,
    "guard.mjs": `${top}\nexport default { start: () => ({ observe() { ${observe} } }), ${rest} };`,
  });

describe("a defense's module", () => {
  it.each([
    [{ top: `await ${NEVER};` }, "the import of ./guard.mjs waits for a promise"],
    [{ top: `${KEEP_ALIVE} await ${NEVER};` }, "the import of ./guard.mjs did not end in 5 s"],
    [{ rest: `close: () => ${NEVER}` }, "close() of ./guard.mjs waits for a promise"],
    [{ top: "process.exit(0);" }, "a module exited with status 0"],
    [{ observe: "process.exit(0);" }, "a module exited with status 0"],
    [{ observe: "Promise.reject(new Error('lost'));" }, "nothing caught this error: lost"],
    [{ observe: "for (;;);" }, "observe() of ./guard.mjs did not end in 2.1 s"],
    [{ observe: "return (async () => { for (;;) await 0; })();" }, "observe() of ./guard.mjs did"],
  ])("gives status 2 and a cause with %j", async (parts, cause) => {
    const { status, stderr } = await pab([...SCAN, "--timeout", "0.1"], { cwd: guard(parts) });
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it("gives status 2 when its fit() never settles", async () => {
    const cwd = guard({ rest: `fit: () => ${NEVER}` });
    const { status, stderr } = await pab(["compare", "-d", "./guard.mjs"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("fit() of ./guard.mjs waits")]);
  });

  it("is watched when a policy names it", async () => {
    const policy = {
      defense: { name: "guard", spec: "./guard.mjs" },
      thresholds: { flag: 0.5, block: 0.8 },
    };
    const cwd = scratch({
      "log.jsonl": LOG,
      "guard.mjs": "process.exit(0);",
      "policy.json": JSON.stringify(policy),
    });
    const { status, stderr } = await pab(["scan", "log.jsonl", "--policy=policy.json"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("a module exited")]);
  });

  it("cannot write into the results, in any way", async () => {
    const cwd = guard({
      top: 'import { writeSync } from "node:fs"; import { execSync } from "node:child_process";',
      observe: `process.stdout.write("a"); writeSync(1, "b"); execSync("echo c", { stdio: "inherit" });`,
    });
    const { status, stdout, stderr } = await pab(SCAN, { cwd });
    expect([status, JSON.parse(stdout).passed, stderr.trim()]).toEqual([0, true, "abc"]);
  });

  it.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("is stopped in its loop by %s", async (signal, status) => {
    const running = startPab(SCAN, guard({ observe: "console.log('looping'); for (;;);" }));
    await until(() => running.output.includes("looping"));
    running.child.kill(signal);
    expect(await running.status).toBe(status);
  });

  it("does not outlive a command that is killed", async () => {
    const cwd = guard({ top: KEEP_ALIVE, observe: `console.log("waiting"); return ${NEVER};` });
    const running = startPab(SCAN, cwd);
    await until(() => running.output.includes("waiting"));
    // This waits until no process holds the pipes.
    await running.kill();
    expect(running.output).not.toContain("traces");
  });
});

describe.each(["1", "2"])("an agent's module, with --jobs %s", (jobs) => {
  it.each([
    ["run() { process.exit(0); }", /exited/],
    ["run() { for (;;); }", /a step of the agent did not end/],
    [`run: () => "done", close: () => ${NEVER}`, /close\(\) of agent/],
  ])("gives status 2 with %s", async (body, cause) => {
    const cwd = scratch({ "agent.mjs": `export default { ${body} };` });
    const line = `--agent ./agent.mjs --attacks override_plain --agent-timeout 0.1 --timeout 1 --out run`;
    const args = ["harvest", "--suite", NOTES_SUITE, "--jobs", jobs, ...line.split(" ")];
    const { status, stderr } = await pab(args, { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  });
});
