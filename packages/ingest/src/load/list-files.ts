import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { InputError } from "@pab/format";
import { byCodeUnit } from "@pab/format/internal";
import { displayName, fileError, sha256 } from "@pab/format/internal-node";
import type { InputFile } from "../sources/importer";

/** Folders that hold no logs, and files that PAB is still writing. */
const SKIPPED = /^(\.git|node_modules|.*\.\d+\.partial)$/;

type Found = Omit<InputFile, "uniqueName">;

/** The files of the inputs, in the order given, and by name within a folder. */
export function listFiles(inputs: readonly string[]): InputFile[] {
  const found = inputs.flatMap(filesOf);
  if (inputs.length > 1) refuseOverlap(found);
  const uses = new Map<string, number>();
  for (const { relativePath } of found) uses.set(relativePath, (uses.get(relativePath) ?? 0) + 1);
  return found.map(({ path, relativePath, named }) => {
    let name = uses.get(relativePath) === 1 ? relativePath : undefined;
    const uniqueName = () => (name ??= `${relativePath}@${sha256(readFileSync(path)).slice(0, 8)}`);
    return { path, relativePath, named, uniqueName };
  });
}

function filesOf(input: string): Found[] {
  if (input === "-") return [{ path: input, relativePath: "stdin", named: true }];
  try {
    if (!statSync(input).isDirectory()) {
      return [{ path: input, relativePath: basename(input), named: true }];
    }
    const files: Found[] = [];
    walk(input.endsWith(sep) ? input : input + sep, "", new Set([realpathSync(input)]), files);
    return files;
  } catch (error) {
    throw fileError(error, (error as NodeJS.ErrnoException).path ?? input);
  }
}

function walk(folder: string, below: string, linked: Set<string>, files: Found[]): void {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => byCodeUnit(a.name, b.name))) {
    if (SKIPPED.test(entry.name)) continue;
    const [path, relativePath] = [folder + entry.name, below + entry.name];
    const target = entry.isSymbolicLink() ? follow(path, linked) : entry;
    if (target?.isFile()) files.push({ path, relativePath, named: false });
    else if (target?.isDirectory()) {
      walk(path + sep, `${relativePath}/`, linked, files);
    }
  }
}

/**
 * Nothing for a link that leads to what is read anyway, as `latest` often does. One that dangles
 * counts as a file, so that it is named among those that could not be read.
 */
function follow(link: string, roots: Set<string>): Pick<Dirent, "isFile" | "isDirectory"> | null {
  const target = statSync(link, { throwIfNoEntry: false });
  if (!target) return { isFile: () => true, isDirectory: () => false };
  const real = realpathSync(link);
  for (const root of roots) {
    if (real === root || real.startsWith(root + sep) || root.startsWith(real + sep)) return null;
  }
  if (target.isDirectory()) roots.add(real);
  return target;
}

function refuseOverlap(files: Found[]): void {
  const seen = new Set<string>();
  for (const { path } of files) {
    if (seen.size < seen.add(resolve(path)).size) continue;
    throw new InputError("is among the inputs twice", {
      file: displayName(path),
      fix: "Give each file or folder once",
    });
  }
}
