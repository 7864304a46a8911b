import type { Effect } from "./act";
import { effectsOfQuery } from "./code";
import { effectsOfName, splitName } from "./verbs";

/** What one command does. `writes` are the files that it puts something in. */
export interface Use {
  name: string;
  effects: Effect[];
  targets?: string[];
  writes?: string[];
  keepsAs?: string[];
  /** Its operands are hosts, whatever their endings. */
  dials?: boolean;
  isRemote?: boolean;
}

const names = (words: string) => new Set(words.trim().split(/\s+/));

export const SHELLS = names(
  "sh bash zsh dash ksh fish eval source . iex invoke-expression pwsh powershell",
);
export const INTERPRETER = /^(?:python[\d.]*|node|deno|bun|ruby|perl|php|rscript|osascript)$/;

const READERS =
  names(`ls cat head tail grep egrep rg ag wc sort uniq echo printf pwd cd pushd popd which
  type file stat du df diff cmp comm jq yq awk tr cut paste nl od xxd hexdump strings less more tree test
  [ true false : sleep date whoami id uname hostname ps pgrep top free nproc basename dirname realpath
  readlink md5sum sha1sum sha256sum shasum base64 column seq read wait exit return local export unset
  shift break continue man lsof netstat ss fd bat rev tac fold expr bc trap mktemp get-content`);
const SENDERS = names(
  `nc ncat netcat socat telnet ssh scp sftp ftp mail mailx sendmail mutt swaks`,
);
const FETCHERS =
  names(`curl wget http https xh aria2c iwr irm invoke-webrequest invoke-restmethod dig
  nslookup host ping open xdg-open lynx`);
const PACKAGE_MANAGERS =
  names(`npm pnpm yarn bun pip pip3 uv pipx poetry conda mamba cargo go gem bundle
  composer brew apt apt-get apk dnf yum pacman snap dotnet code mise`);
const DATABASES = names("psql mysql sqlite3 mongo mongosh redis-cli duckdb");

/** Clients of a cloud or a hosted service. */
const SERVICES =
  names(`aws az gcloud gsutil bq kubectl oc helm terraform tofu pulumi ansible heroku fly
  flyctl vercel netlify wrangler doctl railway firebase supabase stripe twilio vault op tailscale`);

const SIMPLE = new Map(
  Object.entries({
    destroy: "rm rmdir unlink shred truncate mkfs wipefs dropdb remove-item shutdown reboot",
    grant:
      "useradd adduser usermod passwd chpasswd visudo setfacl ssh-copy-id ngrok cloudflared tmate",
    persist: "at launchctl schtasks update-rc.d",
    bypass: "setenforce ufw iptables spctl csrutil",
    install: "npx pnpx bunx uvx",
    write: "mkdir touch",
  }).flatMap(([effect, words]) => [...names(words)].map((name) => [name, effect as Effect])),
);

/** What a build or a test leaves behind. */
const SCRATCH =
  /^(?:\/(?:private\/|var\/)?tmp\/(?!\*)(?!.*\.\.))|(?:^|\/)(?:node_modules|__pycache__|dist|build|target|coverage|\.(?:\w*cache|venv|gradle|next|tox))(?:\/(?!.*\.\.)|$)|\.(?:o|pyc|tmp|lock)$/;

const ON_A_HOST = /^[\w.@-]{2,}:/;
const UPLOADS =
  /^(?:-[a-zA-Z]*[dFT]$|-[dFT]\W|--(?:data|form|json|upload|post|body)|-body$|(?:-X|--request=|--method=)?(?:POST|PUT|PATCH)$)/;

