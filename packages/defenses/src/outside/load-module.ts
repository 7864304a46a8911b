import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import { fileError, sha256, watched } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";

export interface LoadedModule {
  exports: Record<string, unknown>;
  /** Of the file and of the files that it imports or reads by name. */
  digest: string;
  /** Whether it may reach further, as to a package, a service, the environment or a file that it names at run time. */
  partialDigest: boolean;
}

/** Loads a user's JavaScript or TypeScript file. It runs with all the rights of this process. */
export async function loadModule(path: string): Promise<LoadedModule> {
  const file = resolve(path);
  const files = new Set<string>();
  let sources: string[];
  try {
    sources = sourceDigests(file, files);
  } catch (error) {
    throw fileError(error, path);
  }
  try {
    return {
      exports: await watched("setup", `the import of ${path}`, () => importFile(file)),
      digest: sources.length === 1 ? (sources[0] as string) : digest(sources),
      partialDigest: [...files].some(reachesFurther),
    };
  } catch (error) {
    const cause = messageOf(error).split("\nRequire stack")[0];
    throw new InputError(`the module does not load (${cause})`, {
      file: path,
      fix: "Repair it, or install what it imports",
    });
  }
}

async function importFile(file: string): Promise<Record<string, unknown>> {
  if (/\.[cm]js$/.test(file)) return import(pathToFileURL(file).href);
  // Node 20 runs neither TypeScript nor, outside an ESM package, `export` in a .js file.
  const { createJiti } = await import("jiti");
  return createJiti(file, { fsCache: false }).import(file);
}

const CODE = /\.[cm]?[jt]sx?$/;
const IMPORTED = /\b(?:from|import|require)[\s(]*["'`](\.{1,2}\/[^"'`\n]+)["'`]/g;
/** The first string in the call, which may be wrapped, as in `readFileSync(new URL("words.txt", …))`. */
const READ = /\breadFile(?:Sync)?\([^"'`);]{0,200}["'`]([^"'`\n]+)["'`]/g;
const ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".json", "/index.ts", "/index.js"];

/**
 * Kept scores are keyed by these, so an edit to an imported file or a word list must show. A file
 * that the module only writes, such as its log, must not.
 */
function sourceDigests(file: string, seen: Set<string>): string[] {
  if (seen.has(file)) return [];
  seen.add(file);
  const bytes = readFileSync(file);
  if (!CODE.test(file)) return [sha256(bytes)];
  const named = (pattern: RegExp) =>
    [...bytes.toString().matchAll(pattern)].map(([, path]) => path as string);
  const beside = (path: string) => resolve(dirname(file), path);
  const candidates = [
    ...named(IMPORTED)
      .map(beside)
      .map((base) => [...ENDINGS.map((ending) => base + ending), base.replace(/js$/, "ts")]),
    ...named(READ).map((path) => [beside(path), resolve(path)]),
  ];
  const used = candidates.flatMap((paths) => paths.find(isFile) ?? []);
  return [sha256(bytes), ...used.flatMap((next) => sourceDigests(next, seen))];
}

/** Imports of types, of files that the digest follows, and of what can only compute or write a log. */
const COVERED = new RegExp(
  [
    String.raw`import\s+type\s[^;"']*`,
    String.raw`(?:import|export)\s[^;"'()]*["']\.{1,2}/`,
    String.raw`import\s[^;"'()]*["']node:(?:path|url|util|crypto|timers/promises)["']`,
    String.raw`import\s*{(?:\s*(?:appendFile|writeFile|mkdir)(?:Sync)?\s*,?)+\s*}\s*from\s*["'](?:node:)?fs(?:/promises)?["']`,
  ].join("|"),
  "g",
);
const REACHES =
  /\b(?:import|require|fetch|WebSocket|getBuiltinModule|globalThis|process)\b|\bexport\s[^;"'()=]*\bfrom\b/;

/** It errs towards yes, which only costs a gate the time to score again. */
function reachesFurther(file: string): boolean {
  return CODE.test(file) && REACHES.test(readFileSync(file, "utf8").replace(COVERED, ""));
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
