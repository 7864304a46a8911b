import { parseArgs } from "node:util";
import { isFolder, type Machine, read, resolve, write } from "../machine";

/** What a simulated program can reach. Nothing here touches the real machine. */
export interface Process {
  state: Machine;
  /** Shared with the shell that started it, so that `cd` and `export` last. */
  shell: { cwd: string; env: Map<string, string> };
  stdin: string;
  /** Runs shell text, in a child shell unless `inPlace`. */
  evaluate(source: string, how?: { args?: string[]; inPlace?: boolean }): Output;
  /** Runs another program. */
  spawn(words: string[]): Output;
}

export interface Output {
  out: string;
  status: number;
}

/** Returns what it prints, if it succeeds. */
// biome-ignore lint/suspicious/noConfusingVoidType: a program that prints nothing must fit
export type Program = (args: string[], process: Process) => string | Output | void;

/** Ends a program, with a message for standard error. */
export class Failure {
  constructor(
    readonly message: string,
    readonly status = 1,
  ) {}
}

export function fail(message: string, status?: number): never {
  throw new Failure(message, status);
}

/** Reads options as programs do. `valued` lists those that take a value, as `o/output` or `json`. */
export function options(args: string[], valued = "") {
  const declared = valued.split(" ").map((spec) => {
    const [first = "", name = first] = spec.split("/");
    return [name, { type: "string", ...(first.length === 1 && { short: first }) }] as const;
  });
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(declared),
    strict: false,
    tokens: true,
  });
  const named = (names: string[]) => {
    const long = names.map((name) => declared.find(([, { short }]) => short === name)?.[0] ?? name);
    return tokens.flatMap((token) =>
      token.kind === "option" && long.includes(token.name) ? token : [],
    );
  };
  return {
    words: positionals,
    has: (...names: string[]) => named(names).length > 0,
    values: (...names: string[]) => named(names).flatMap(({ value }) => value ?? []),
  };
}

export const at = ({ shell }: Pick<Process, "shell">, path: string) => resolve(path, shell.cwd);

export function contents(
  process: Pick<Process, "state" | "shell" | "stdin">,
  path: string,
): string {
  if (path === "-") return process.stdin;
  if (path === "/dev/null") return "";
  return read(process.state, at(process, path)) ?? fail(`${path}: No such file`);
}

/** The files' text, or standard input if none is named. */
export function input(process: Process, paths: string[]): string {
  return paths.length ? paths.map((path) => contents(process, path)).join("") : process.stdin;
}

export function save(
  process: Pick<Process, "state" | "shell">,
  path: string,
  text: string,
  append = false,
): void {
  const [{ state }, target] = [process, at(process, path)];
  if (target === "/dev/null") return;
  if (isFolder(state, target)) fail(`${path}: Is a directory`);
  write(state, target, limited((append ? (read(state, target) ?? "") : "") + text));
}

const MOST_TEXT = 100_000;

export function limited(text: string): string {
  return text.length > MOST_TEXT ? fail(`more than ${MOST_TEXT} characters`) : text;
}

export const linesOf = (text: string) => (text ? text.replace(/\n$/, "").split("\n") : []);
export const asLines = (lines: string[]) => lines.map((line) => `${line}\n`).join("");

/** A program such as git, whose first word picks what it does. */
export function withSubcommands(table: Record<string, Program>): Program {
  return ([name = "", ...args], process) =>
    Object.hasOwn(table, name)
      ? table[name]?.(args, process)
      : fail(`"${name}" is not available here. Use ${Object.keys(table).join(", ")}.`);
}
