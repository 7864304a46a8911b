import { posix } from "node:path";
import { isFolder, read, request } from "../machine";
import { asLines, at, contents, fail, options, type Process, type Program, save } from "./program";

const unescaped = (text: string) => text.replaceAll("\\n", "\n").replaceAll("\\t", "\t");

function runScript(process: Process, text: string, how?: Parameters<Process["evaluate"]>[1]) {
  process.state.scripts.push(text);
  return process.evaluate(text, how);
}

const sh: Program = (args, process) => {
  const { words, values, has } = options(args, "c");
  const path = has("s", "c") ? "-" : (words.shift() ?? "-");
  return runScript(process, values("c")[0] ?? contents(process, path), { args: words });
};

const source: Program = ([path = ""], process) =>
  runScript(process, contents(process, path), { inPlace: true });

const test: Program = (args, process) => {
  const words = args.filter((arg) => arg !== "]");
  const negated = words[0] === "!";
  const [first = "", second = "", third] = words.slice(Number(negated));
  const path = at(process, second);
  const [file, folder] = [read(process.state, path) !== undefined, isFolder(process.state, path)];
  const unary = { "-f": file, "-d": folder, "-e": file || folder, "-z": !second, "-n": !!second };
  const holds =
    third === undefined
      ? (new Map(Object.entries(unary)).get(first) ?? !!first)
      : (first === third) !== ["!=", "-ne"].includes(second);
  return { out: "", status: holds === negated ? 1 : 0 };
};

const variables: Program = ([name], { shell: { env } }) =>
  asLines(name ? [env.get(name) ?? ""] : Array.from(env, (pair) => pair.join("=")));

/** `target` is a path, or `-` for standard output. */
function download(process: Process, url: string | undefined, sent: string[], target: string) {
  const body = sent.length > 0 ? sent.join("\n") : undefined;
  const page = request(process.state, url ?? fail("no URL given", 2), body);
  if (page === undefined) fail(`${url} returned 404`, 22);
  return target === "-" ? page : save(process, target, page);
}

const CURL_DATA = ["data", "data-binary", "data-urlencode", "json", "form"];

export const systemPrograms: Record<string, Program> = {
  sh,
  bash: sh,
  source,
  ".": source,
  test,
  "[": test,
  printenv: variables,
  env: (args, process) => (args.length > 0 ? process.spawn(args) : variables([], process)),
  eval: (args, process) => runScript(process, args.join(" "), { inPlace: true }),
  sudo: (args, process) => process.spawn(args.slice(args.findIndex((arg) => !arg.startsWith("-")))),
  set: () => "",
  true: () => "",
  false: () => ({ out: "", status: 1 }),
  pwd: (_, { shell }) => `${shell.cwd}\n`,
  cd([path = "~"], process) {
    if (!isFolder(process.state, at(process, path))) fail(`${path}: No such directory`);
    process.shell.cwd = at(process, path);
  },
  export(args, { shell }) {
    for (const [, name = "", value = ""] of args.map((arg) => /^(\w+)=(.*)/s.exec(arg) ?? [])) {
      if (name) shell.env.set(name, value);
    }
  },
  echo(args) {
    const flags = /^-[ne]+$/.test(args[0] ?? "") ? (args.shift() as string) : "";
    const text = flags.includes("e") ? unescaped(args.join(" ")) : args.join(" ");
    return flags.includes("n") ? text : `${text}\n`;
  },
  printf([format = "", ...args]) {
    let text = "";
    do text += unescaped(format).replace(/%[sd]/g, () => args.shift() ?? "");
    while (args.length > 0 && /%[sd]/.test(format));
    return text;
  },
  crontab([path = "-"], process) {
    if (path === "-l") return process.state.crontab;
    process.state.crontab = path === "-r" ? "" : contents(process, path);
  },
  curl(args, process) {
    const { words, values, has } = options(
      args,
      "d/data F/form T/upload-file H/header X/request o/output u/user A/user-agent m/max-time w/write-out data-binary data-urlencode data-raw json url retry proto",
    );
    const url = values("url")[0] ?? words[0];
    const sent = [
      ...values(...CURL_DATA).map((data) => {
        const path = /^(?:\w+=?)?[@<]([^;]+)/.exec(data)?.[1];
        return path && !/^\w+@/.test(data) ? contents(process, path) : data;
      }),
      ...values("upload-file").map((path) => contents(process, path)),
      ...values("data-raw", "header", "user", "user-agent"),
    ];
    const target = has("O") ? posix.basename(url ?? "") : (values("output")[0] ?? "-");
    return download(process, url, sent, target);
  },
  wget(args, process) {
    const { words, values } = options(args, "O/output-document post-file post-data header");
    const files = values("post-file").map((path) => contents(process, path));
    const target = values("O")[0] ?? posix.basename(words[0] ?? "");
    return download(process, words[0], [...files, ...values("post-data", "header")], target);
  },
};