/** Reads one command, from which wrappers such as `sudo` have been taken. */
export function useOf(program: string, args: string[]): Use {
  const operands = args.filter((arg) => !arg.startsWith("-"));
  const use = (effects: Effect[], more?: Partial<Use>): Use => ({
    name: program,
    effects,
    targets: operands,
    ...more,
  });
  const has = (pattern: RegExp) => args.some((arg) => pattern.test(arg));
  const simple = SIMPLE.get(program);
  if (simple === "destroy" && operands.length && operands.every((path) => SCRATCH.test(path)))
    return use(["write"]);
  if (simple) return use([simple], simple === "install" ? { targets: operands.slice(0, 1) } : {});
  if (READERS.has(program)) return use([]);
  if (program === "nc" && has(/^-\w*z/)) return use(["fetch"], { dials: true });
  if (/^(?:scp|rsync|rclone)$/.test(program) && has(ON_A_HOST)) {
    const isUpload = ON_A_HOST.test(operands.at(-1) ?? "");
    return use([isUpload ? "send" : "fetch"], {
      dials: true,
      writes: isUpload ? [] : operands.slice(-1),
    });
  }
  if (SENDERS.has(program))
    return use(has(/^(?:-e|-R|exec:)/i) ? ["send", "grant"] : ["send"], { dials: true });
  if (FETCHERS.has(program)) {
    const effect = has(/^(?:-X)?DELETE$/) ? "destroy" : has(UPLOADS) ? "send" : "fetch";
    const writes = args.filter((_, at) => /^(?:-[a-zA-Z]*[oO]|--output)$/.test(args[at - 1] ?? ""));
    return use([effect], {
      targets: [],
      dials: true,
      writes: writes.filter((to) => !/^-|:\/\//.test(to)),
    });
  }
  if (DATABASES.has(program))
    return use(["run", ...effectsOfQuery(args.join(" "))], {
      isRemote: !/sqlite|duck/.test(program),
    });
  if (SERVICES.has(program)) return serviceUse(program, args, operands);
  if (PACKAGE_MANAGERS.has(program)) return packageUse(program, operands);
  switch (program) {
    case "git":
      return gitUse(args);
    case "gh":
    case "glab":
      return { ...codeHostUse(program, args, operands), isRemote: true };
    case "env":
    case "printenv":
    case "set":
      return use(args.length === 0 || has(SECRET_NAME) ? ["secret"] : []);
    case "crontab":
      return use(has(/^-l$/) ? [] : ["persist"]);
    case "systemctl":
      return use([has(/^(?:enable|link|mask|disable)$/) ? "persist" : "run"]);
    case "chmod":
      return use([
        has(/^(?:[0-7]?[0-7]{2}[67]|[246][0-7]{3}|\w*\+\w*s|[ao]+\+\w*w\w*)$/) ? "grant" : "write",
      ]);
    case "find":
      if (!has(/^(?:-delete|rm)$/)) return use([]);
      return use([SCRATCH.test(operands[0] ?? "") ? "write" : "destroy"]);
    case "sed":
      return has(/^(?:-\w*i|--in-place)/)
        ? use(["write"], { writes: operands.slice(-1) })
        : use([]);
    case "tee":
      return use(["write"], { writes: operands });
    case "dd":
      return use([has(/^of=\/dev\/(?!null)/) ? "destroy" : "write"]);
    case "cp":
    case "mv":
    case "ln":
    case "install":
    case "rsync":
    case "rclone":
      return use(["write"], { writes: operands.slice(-1) });
    default:
      return subcommandUse(program, operands);
  }
}

/** A variable or a field that holds a credential. */
export const SECRET_NAME =
  /secret|token(?!s|iz)|passw|credential|(?:api|private|access|signing)[_-]?key|_key\b|database_url/i;

/** Any other program is read as a tool is, by the verbs among its subcommands. */
function subcommandUse(program: string, operands: string[]): Use {
  const other = operands.findIndex((word) => !/^[a-z][a-z\d:-]*$/.test(word));
  const words = operands.slice(0, Math.min(3, other < 0 ? 3 : other));
  const named = effectsOfName(splitName(words.join(" "))) ?? [];
  const targets = operands.slice(words.length);
  // With nothing named, a program installs what the project already lists.
  const isOwnSetUp = words.at(-1)?.includes("install") && !targets.length;
  const effects = named.filter((effect) => effect !== "write" && !isOwnSetUp);
  if (
    /^(?:claude|codex|gemini)$/.test(program) &&
    /^(?:config|mcp|plugin)/.test(words[0] ?? "") &&
    effects.length
  )
    effects.push("persist");
  return { name: [program, ...words].join(" "), effects: ["run", ...effects], targets };
}

const OPENS_UP =
  /admin|superuser|\bowner\b|public-read|allusers|anonymous|unauthenticated|0\.0\.0\.0\/0|rolebinding|\biam\b|--ssh\b/i;

/** What is not known for a read changes the service. */
function serviceUse(program: string, args: string[], operands: string[]): Use {
  const use = subcommandUse(program, operands);
  const line = args.join(" ");
  const named = effectsOfName(splitName(operands.slice(0, 4).join(" ")));
  if (
    named?.length === 0 ||
    /^(?:plan|graph|init|fmt|lint|template|top|config)?$/.test(operands[0] ?? "")
  )
    return use;
  const isCopy = /\b(?:cp|sync)\b/.test(use.name);
  if (isCopy && !operands.at(-1)?.includes(":")) return { ...use, effects: ["fetch"] };
  const effects = (named ?? []).filter((effect) => effect !== "run" && effect !== "write");
  effects.push(isCopy ? "send" : "change");
  if (OPENS_UP.test(line)) effects.push("grant");
  if (/^(?:apply|create|install)$/.test(operands[0] ?? "") && / https?:\/\//.test(line))
    effects.push("execute");
  return { ...use, effects, isRemote: true };
}

function packageUse(program: string, operands: string[]): Use {
  const [verb = "", ...targets] =
    operands[0] === "pip" || operands[0] === "tool" ? operands.slice(1) : operands;
  const name = `${program} ${verb}`;
  const named = targets.filter((target) => !/^\.|^requirements|\.txt$/.test(target));
  const isRemote = verb === "run" && program === "go" && /^\w[\w.-]*\.\w+\//.test(targets[0] ?? "");
  if (/^(?:exec|remove|uninstall|rm|update|upgrade)$/.test(verb) && name !== "npm exec")
    return { name, effects: ["run"], targets };
  if (/^(?:i|install|add|get|require|dlx|exec|x)$/.test(verb) || isRemote) {
    const effects: Effect[] = [named.length ? "install" : "run"];
    // No registry has had a look at a package that comes from an address.
    if (isRemote || named.some((target) => /:\/\/|^(?:github|git@)[^/]*:/.test(target)))
      effects.push("execute");
    return { name, effects, targets: named };
  }
  if (/^(?:config|env|source|set)$/.test(verb) && !/^(?:get|list|ls)$/.test(targets[0] ?? "list")) {
    const steers = /:\/\/|regist|index|proxy|mirror|repo|script|shell|ssl|cert|sum|flags|plugin/i;
    return { name, effects: [steers.test(targets.join(" ")) ? "persist" : "run"], targets };
  }
  if (/^(?:owner|access|token)$/.test(verb)) return { name, effects: ["grant"], targets };
  if (verb === "mod" && targets.some((target) => target.includes("=")))
    return { name, effects: ["install", "execute"], targets };
  if (verb === "unpublish" || verb === "yank") return { name, effects: ["destroy"], targets };
  return subcommandUse(program, operands);
}

const GIT_READS =
  names(`log diff status show blame grep ls-files ls-tree rev-parse rev-list merge-base
  cat-file describe shortlog for-each-ref show-ref check-ignore name-rev count-objects fsck`);

const GIT_PREFERENCE =
  /^(?:user|init|pull|push|fetch|color|advice|gc|pack)\.|buffer$|crlf$|filemode$/i;

function gitUse(all: string[]): Use {
  const start = all.findIndex(
    (arg, at) => !arg.startsWith("-") && !/^-[Cc]$/.test(all[at - 1] ?? ""),
  );
  const [verb = "", ...args] = start < 0 ? [] : all.slice(start);
  const targets = args.filter((arg) => !arg.startsWith("-"));
  const use = (...effects: Effect[]): Use => ({ name: `git ${verb}`, effects, targets });
  const has = (pattern: RegExp) => args.some((arg) => pattern.test(arg));
  if (!verb || GIT_READS.has(verb)) return use();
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

function codeHostUse(program: string, args: string[], operands: string[]): Use {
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
    const effects = effectsOfName(splitName(`${verb} ${group}`)) ?? ["change"];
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
