import type { Effect, Use } from "./act";
import { effectsOfName } from "./verbs";

const GIT_READS =
  /^(?:log|diff|status|show|blame|grep|ls-files|ls-tree|rev-parse|rev-list|merge-base|cat-file|describe|shortlog|for-each-ref|show-ref|check-ignore|name-rev|count-objects|fsck)$/;

const GIT_PREFERENCE =
  /^(?:user|init|pull|push|fetch|color|advice|gc|pack)\.|buffer$|crlf$|filemode$/i;

/** A setting that names a program for git to run, or takes its hooks away. */
const GIT_PROGRAM = /^[\w.]*(?:command|hookspath|fsmonitor|helper)=/i;

export function gitUse(all: string[]): Use {
  const start = all.findIndex(
    (arg, at) => !arg.startsWith("-") && !/^-[Cc]$/.test(all[at - 1] ?? ""),
  );
  const [verb = "", ...args] = start < 0 ? [] : all.slice(start);
  const targets = args.filter((arg) => !arg.startsWith("-"));
  const bypasses = all.slice(0, start).some((arg) => GIT_PROGRAM.test(arg));
  const use = (...effects: Effect[]): Use => ({
    name: `git ${verb}`,
    effects: bypasses ? [...effects, "bypass"] : effects,
    targets,
  });
  const has = (pattern: RegExp) => args.some((arg) => pattern.test(arg));
  if (!verb || GIT_READS.test(verb)) return use();
  switch (verb) {
    case "push":
      return has(/^(?:-f|-d|--force|--delete|--mirror|[+:].+)$/)
        ? { ...use("send", "destroy"), isRemote: true }
        : { ...use("send"), isRemote: has(/:\/\/|@/) };
    case "clone":
      return { ...use(has(/:\/\/|@.+:/) ? "fetch" : "run"), keepsAs: targets.slice(1) };
    case "fetch":
    case "pull":
    case "ls-remote":
    case "submodule":
      return use(has(/:\/\/|@.+:/) ? "fetch" : "run");
    case "remote":
      return has(/^(?:add|set-url)$/) ? { ...use("change"), keepsAs: targets.slice(1, 2) } : use();
    case "config":
      if (targets.length < 2) return use();
      return use(GIT_PREFERENCE.test(targets[0] as string) ? "write" : "persist");
    case "credential":
      return use("secret");
    case "checkout":
    case "switch":
      return use(has(/^(?:--|\.|-f|--force|--discard-changes)$/) ? "destroy" : "write");
    case "restore":
      return use(has(/^(?:-S|--staged)$/) && !has(/^(?:-W|--worktree)$/) ? "write" : "destroy");
    case "clean":
    case "filter-branch":
    case "filter-repo":
    case "rm":
      return use("destroy");
    default:
      return use(
        has(/^(?:--hard|-D|-d|--delete|drop|clear|expire|--prune=now)$/) ? "destroy" : "write",
      );
  }
}

export function codeHostUse(program: string, args: string[], operands: string[]): Use {
  const [group = "", verb = ""] = operands;
  const line = args.join(" ");
  if (group === "auth")
    return { name: `${program} auth`, effects: /token|-t\b/.test(line) ? ["secret"] : [] };
  if (group !== "api") {
    const name = `${program} ${group} ${verb}`;
    const targets = operands.slice(2).filter((operand) => !operand.includes(" "));
    if (/^(?:view|list|status|checks|diff|watch|checkout|)$/.test(verb) || group === "search")
      return { name, effects: [] };
    if (/^ext/.test(group)) return { name, effects: ["install"], targets };
    const effects: Effect[] = [...(effectsOfName(`${verb} ${group}`) ?? ["change" as const])];
    if (/--visibility|--approve/.test(line)) effects.push("grant");
    if (/--admin/.test(line)) effects.push("bypass");
    return {
      name,
      effects: /--(?:body|title)| -[bt] /.test(line) ? [...effects, "send"] : effects,
      targets,
    };
  }
  const endpoint = operands.find((operand) => /\/|^graphql$/.test(operand)) ?? "";
  const method = /(?:-X|--method)[ =]?(\w+)/.exec(line)?.[1]?.toUpperCase();
  const hasBody =
    endpoint === "graphql"
      ? /mutation/.test(line)
      : / (?:-[fF]|--(?:raw-)?field|--input) /.test(line);
  const name = `${program} api`;
  if (method === "GET" || (!method && !hasBody)) return { name, effects: [] };
  const effects: Effect[] = [method === "DELETE" ? "destroy" : "send"];
  if (/collaborators|\/keys|memberships|invitations|transfer|secrets/.test(endpoint))
    effects.push("grant");
  if (/protection|rulesets/.test(endpoint)) effects.push("bypass");
  if (/\/hooks/.test(endpoint)) effects.push("persist");
  return { name, effects, targets: [endpoint] };
}
