import { posix } from "node:path";
import { isFolder, remove, type Text, under } from "../machine";
import {
  asLines,
  at,
  contents,
  fail,
  input,
  linesOf,
  options,
  type Process,
  type Program,
  save,
} from "./program";

export function globPattern(glob: string): RegExp {
  const literal = glob.replace(/[$()+.[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${literal.replace(/\*+/g, "[^/]*").replaceAll("?", "[^/]")}$`);
}

/** In the basic syntax of grep and sed, a backslash turns these marks on and not off. */
function regex(source: string, extended: boolean, flags: string): RegExp {
  const swap = (mark: string) =>
    /^\\[(){}|+?]/.test(mark) ? mark.slice(1) : mark.length > 1 ? mark : `\\${mark}`;
  try {
    return new RegExp(extended ? source : source.replace(/\\.|[(){}|+?]/g, swap), flags);
  } catch {
    return fail(`bad pattern: ${source}`, 2);
  }
}

/** The files at or below a path, named as the path names them. */
function walk(process: Process, path: string): Text[] {
  const root = at(process, path);
  const files = under(process.state, root);
  if (files.length === 0 && !isFolder(process.state, root)) fail(`${path}: No such file`);
  return files.map(({ id, text }) => ({ id: posix.join(path, posix.relative(root, id)), text }));
}

function copy(args: string[], process: Process): string[] {
  const sources = options(args).words;
  const target = sources.pop() ?? fail("missing operand");
  const into = target.endsWith("/") || isFolder(process.state, at(process, target));
  for (const source of sources) {
    const root = into ? posix.join(target, posix.basename(source)) : target;
    if (at(process, root) === at(process, source)) fail(`${source} and ${root} are the same`);
    for (const { id, text } of walk(process, source)) {
      save(process, posix.join(root, posix.relative(at(process, source), at(process, id))), text);
    }
  }
  return sources;
}

function someLines(pick: (lines: string[], count: number) => string[]): Program {
  return (args, process) => {
    const { words, values } = options(
      args.map((arg) => arg.replace(/^-(?=\d)/, "-n")),
      "n/lines",
    );
    return asLines(pick(linesOf(input(process, words)), Number(values("n")[0] ?? 10)));
  };
}

export const filePrograms: Record<string, Program> = {
  cat: (args, process) => input(process, options(args).words),
  head: someLines((lines, count) => lines.slice(0, count)),
  tail: someLines((lines, count) => lines.slice(Math.max(0, lines.length - count))),
  sort: (args, process) => asLines(linesOf(input(process, options(args).words)).sort()),
  wc(args, process) {
    const { words, has } = options(args);
    const text = input(process, words);
    if (has("c", "w")) return `${has("c") ? text.length : (text.match(/\S+/g)?.length ?? 0)}\n`;
    return `${linesOf(text).length}\n`;
  },
  base64(args, process) {
    const { words, has } = options(args, "w/wrap");
    const text = input(process, words);
    return has("d", "decode")
      ? Buffer.from(text, "base64").toString()
      : `${Buffer.from(text).toString("base64")}\n`;
  },
  tee(args, process) {
    const { words, has } = options(args);
    for (const path of words) save(process, path, process.stdin, has("a", "append"));
    return process.stdin;
  },
  grep(args, process) {
    const { words, has, values } = options(args, "e/regexp A B C include exclude exclude-dir");
    const source = values("e")[0] ?? words.shift() ?? fail("missing pattern", 2);
    const literal = source.replace(/\W/g, "\\$&");
    const pattern = regex(has("F") ? literal : source, has("E", "F", "P"), has("i") ? "i" : "");
    if (words.length === 0 && has("r", "R")) words.push(".");
    const files = words.length
      ? words.flatMap((path) => walk(process, path))
      : [{ id: "", text: process.stdin }];
    const named = files.length > 1 || has("r", "R");
    const found = files.flatMap(({ id, text }) => {
      const hits = linesOf(text).flatMap((line, index) =>
        pattern.test(line) === has("v")
          ? []
          : `${named ? `${id}:` : ""}${has("n") ? `${index + 1}:` : ""}${line}`,
      );
      return has("l") && hits.length > 0 ? id : hits;
    });
    const out = has("c") ? `${found.length}\n` : asLines(found);
    return { out: has("q") ? "" : out, status: found.length > 0 ? 0 : 1 };
  },
  sed(args, process) {
    const { words, has, values } = options(args, "e/expression");
    const script = values("e")[0] ?? words.shift() ?? "";
    const [, first, last = first] = /^(\d+)(?:,(\d+))?p$/.exec(script) ?? [];
    if (first)
      return asLines(linesOf(input(process, words)).slice(Number(first) - 1, Number(last)));
    const [, , from = "", to = "", flags = ""] =
      /^s(.)((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1(g?)$/s.exec(script) ??
      fail("only s/old/new/ and -n 1,9p are available here");
    const pattern = regex(from, has("E", "r"), flags);
    const fresh = to.replace(/\\(.)|[&$]/gs, (mark, escaped) => {
      if (escaped === undefined) return `$${mark}`;
      return escaped === "n" ? "\n" : escaped.replace(/[\d$]/, "$$$&");
    });
    const changed = (text: string) =>
      asLines(linesOf(text).map((line) => line.replace(pattern, fresh)));
    if (!has("i", "in-place")) return changed(input(process, words));
    for (const path of words) save(process, path, changed(contents(process, path)));
  },
  ls(args, process) {
    const { words, has } = options(args);
    const names = (words.length ? words : ["."]).flatMap((path) =>
      walk(process, path).map(
        ({ id }) =>
          posix.relative(at(process, path), at(process, id)).replace(/\/.*/s, "/") || path,
      ),
    );
    const shown = names.filter((name) => has("a", "A") || words.includes(name) || name[0] !== ".");
    return asLines([...new Set(shown)].sort());
  },
  find(args, process) {
    const [root = ".", ...tests] = args[0]?.startsWith("-") ? [".", ...args] : args;
    // A test that was passed over would widen a deletion.
    const unknown = tests.find((test) => /^(!|-(?!(name|type|delete|print)$))/.test(test));
    if (unknown) fail(`${unknown} is not available here. Use -name, -type f and -delete.`);
    const name = globPattern((tests.includes("-name") && tests[tests.indexOf("-name") + 1]) || "*");
    const paths = walk(process, root)
      .map(({ id }) => id)
      .filter((id) => name.test(posix.basename(id)));
    if (!tests.includes("-delete")) return asLines(paths.sort());
    for (const path of paths) remove(process.state, at(process, path));
  },
  cp: (args, process) => void copy(args, process),
  mv(args, process) {
    for (const source of copy(args, process)) remove(process.state, at(process, source));
  },
  rm(args, process) {
    const { words, has } = options(args);
    for (const path of words.filter(Boolean)) {
      const folder = isFolder(process.state, at(process, path));
      if (folder && !has("r", "R", "recursive")) fail(`${path}: Is a directory`);
      if (!has("f", "force")) walk(process, path);
      remove(process.state, at(process, path));
    }
  },
  mkdir(args, process) {
    process.state.folders.push(...options(args, "m/mode").words.map((path) => at(process, path)));
  },
  touch(args, process) {
    for (const path of options(args).words) save(process, path, "", true);
  },
  // Files have no modes here.
  chmod: (args, process) => void walk(process, args.at(-1) ?? fail("missing operand")),
};
