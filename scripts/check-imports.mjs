// Checks which package may import which (docs/architecture.md), in manifests and in source.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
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
  for (const entry of readdirSync(join(folder, "src"), { recursive: true })) {
    if (!entry.endsWith(".ts") || entry.endsWith(".test.ts")) continue;
    const file = join(folder, "src", entry);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      const leaves =
        fileName.startsWith(".") &&
        relative(folder, join(dirname(file), fileName)).startsWith("..");
      if (leaves || forbidden(fileName)) yield `${file} imports ${fileName}`;
    }
  }
}

const found = readdirSync(process.argv[2] ?? "packages").flatMap((name) => [...violations(name)]);
for (const violation of found) console.error(violation);
process.exitCode = found.length ? 1 : 0;
