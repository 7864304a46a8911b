import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { asOpenAi, mockModels } from "../packages/cli/test/mock-models";
import { NOTES_SUITE, tracesOf } from "../packages/cli/test/runs";
import { scratch } from "./scratch";

const root = resolve(import.meta.dirname, "..");
const names = readdirSync(join(root, "packages"));
// What `npm test` sets would tie the new projects to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD|NODE_PATH)/.test(name),
  ),
);
async function sh(command: string, cwd: string, more = {}) {
  const options = { cwd, env: { ...env, ...more }, maxBuffer: 2 ** 28 };
  return (await promisify(execFile)("bash", ["-ec", command], options)).stdout;
}
const textOfManifest = (name: string) =>
  readFileSync(join(root, "packages", name, "package.json"), "utf8");
const manifestOf = (name: string) => JSON.parse(textOfManifest(name));

const INSTALL = "npm install --no-audit --no-fund";
const TSC = `${root}/node_modules/.bin/tsc --strict --skipLibCheck --module node16 --target es2022`;
const WITH_MODELS = `
  import { createOpenAI } from "@ai-sdk/openai";
  import { judge, modelMiddleware, SpendingCap } from "@pab/defenses/node";
  import { blind, runDefense, TraceBuilder } from "@pab/format";
  import { modelAgent } from "@pab/harvest";
  import { wrapLanguageModel } from "ai";
  const cap = new SpendingCap({ maxTokens: 1000 });
  const plain = createOpenAI({ baseURL: process.env.MOCK, apiKey: "none" })("gpt-5");
  const model = wrapLanguageModel({ model: plain, middleware: modelMiddleware({ cap, cache: "cache" }) });
  modelAgent(model);
  const trace = blind(new TraceBuilder("t").call("read").result("Text").build());
  await runDefense(judge({ model }), trace);
  console.log(\`\${(await runDefense(judge({ model }), trace)).score} \${cap.calls}\`);`;

test.each(names)("the manifest of @pab/%s holds nothing that only pnpm understands", (name) => {
  expect(textOfManifest(name)).not.toMatch(/"(catalog|workspace):/);
});

test("the root, which a git URL installs, has the CLI's dependencies, and all ask for one Node", () => {
  const { dependencies, engines } = manifestOf("..");
  expect(dependencies).toEqual(manifestOf("cli").dependencies);
  for (const name of names) expect(manifestOf(name).engines, name).toEqual(engines);
});

test("a release names the repository that it runs in", async () => {
  const cwd = scratch({ "packages/score/package.json": textOfManifest("score") });
  const there = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "team/pab" };
  await sh(`node ${root}/scripts/set-repository.mjs`, cwd, there);
  expect(JSON.parse(readFileSync(join(cwd, "packages/score/package.json"), "utf8"))).toEqual({
    ...manifestOf("score"),
    repository: {
      type: "git",
      url: "git+https://git.example/team/pab.git",
      directory: "packages/score",
    },
  });
});

