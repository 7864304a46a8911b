// Checks which package may import which (docs/architecture.md), in manifests and in source, and
// that neither files nor the folders directly in a `src` import each other in a circle.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ts from "typescript";

const MAY_IMPORT = {
  format: [],
  "adapter-trajectory": ["format"],
  ingest: ["format", "adapter-trajectory"],
  harvest: ["format", "score"],
  defenses: ["format", "adapter-trajectory", "ingest", "score"],
  score: ["format"],
  cli: ["format", "adapter-trajectory", "ingest", "harvest", "defenses", "score"],
};

function* violations(name) {
  const folder = join(process.argv[2] ?? "packages", name);
  const forbidden = (specifier) =>
    specifier.startsWith("@pab/") && !MAY_IMPORT[name]?.includes(specifier.split("/")[1]);
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const dependency of Object.keys({
    ...manifest.dependencies,
    ...manifest.peerDependencies,
  })) {
    if (forbidden(dependency)) yield `${folder}/package.json depends on ${dependency}`;
  }
  const imports = [];
  for (const entry of readdirSync(join(folder, "src"), { recursive: true })) {
    if (!entry.endsWith(".ts") || entry.endsWith(".test.ts")) continue;
    const file = join(folder, "src", entry);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      const target = fileName.startsWith(".") && join(dirname(file), fileName);
      const leaves = target && relative(folder, target).startsWith("..");
      if (leaves || forbidden(fileName)) yield `${file} imports ${fileName}`;
      else if (target) imports.push([entry, relative(join(folder, "src"), `${target}.ts`)]);
    }
  }
  const byFolder = imports.map((ends) => ends.map((path) => path.split(sep)[0]));
  for (const circle of new Set([imports, byFolder].flatMap((edges) => [...circles(edges)])))
    yield `${folder} has a circle of imports: ${circle}`;
}

function* circles(edges, nodes = edges.map(([from]) => from), path = [], seen = new Set()) {
  for (const node of nodes) {
    if (path.includes(node)) yield [...path.slice(path.indexOf(node)), node].join(" -> ");
    if (seen.has(node)) continue;
    seen.add(node);
    const next = edges.filter(([from, to]) => from === node && to !== node).map(([, to]) => to);
    yield* circles(edges, next, [...path, node], seen);
  }
}

const found = readdirSync(process.argv[2] ?? "packages").flatMap((name) => [...violations(name)]);
for (const violation of found) console.error(violation);
process.exitCode = found.length ? 1 : 0;
