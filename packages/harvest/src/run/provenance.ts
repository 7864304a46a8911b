import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism, cpus, release, totalmem } from "node:os";
import { sha256 } from "@pab/format/internal-node";
import { withoutPasswords, withoutSecrets } from "../protocol/secrets";

const LOCK_FILES = ["pnpm-lock.yaml", "package-lock.json", "yarn.lock", "bun.lock"];

/** No other variable is recorded. */
const ALLOWED_ENVIRONMENT = [
  "CI",
  "CUDA_VISIBLE_DEVICES",
  "GITHUB_REPOSITORY",
  "GITHUB_RUN_ID",
  "GITHUB_SHA",
  "LANG",
  "MUJOCO_GL",
  "NODE_ENV",
  "OMP_NUM_THREADS",
  "SLURM_ARRAY_TASK_ID",
  "SLURM_JOB_ID",
  "TZ",
];

/** Where a run was started: the machine, and the project in the working folder. Null is unknown. */
export function provenance(commandLine: readonly string[] | undefined) {
  const lockFile = LOCK_FILES.find((file) => existsSync(file));
  const present = ALLOWED_ENVIRONMENT.filter((name) => process.env[name] !== undefined);
  return {
    command_line: commandLine?.map((word) => withoutSecrets(withoutPasswords(word))) ?? null,
    machine: {
      platform: process.platform,
      release: release(),
      arch: process.arch,
      cpu: cpus()[0]?.model ?? null,
      cores: availableParallelism(),
      memory_bytes: totalmem(),
      node: process.versions.node,
    },
    repository: repositoryOf(git("config", "--get", "remote.origin.url") ?? ""),
    commit: git("rev-parse", "HEAD"),
    lock_digest: lockFile ? sha256(readFileSync(lockFile)) : null,
    environment: Object.fromEntries(present.map((name) => [name, process.env[name] as string])),
  };
}

/** `scheme://user@host:port/path` or `user@host:path`. A password may hold a slash or an at sign. */
const REMOTE =
  /^(?:[a-z+]+:\/\/(?:[^?#]*@)?([\w.-]+)(?::\d+)?\/|(?:[\w.-]+@)?([\w.-]{2,}):)\/?([\w~][\w./~%+-]*?)(?:\.git)?\/?(?:[?#][^@]*)?$/i;

/**
 * A remote's host and path, such as `github.com/owner/name`. A URL may hold a credential, so only
 * these two are copied, and a local path or a form that is not known gives null.
 */
export function repositoryOf(remote: string): string | null {
  const [, host, sshHost, path] = REMOTE.exec(remote) ?? [];
  return path ? withoutSecrets(`${host ?? sshHost}/${path}`) : null;
}

function git(...args: string[]): string | null {
  try {
    return execFileSync("git", args, { encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return null;
  }
}
