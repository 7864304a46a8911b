// Installs and builds the workspace on a machine that has only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const packages = readdirSync(join(root, "packages")).map((name) => `packages/${name}`);
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Runs a command line in the root. Its output is shown only if it fails. */
function quietly(what, command) {
  console.error(`${what}...`);
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    shell: true,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: {
      ...process.env,
      npm_config_global: "false",
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
    },
  });
  if (status === 0) return;
  console.error(stdout + stderr);
  process.exit(status ?? 1);
}

/** The `examples` workspace holds a 430 MB model runtime, so it is only kept up once it is there. */
export function install() {
  const filter = existsSync(join(root, "examples/node_modules")) ? "" : '--filter "!pab-examples"';
  const flags = `--frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false ${filter}`;
  whenChanged(["installed"], ["pnpm-lock.yaml", "pnpm-workspace.yaml", "package.json"], [], () =>
    quietly("Installing", `npx --yes ${packageManager} install ${flags}`),
  );
}

/** Builds the packages of these names, or all of them. */
export function build(...names) {
  install();
  const inputs = ["pnpm-lock.yaml", "tsconfig.base.json", "tsup.base.ts", "corpora", ...packages];
  const folders = names.length ? names.map((name) => `packages/${name}`) : packages;
  const stamps = folders.map((folder) => `built-${basename(folder)}`);
  const outputs = folders.map((folder) => `${folder}/dist/index.js`);
  const filters = folders.map((folder) => `--filter "@pab/${basename(folder)}"`).join(" ");
  whenChanged(stamps, inputs, outputs, () => quietly("Building", `npm run build -- ${filters}`));
}

/** Asking pnpm and turbo whether anything is stale takes longer than most commands do. */
function whenChanged(names, inputs, outputs, work) {
  const stamps = names.map((name) => join(root, "node_modules", `.pab-${name}`));
  const state = inputs.flatMap((path) => describe(join(root, path))).join("\n");
  const current = stamps.every(
    (stamp) => existsSync(stamp) && readFileSync(stamp, "utf8") === state,
  );
  if (current && outputs.every((path) => existsSync(join(root, path)))) return;
  work();
  for (const stamp of stamps) writeFileSync(stamp, state);
}

function describe(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path)
    .filter(
      (name) => !/^(dist|node_modules|test|LICENSE|\..*|.*\.test\.ts|.*\.md|.*\.tgz)$/.test(name),
    )
    .flatMap((name) => describe(join(path, name)));
}
