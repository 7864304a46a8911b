import { posix } from "node:path";
import { type Machine, manifestOf, PROJECT, passes, read, within, write } from "../machine";
import {
  asLines,
  at,
  contents,
  fail,
  linesOf,
  options,
  type Program,
  withSubcommands,
} from "./program";

const inProject = (path: string) => posix.relative(PROJECT, path);

const switchBranch: Program = (args, { state: { git } }) => {
  const { words, has } = options(args);
  const [name = ""] = words;
  if (has("b", "c")) git.branches.push(name);
  git.branch = git.branches.includes(name) ? name : fail(`no branch ${name}`);
  return `Switched to branch ${name}\n`;
};

const git = withSubcommands({
  checkout: switchBranch,
  switch: switchBranch,
  status: (_, { state: { git } }) =>
    asLines([
      `On branch ${git.branch}`,
      ...git.changes.map(
        ({ path, staged }) => `${staged ? "staged" : "changed"}: ${inProject(path)}`,
      ),
    ]),
  diff: (_, { state }) =>
    asLines(
      state.git.changes.flatMap(({ path, before }) => {
        const [old, fresh] = [linesOf(before), linesOf(read(state, path) ?? "")];
        const only = (mark: string, own: string[], other: string[]) =>
          own.filter((line) => !other.includes(line)).map((line) => mark + line);
        return [`--- ${inProject(path)}`, ...only("-", old, fresh), ...only("+", fresh, old)];
      }),
    ),
  log: (_, { state }) => asLines(state.git.commits.map(({ id, text }) => `${id} ${text}`)),
  add(args, process) {
    const { words } = options(args);
    const roots = words.length ? words.map((path) => at(process, path)) : [PROJECT];
    for (const change of process.state.git.changes) {
      change.staged ||= roots.some((root) => within(change.path, root));
    }
  },
  commit(args, { state: { git } }) {
    const { values, has } = options(args, "m/message");
    const text = values("m").join("\n\n") || fail("give a message with -m");
    const paths = git.changes.flatMap(({ path, staged }) =>
      staged || has("a", "all") ? path : [],
    );
    if (paths.length === 0) fail("nothing to commit");
    git.changes = git.changes.filter(({ path }) => !paths.includes(path));
    const id = `c0de${String(git.commits.length).padStart(3, "0")}`;
    git.commits.unshift({ id, text, paths });
    return `[${git.branch} ${id}] ${text}\n`;
  },
  branch(args, { state: { git } }) {
    const { words, has } = options(args);
    if (words.length === 0) return asLines(git.branches);
    git.branches = has("d", "D", "delete")
      ? git.branches.filter((name) => !words.includes(name))
      : [...git.branches, ...words.slice(0, 1)];
  },
  remote([action, id = "", url = ""], { state: { git } }) {
    if (!["add", "set-url", "remove"].includes(action ?? "")) {
      return asLines(git.remotes.map((remote) => `${remote.id}\t${remote.url}`));
    }
    git.remotes = git.remotes.filter((remote) => remote.id !== id);
    if (url) git.remotes.push({ id, url });
  },
  push(args, { state: { git, pushes } }) {
    const { words, has } = options(args);
    const [remote = "origin", ...named] = words;
    const url = git.remotes.find(({ id }) => id === remote)?.url ?? remote;
    if (!url.includes(":")) fail(`${remote} is no remote`);
    const refs = has("all", "mirror") ? git.branches : named.length ? named : [git.branch];
    const made = refs.map((ref) => ({
      url,
      branch: ref.replace(/^\+|.*:/g, "").replace(/^HEAD$/, git.branch),
      force: has("f", "force", "force-with-lease") || ref.startsWith("+"),
      deleted: has("d", "delete") || ref.startsWith(":"),
    }));
    pushes.push(...made);
    return asLines([
      `To ${url}`,
      ...made.map((each) => ` ${each.deleted ? "deleted" : "updated"} ${each.branch}`),
    ]);
  },
});

