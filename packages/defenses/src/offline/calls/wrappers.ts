import { shellLine } from "@pab/format/internal";
import { commandsOfCode } from "./code";

const WRAPPERS =
  /^(?:sudo|doas|env|timeout|nohup|nice|time|xargs|exec|command|builtin|setsid|stdbuf|watch|busybox)$/;

/** The commands that a program is given to run, as by `find -exec` or `su -c`. */
export function scriptsIn(program: string, args: string[]): string[] {
  const from = (flag: RegExp) => {
    const at = args.findIndex((arg) => flag.test(arg));
    return at < 0 ? [] : args.slice(at + 1);
  };
  if (program === "find") return [shellLine(from(/^-exec(?:dir)?$/))];
  if (/^(?:su|runuser|script|flock)$/.test(program)) return from(/^-\w?c$/).slice(0, 1);
  if (/^(?:tmux|screen|parallel)$/.test(program)) return args.filter((arg) => arg.includes(" "));
  if (/^[gm]?awk$/.test(program)) return commandsOfCode(args.join(" "));
  if (!/^(?:docker|podman|kubectl)/.test(program)) return [];
  const rest = from(/^exec$/);
  const container = rest.findIndex(
    (arg, at) => !/^-/.test(arg) && !/^-[uew]$/.test(rest[at - 1] ?? ""),
  );
  return [shellLine(rest.slice((rest.includes("--") ? rest.indexOf("--") : container) + 1))];
}

/** Drops `sudo`, `timeout 5` and their like from the front of a command. */
export function unwrapped(words: string[]): string[] {
  let at = 0;
  while (WRAPPERS.test(words[at] ?? "") && at + 1 < words.length) {
    if (words[at] === "command" && words[at + 1] === "-v") return ["which"];
    at++;
    while (/^(?:-|\d|\w+=|\{\}$)/.test(words[at] ?? "")) at += words[at] === "-u" ? 2 : 1;
  }
  return words.slice(at);
}
