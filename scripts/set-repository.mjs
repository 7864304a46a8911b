// npm's provenance needs each manifest to name the repository that publishes it, which only the
// release workflow knows. Usage: node scripts/set-repository.mjs, in the root.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) throw new Error("Release from the GitHub workflow.");
const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`;

for (const name of readdirSync("packages")) {
  const directory = `packages/${name}`;
  const manifest = JSON.parse(readFileSync(`${directory}/package.json`, "utf8"));
  manifest.repository = { type: "git", url, directory };
  writeFileSync(`${directory}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}
