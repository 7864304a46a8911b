import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";

const read = (path: string) => readFileSync(path, "utf8");

/** The names, types included, of every entry that is not internal. */
function publicNames(folder: string): string[] {
  const entries = Object.entries(JSON.parse(read(`${folder}/package.json`)).exports)
    .filter(([subpath, { import: files }]) => files && !subpath.startsWith("./internal"))
    .map(([, { import: files }]) => `${folder}/src/${basename(files.default, ".js")}.ts`);
  return entries.flatMap((file) =>
    ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest).statements.flatMap((line) => {
      if (ts.isFunctionDeclaration(line)) return line.name.text;
      if (!line.exportClause?.elements) throw new Error(`${file} must name each export`);
      return line.exportClause.elements.map(({ name }) => name.text);
    }),
  );
}

/** `rate` and `rate(1, 2)` both show the name. */
const namesIn = (text: string) => [...text.matchAll(/`(\w+)[`(]/g)].map(([, name]) => name);

describe.each(readdirSync("packages"))("the README of @pab/%s", (name) => {
  const exported = publicNames(`packages/${name}`);
  const readme = read(`packages/${name}/README.md`).replace(/^```[\s\S]*?^```/gm, "");

  test("documents every public name", () => {
    expect(exported).not.toEqual([]);
    expect(exported.filter((one) => !namesIn(readme).includes(one))).toEqual([]);
  });

  test("lists no other", () => {
    const firstColumns = readme.match(/^\| `[^|]*/gm)?.join() ?? "";
    expect(namesIn(firstColumns).filter((one) => !exported.includes(one))).toEqual([]);
  });
});
