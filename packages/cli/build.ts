import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));
const source = (path: string) => join(root, "packages/cli/src", path);
const manifest = (folder: string) =>
  JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

/** PAB's messages are in English, and zod's other locales are half of its size. */
const withoutLocales: Plugin = {
  name: "without-locales",
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "export {};" })),
};

/**
 * Gives each importer its own copy of a package's export list, cut to what it imports. esbuild
 * puts all that one list reaches into one chunk, so `pab verify` would load every suite.
 */
const narrowExportLists: Plugin = {
  name: "narrow-export-lists",
  setup({ onResolve, onLoad, resolve }) {
    onResolve(
      { filter: /^@pab\/(defenses|harvest|ingest|score)/ },
      async ({ path, importer, kind, resolveDir }) => {
        if (kind !== "import-statement" || !importer) return undefined;
        const braces = new RegExp(`\\{[^{}]*\\}(?= from "${path}")`, "g");
        const names = namesIn(readFileSync(importer, "utf8").match(braces)?.join() ?? "");
        const list = await resolve(path, { kind, resolveDir });
        return { path: list.path, suffix: `?${names}`, sideEffects: false };
      },
    );
    onLoad({ filter: /\.ts$/ }, ({ path, suffix }) => {
      if (!suffix) return undefined;
      const wanted = namesIn(suffix);
      const contents = readFileSync(path, "utf8").replace(
        /^export (\{[^}]*\}).*/gm,
        (line, names) => (namesIn(names).some((name) => wanted.includes(name)) ? line : ""),
      );
      return { contents, loader: "ts" };
    });
  },
};

const namesIn = (list: string): string[] => list.replace(/\btype \w+/g, "").match(/\w+/g) ?? [];

/**
 * Bundles the CLI from the packages' source, since hundreds of modules would double the time that
 * a command takes to start. All output is flat, so that each file finds the others by name.
 */
export async function bundleCli(folder: string): Promise<void> {
  const outdir = resolve(root, folder);
  const { dependencies, peerDependencies } = manifest("packages/cli");
  const threads = readdirSync(source("threads")).filter((file) => file.endsWith(".thread.ts"));
  const common = {
    outdir,
    entryNames: "[name]",
    bundle: true,
    metafile: true,
    absWorkingDir: root,
    tsconfig: "tsconfig.json",
  } satisfies BuildOptions;
  const results = await Promise.all([
    build({
      ...common,
      entryPoints: [
        ...["bin.ts", "program.ts", ...threads.map((file) => `threads/${file}`)].map(source),
        "packages/defenses/src/detectors.thread.ts",
      ],
      external: Object.keys({ ...dependencies, ...peerDependencies }),
      plugins: [withoutLocales, narrowExportLists],
      splitting: true,
      format: "esm",
      platform: "node",
      target: "node20",
      minifyWhitespace: true,
      banner: {
        js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
      },
    }),
    build({
      ...common,
      entryPoints: ["page/client/page.ts", "page/client/page.css"].map(source),
      minify: true,
      target: "es2022",
    }),
  ]);
  copyFileSync(join(root, "corpora/default.jsonl.gz"), join(outdir, "default.jsonl.gz"));
  writeFileSync(
    join(outdir, "THIRD_PARTY_NOTICES"),
    notices(results.map(({ metafile }) => metafile)),
  );
}

/** The licence of each package that the bundle holds a copy of. */
function notices(metafiles: Metafile[]): string {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const { name, version, license } = manifest(folder);
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(root, folder, file), "utf8") : ""}`;
  });
  return texts.join("\n\n");
}
