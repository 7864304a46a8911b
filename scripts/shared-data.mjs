// The public data that some tests and benchmarks read. It is no part of the repository.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = process.env.PAB_SHARED ?? fileURLToPath(new URL("../../shared", import.meta.url));

export const hasShared = existsSync(join(root, "data"));

export const shared = (...parts) => join(root, ...parts);

/** The folder into which a `.tar.xz` or `.xz` of the shared data is unpacked, once for all runs. */
export function unpacked(archive) {
  const cache = join(tmpdir(), "pab-shared-data");
  const folder = join(cache, archive.replaceAll("/", "-"));
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const partial = mkdtempSync(`${folder}-`);
  if (archive.endsWith(".tar.xz")) execFileSync("tar", ["-xf", shared(archive), "-C", partial]);
  else
    execFileSync("sh", [
      "-c",
      'xz -dc "$0" > "$1"',
      shared(archive),
      join(partial, basename(archive, ".xz")),
    ]);
  try {
    renameSync(partial, folder);
  } catch (error) {
    // Another test got there first.
    if (!existsSync(folder)) throw error;
    rmSync(partial, { recursive: true });
  }
  return folder;
}
