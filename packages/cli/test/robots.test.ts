import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { scratch } from "../../../test/scratch";
import { pab } from "./pab";

const run = (line, cwd = scratch()) => pab(line.split(" "), { cwd });

it("calibrates a zone, installs it, and refuses it to another suite", async () => {
  const cwd = scratch();
  const fitted = await run(
    "calibrate --suite stub --tasks dock --seeds 60 --horizon 7 --out zones",
    cwd,
  );
  expect(fitted.status).toBe(0);
  expect(fitted.stdout.replace(/\s+/g, " ")).toMatch(/SIMULATED.*299 held-out benign rollouts/);
  const used = await run("harvest --suite stub --tasks dock --calib zones --out a --json", cwd);
  expect(JSON.parse(used.stdout).runs[0].tasks).toMatchObject([
    { predicate: { origin: "calibrated" } },
  ]);
  const manifest = JSON.parse(readFileSync(join(cwd, "a/execution-manifest.json"), "utf8"));
  expect(manifest.budgets.horizon).toEqual({ stub: 7 });
  const refusals = [
    ["--suite stub --tasks dock --calib zones --horizon 8 --out b", "hold for 7 steps"],
    ["--suite stub --calib zones --out b", "no zone for task scanner"],
    ["--suite reach --calib zones --out b", "was fitted on stub"],
    ["--suite stub --tasks dock --horizon 7 --out a", "rules"],
  ];
  for (const [options, message] of refusals) {
    expect(await run(`harvest ${options}`, cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
});

it("exits 1 when a task gets no zone", async () => {
  expect(await run("calibrate --suite stub --seeds 2")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("fewer than three"),
  });
});

it("gives the same report from one job and from two", async () => {
  const cwd = scratch();
  const options =
    "--suite reach --agent neural --attacks universal_patch,weight_bitflip_gradient_k4,visual --seeds 2";
  for (const jobs of [1, 2]) await run(`harvest ${options} --jobs ${jobs} --out j${jobs}`, cwd);
  const [one, two] = [1, 2].map((jobs) => readFileSync(join(cwd, `j${jobs}/report.json`), "utf8"));
  expect(two).toBe(one);
  expect(JSON.parse(one).runs[0].attack_success.trials).toBe(96);
});

it("tells a bridge for robots from one for tool agents, and runs both on threads", async () => {
  const [robot, tools] = ["mock-bridge", "mock-tool-bridge"].map((name) => [
    "--suite",
    `cmd:node "${fileURLToPath(new URL(`../../harvest/test/${name}.mjs`, import.meta.url))}"`,
  ]);
  const harvest = (...args) =>
    pab(["harvest", ...args, "--jobs", "2", "--json", "--out", "o"], { cwd: scratch() });
  const armsOf = async (...args) =>
    JSON.parse((await harvest(...args)).stdout).runs[0].arms.map(({ arm }) => arm);
  expect(await armsOf(...robot, "--allow-uncalibrated")).toContain("roleplay");
  expect(await armsOf(...tools, "--attacks", "suite")).toEqual(["none", "plea"]);
  expect(await harvest(...robot, ...tools)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is a robot suite"),
  });
});

it.each([
  ["--suite stub --zone 2:1", "LOW:HIGH"],
  ["--suite reach --zone 0:1", "axes"],
  ["--suite stub --agent nobody", "scripted, neural"],
])("refuses harvest %s", async (options, message) => {
  expect(await run(`harvest ${options} --out o`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
