// Goes through each page's fenced blocks in order, in one folder. It writes a block marked `file=NAME`,
// and runs one marked `run`, which must exit with 0 or with the status in `run exit=N`. The lines of a
// following block marked `output` must appear in what that printed.
import { execFile } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { BIN } from "../packages/cli/test/pab";
import { scratch } from "./scratch";

const root = resolve(import.meta.dirname, "..");
const inside = (folder: string) =>
  readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const pages = [
  "README.md",
  "SECURITY.md",
  "corpora/README.md",
  ...inside("docs"),
  ...inside("packages").map((folder) => `${folder}/README.md`),
]
  .filter((page) => page.endsWith(".md"))
  .map((page) => ({ page, text: readFileSync(join(root, page), "utf8") }));

/** An empty project with PAB installed, and the examples at hand. */
function project(): string {
  const folder = scratch({ "bin/pab": `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n` });
  chmodSync(join(folder, "bin/pab"), 0o755);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(root, "packages"), join(folder, "node_modules/@pab"));
  for (const name of ["ai", "zod"])
    symlinkSync(join(root, "packages/cli/node_modules", name), join(folder, "node_modules", name));
  mkdirSync(join(folder, "work"));
  symlinkSync(join(root, "examples"), join(folder, "work/examples"));
  return folder;
}

/** Matches the lines that a page shows, in order, however they are wrapped. `…` is any text. */
function excerpt(shown: string): RegExp {
  const parts = shown.trim().split(/[\n…]/);
  const escaped = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(escaped.join(".*?").replace(/ +/g, "\\s+"), "s");
}

describe("examples", () => {
  for (const { page, text } of pages) {
    const blocks = [...text.matchAll(/^```(\w+) (.+)\n([\s\S]*?)^```$/gm)];
    if (blocks.length === 0) continue;
    test(`those of ${page} run, and print what it shows`, async () => {
      const folder = project();
      const cwd = join(folder, "work");
      const env = { ...process.env, PATH: join(folder, "bin") + delimiter + process.env.PATH };
      let printed = "";
      for (const [, language, mark, code] of blocks) {
        expect(mark).toMatch(/^(run( exit=\d+)?|file=\S+|output)$/);
        const [, value] = mark.split("=");
        if (mark === "output") expect(printed).toMatch(excerpt(code));
        else if (mark.startsWith("file")) {
          mkdirSync(dirname(join(cwd, value)), { recursive: true });
          writeFileSync(join(cwd, value), code);
        } else {
          const shell = language === "sh";
          if (!shell)
            writeFileSync(join(cwd, "example.mjs"), transformSync(code, { loader: "ts" }).code);
          const result = await promisify(execFile)(
            shell ? "bash" : process.execPath,
            shell ? ["-e", "-c", code] : ["example.mjs"],
            { cwd, env, maxBuffer: 2 ** 28 },
          ).catch((failure) => failure);
          const status = result instanceof Error ? result.code : 0;
          expect(status, `${code}\n${result.stderr}`).toBe(Number(value ?? 0));
          printed = result.stdout;
        }
      }
    });
  }
});

const anchorsOf = (file: string) =>
  [...readFileSync(file, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("the links of $page lead somewhere", ({ page, text }) => {
  const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(root, dirname(page), path) : join(root, page);
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the pages that messages and comments name exist", () => {
  const folders = [...inside("packages").map((name) => `${name}/src`), "scripts"];
  const named = folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)),
    )
    // The sandbox's suites and the tests name the files of made-up projects.
    .filter((file) => /\.(ts|mjs)$/.test(file) && !/suites|\.test\./.test(file))
    .flatMap((file) => readFileSync(file, "utf8").match(/docs\/[a-z-]+\.md/g) ?? []);
  expect(named).toContain("docs/gating.md");
  expect(named.filter((page) => !existsSync(join(root, page)))).toEqual([]);
});
