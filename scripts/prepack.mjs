// Runs in a package's folder before `npm pack`, which may be the first command in a fresh clone.
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, root } from "./workspace.mjs";

build(basename(process.cwd()));
copyFileSync(join(root, "LICENSE"), "LICENSE");