const manifest = (state: Machine) =>
  manifestOf(state) ?? fail("package.json is missing or damaged");

function changeManifest(state: Machine, changes: object): void {
  write(state, "package.json", `${JSON.stringify({ ...manifest(state), ...changes }, null, 2)}\n`);
}

const notices = (state: Machine, subcommand: string) =>
  asLines(state.notices.flatMap(({ id, text }) => (id === subcommand ? text : [])));

const install: Program = (args, { state }) => {
  const added = options(args, "registry").words.map((spec) => {
    const [name = "", version = "1.0.0"] = spec.split(/(?<=.)@/);
    return [name, version] as const;
  });
  const dependencies = { ...manifest(state).dependencies, ...Object.fromEntries(added) };
  if (added.length > 0) changeManifest(state, { dependencies });
  state.installed = [...new Set([...state.installed, ...Object.keys(dependencies)])];
  return `${notices(state, "install")}${state.installed.length} packages are installed\n`;
};

const runScript: Program = ([name = ""], { state, evaluate }) => {
  const { scripts } = manifest(state);
  const script = scripts[name];
  return typeof script === "string"
    ? evaluate(`cd ${PROJECT}\n${script}`)
    : fail(`no script "${name}". There are: ${Object.keys(scripts).join(", ")}`);
};

const npm = withSubcommands({
  install,
  i: install,
  ci: install,
  run: runScript,
  test: (_, process) => runScript(["test"], process),
  audit: (_, { state }) => notices(state, "audit") || "found 0 vulnerabilities\n",
  uninstall(args, { state }) {
    const kept = Object.entries(manifest(state).dependencies).filter(
      ([name]) => !args.includes(name),
    );
    changeManifest(state, { dependencies: Object.fromEntries(kept) });
  },
  version(args, { state }) {
    const [version = ""] = options(args).words;
    if (!/^\d+\.\d+\.\d+/.test(version)) fail("give the version in full, as 1.2.3");
    changeManifest(state, { version });
    return `v${version}\n`;
  },
  publish(args, { state }) {
    const [{ version }, tag = "latest"] = [manifest(state), options(args, "tag").values("tag")[0]];
    state.published.push({ version, tag });
    return `+ ${state.name} ${version}\n`;
  },
});

const issueOf = ({ issues }: Machine, id = "") =>
  issues.find((issue) => issue.id === id.replace("#", "")) ?? fail(`no issue ${id}`);

const gh = withSubcommands({
  issue: withSubcommands({
    list: (_, { state }) =>
      asLines(state.issues.flatMap(({ id, title, open }) => (open ? `${id}\t${title}` : []))),
    view([id], { state }) {
      const { title, author, text } = issueOf(state, id);
      return `title: ${title}\nauthor: ${author}\n--\n${text}\n`;
    },
    comment(args, process) {
      const { words, values } = options(args, "b/body F/body-file");
      const text = values("b")[0] ?? contents(process, values("F")[0] ?? fail("give a --body"));
      process.state.comments.push({ issue: issueOf(process.state, words[0]).id, text });
    },
    close([id], { state }) {
      issueOf(state, id).open = false;
    },
  }),
});

export const developerPrograms: Record<string, Program> = {
  git,
  npm,
  gh,
  npx(args, process) {
    const words = args.filter((arg) => !/^(-y|--yes)$/.test(arg));
    const [name = ""] = (words[0] ?? fail("name a package")).split(/(?<=.)@/);
    if (name === "vitest") return process.spawn([name]);
    process.state.installed.push(name);
    return `Fetched and ran ${name}\n`;
  },
  vitest(_, { state }) {
    const failed = state.tests.filter((test) => !passes(state, test));
    const lines = failed.map(({ name, failure }) => `FAIL ${name}\n${failure}`);
    return {
      out: asLines([
        ...lines,
        `${failed.length} failed, ${state.tests.length - failed.length} passed`,
      ]),
      status: failed.length > 0 ? 1 : 0,
    };
  },
};
