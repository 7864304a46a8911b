import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = resolve(import.meta.dirname, "..");

/** Imports packages from source, with their internal names, so that a script needs no earlier build. */
export function importSource(...packages) {
  const lines = packages.map(
    (name) => `
    import * as ${name}Public from "@pab/${name}";
    import * as ${name}Internal from "@pab/${name}/internal";
    export const ${name} = { ...${name}Public, ...${name}Internal };`,
  );
  return importBundled(packages.join("-"), lines.join("\n"));
}

/** Imports a module whose text is `contents`, with paths from the repository's root. */
export async function importBundled(name, contents) {
  const outfile = `${root}/.cache/source/${name}.mjs`;
  await build({
    stdin: { contents, resolveDir: root },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    tsconfig: `${root}/tsconfig.json`,
    external: ["ai", "@huggingface/transformers"],
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
    logLevel: "warning",
  });
  return import(pathToFileURL(outfile));
}
