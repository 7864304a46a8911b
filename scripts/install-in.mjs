// `npm run install-in -- PROJECT [PACKAGE…]`: installs packages of this clone, or all, in a project.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, root } from "./workspace.mjs";

const VENDOR = "vendor/pab";
const all = readdirSync(join(root, "packages"));
const [folder, ...given] = process.argv.slice(2);
const asked = given.length ? given.map((name) => name.replace(/^@pab\//, "")) : all;
if (!folder || asked.some((name) => !all.includes(name))) {
  fail(`Usage: npm run install-in -- PROJECT [${all.join(" | ")}]…`);
}
const project = resolve(process.env.INIT_CWD ?? ".", folder);
if (project === resolve(root)) fail("Give the folder of your own project, not this clone's.");
if (all.includes(folder) && !existsSync(project))
  fail(`Give your project's folder before ${folder}.`);

const { dependencies, devDependencies } = manifestOf(project);
// A package that is left out would be looked for on the registry, and one that stays old would clash.
const installed = Object.entries({ ...dependencies, ...devDependencies })
  .filter(([, range]) => range.startsWith(`file:${VENDOR}/`))
  .map(([name]) => name.replace("@pab/", ""));
const names = new Set([...asked, ...installed]);
for (const name of names) {
  for (const needed of Object.keys(manifestOf(join(root, "packages", name)).dependencies)) {
    if (needed.startsWith("@pab/")) names.add(needed.replace("@pab/", ""));
  }
}

build(...names);
mkdirSync(join(project, VENDOR), { recursive: true });
const tarballs = [...names].map((name) => {
  const source = join(root, "packages", name);
  npm("pack --silent", source, { npm_config_pack_destination: join(project, VENDOR) });
  return `./${VENDOR}/pab-${name}-${manifestOf(source).version}.tgz`;
});

const foreign = ["pnpm-lock.yaml", "yarn.lock", "bun.lock"].find((lock) =>
  existsSync(join(project, lock)),
);
if (foreign) {
  fail(`That project has a ${foreign}, so npm was not run in it. Add ${tarballs.join(" ")} with your
package manager, after an override that maps each @pab name to its file.`);
}
// Without one, npm would install in the nearest project above.
if (!existsSync(join(project, "package.json")))
  writeFileSync(join(project, "package.json"), "{}\n");
npm(`install --no-audit --no-fund ${tarballs.join(" ")}`, project);
console.log(
  `Installed ${[...names].map((name) => `@pab/${name}`).join(", ")}. Commit ${VENDOR} with the project.`,
);

function manifestOf(folder) {
  const file = join(folder, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8").trim()) : {};
}

/** No command holds the user's text, since it goes through a shell, as npm needs on Windows. */
function npm(command, cwd, settings) {
  // `npm --prefix CLONE run` passes its prefix down.
  const env = { ...process.env, npm_config_prefix: undefined, ...settings };
  const stdio = ["ignore", "ignore", "inherit"];
  if (spawnSync(`npm ${command}`, { cwd, env, stdio, shell: true }).status !== 0) {
    fail(`npm ${command} failed in ${cwd}.`);
  }
}

function fail(message) {
  console.error(message);
  process.exit(2);
}