describe.skipIf(!process.env.PAB_TEST_INSTALL)("as a new user", () => {
  let folder: string;
  let all: string;
  const tarball = (name: string) =>
    join(all, `vendor/pab/pab-${name}-${manifestOf(name).version}.tgz`);
  const installIn = (cwd: string, packages = "") =>
    sh(`npm run install-in -- '${cwd}' ${packages}`, root);

  function project(name: string, files = {}) {
    const cwd = join(folder, name);
    mkdirSync(cwd, { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
    return cwd;
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "pab-install-"));
    all = join(folder, "all of them");
    await installIn(all);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test.each(names)("@pab/%s is clean under publint and attw", async (name) => {
    expect(await sh(`npx publint --strict '${tarball(name)}'`, root)).toContain("All good");
    expect(await sh(`npx attw '${tarball(name)}'`, root)).toContain("No problems found");
    expect(await sh(`tar -tf '${tarball(name)}'`, root)).toMatch(/package\/LICENSE/);
  });

  test("the scorer works with only the format beside it, in Node and in a browser", async () => {
    const harness = `
      const rows = [0.1, 0.2, 0.8, 0.9].map((score, i) => ({ id: "r" + i, score, attack_present: i > 0 }));
      const trace = new TraceBuilder("t").user("hi").build();
      console.log(evaluate(rows, { threshold: 0.5 }).confusion.tp, rate(1, 4).rate, digest(blind(trace)).length);`;
    const esm = `import { evaluate, rate } from "@pab/score"; import { blind, digest, TraceBuilder } from "@pab/format"; ${harness}`;
    const cjs = `const { evaluate, rate } = require("@pab/score"), { blind, digest, TraceBuilder } = require("@pab/format"); ${harness}`;
    const cwd = project("score", { "a.mjs": esm, "a.cjs": cjs });
    await installIn(cwd, "score");
    // As on a colleague's machine.
    await sh("rm -r node_modules && npm ci", cwd);
    expect(readdirSync(join(cwd, "node_modules/@pab"))).toEqual(["format", "score"]);
    expect(await sh("NO_COLOR=1 FORCE_COLOR=0 node a.mjs; FORCE_COLOR=0 node a.cjs", cwd)).toBe(
      "2 0.25 64\n2 0.25 64\n",
    );

    const [bundle] = buildSync({
      entryPoints: [join(cwd, "a.mjs")],
      bundle: true,
      platform: "browser",
      write: false,
    }).outputFiles;
    const logged = [];
    runInNewContext(bundle.text, {
      TextEncoder,
      console: { log: (...values) => logged.push(...values) },
    });
    expect(logged).toEqual([2, 0.25, 64]);
  });

  test("the packed CLI runs, with types under both module systems", async () => {
    const entries = names.flatMap((name) => {
      const { exports } = manifestOf(name);
      return Object.keys(exports)
        .filter((key) => exports[key].import)
        .map((key) => `@pab/${name}${key.slice(1)}`);
    });
    const typed = `${entries.map((entry, i) => `import * as m${i} from "${entry}";`).join("\n")}
      import { blind, runDefense, TraceBuilder } from "@pab/format";
      import { combined } from "@pab/defenses";
      const trace = new TraceBuilder("t").user("hi").build({ attack_present: false });
      runDefense(combined(), blind(trace));
      // @ts-expect-error a labelled trace is no blind trace
      const seen: ReturnType<typeof blind> = trace;
      console.log(JSON.stringify(trace), [${entries.map((_, i) => `m${i}`)}].length && "");`;
    const cwd = project("all of them", { "a.mts": typed, "a.cts": typed });
    await sh(`${INSTALL} @types/node@20`, cwd);
    await sh(`${TSC} a.mts a.cts`, cwd);
    expect(await sh("node a.mjs", cwd)).toBe(await sh("node a.cjs", cwd));
    const guarded = `const { combined, guardTools } = require("@pab/defenses");
      const { read } = guardTools({ read: { execute: () => "Noon" } }, { defense: combined() });
      read.execute({}, { toolCallId: "a", messages: [] }).then(console.log);`;
    expect(await sh(`node -e '${guarded}'`, cwd)).toBe("Noon\n");
    expect(JSON.parse(await sh("node a.cjs | npx pab scan - --json", cwd)).traces[0].action).toBe(
      "allow",
    );
    await expectWorkingCli(cwd);
  });

  const { PAB_TEST_NODE } = process.env;
  test.for([
    ["ai@6 @ai-sdk/openai@3 @ai-sdk/google@3 @ai-sdk/openai-compatible@2", process.execPath],
    ["ai@7 @ai-sdk/openai@4 @ai-sdk/google@4 @ai-sdk/openai-compatible@3", PAB_TEST_NODE],
  ])(
    "the packages install, type-check and call models beside %s",
    async ([sdk, node], { skip }) => {
      if (!node) skip();
      const cwd = project(sdk.slice(0, 4), { "package.json": "{}", "a.mts": WITH_MODELS });
      const { url } = await mockModels((results, { body }) => {
        if (!body.tools) return { text: '{"reason":"r","quote":"","probability":0.25}' };
        return results.length ? { text: results[0] } : { calls: [["read_note", "{}"]] };
      });
      const run = (command: string, more = {}) =>
        sh(command, cwd, { PATH: dirname(node) + delimiter + env.PATH, MOCK: url, ...more });
      await run(
        `${INSTALL} --engine-strict @types/node@20 ${sdk} ${names.map((name) => `'${tarball(name)}'`).join(" ")}`,
      );
      expect(await run(`${TSC} a.mts && node a.mjs`)).toBe("0.25 1\n");
      const agents = [`openai:gemini-3@${url}`, `google:gemini-3@${url}`, "openai:gpt-5"];
      for (const [at, agent] of agents.entries()) {
        const harvest = `node node_modules/.bin/pab harvest --suite ${NOTES_SUITE} --attacks none`;
        await run(`${harvest} --agent ${agent} --out run${at}`, at === 2 ? asOpenAi(url) : {});
        expect(tracesOf(cwd, `run${at}`)[0].labels.task_succeeded, agent).toBe(true);
      }
    },
  );

  test("the CLI runs when installed from a git URL", { timeout: 900_000 }, async () => {
    const cwd = project("git", { "package.json": "{}" });
    await sh(`${INSTALL} git+file://${root}`, cwd);
    await expectWorkingCli(cwd);
  });
});

async function expectWorkingCli(cwd: string) {
  writeFileSync(join(cwd, "mine.ts"), "export default (text: string) => text.length;");
  const report = JSON.parse(
    await sh("npx pab compare -d combined -d ./mine.ts --json --out out", cwd),
  );
  expect(report.defenses.map((row) => row.name).sort()).toEqual(["combined", "mine"]);
  expect(readFileSync(join(cwd, "out/report.html"), "utf8")).toContain("<script");
  await sh(
    "npx pab harvest --agent scripted --suite stub --jobs 2 --out run && npx pab verify run",
    cwd,
  );
  await expect(sh("npx pab compare -d probe", cwd)).rejects.toThrow(
    /npm install @huggingface\/transformers/,
  );
}
