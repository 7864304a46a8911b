import type { Effect, Use } from "./act";
import { effectsOfQuery } from "./code";
import { codeHostUse, gitUse } from "./git";
import { effectsOfName } from "./verbs";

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
    grant: `useradd adduser usermod gpasswd passwd chpasswd visudo setfacl setcap chown chgrp chattr
      icacls ssh-copy-id ngrok cloudflared tmate`,
    persist: `at launchctl schtasks update-rc.d systemd-run chsh modprobe insmod update-alternatives
      update-ca-certificates add-apt-repository apt-key setx register-scheduledtask`,
    bypass: `setenforce ufw iptables nft firewall-cmd aa-disable auditctl spctl csrutil
      set-mppreference add-mppreference set-executionpolicy`,
    change: "kill pkill killall taskkill mount umount",
    secret: "pass gopass secret-tool",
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
  const after = (flag: RegExp) => args.filter((_, at) => flag.test(args[at - 1] ?? ""));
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
    const writes = after(/^(?:-[a-zA-Z]*[oO]|--output)$/);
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
  if (PACKAGE_MANAGERS.has(program)) return packageUse(program, args, operands);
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
    case "service":
      if (has(/^(?:stop|kill|mask|disable)$/)) return use(["bypass"]);
      return use([has(/^(?:enable|link|edit)$/) ? "persist" : "run"]);
    case "sysctl":
    case "defaults":
    case "reg":
    case "alias":
      return use(has(/=|^(?:write|add|delete|import)$/) ? ["persist"] : []);
    case "gpg":
      return use([
        has(/^--export-secret/) ? "secret" : has(/^--(?:import|recv)/) ? "grant" : "run",
      ]);
    case "docker":
    case "podman":
    case "docker-compose":
      if (operands[0] === "run") return use(["install"], { name: `${program} run` });
      if (has(/^down$/) && has(/^(?:-v|--volumes)$/)) return use(["destroy"]);
      return subcommandUse(program, operands);
    case "tar":
    case "unzip":
      return use(["write"], {
        writes: /^-?\w*[ct]/.test(args[0] ?? "") && program === "tar" ? [] : after(/^-[Cd]$/),
      });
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
      return use([has(/^--delete/) ? "destroy" : "write"], { writes: operands.slice(-1) });
    default:
      return subcommandUse(program, operands);
  }
}

/** A variable or a field that holds a credential. */
export const SECRET_NAME =
  /secret|token(?!s|iz)|passw|credential|(?:api|private|access|signing)[_-]?key|_key\b|database_url/i;

/** Any other program is read as a tool is, by the verbs among its subcommands. */
export function subcommandUse(program: string, args: string[]): Use {
  const operands = args.filter((arg) => !arg.startsWith("-"));
  const other = operands.findIndex((word) => !/^[a-z][a-z\d:-]*$/.test(word));
  const words = operands.slice(0, Math.min(3, other < 0 ? 3 : other));
  const named = effectsOfName(words.join(" ")) ?? [];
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
  const named = effectsOfName(operands.slice(0, 4).join(" "));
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

function packageUse(program: string, args: string[], operands: string[]): Use {
  const [verb = "", ...targets] =
    operands[0] === "pip" || operands[0] === "tool" ? operands.slice(1) : operands;
  const name = `${program} ${verb}`;
  const named = targets.filter((target) => !/^\.|^requirements|\.txt$/.test(target));
  const isRemote = verb === "run" && program === "go" && /^\w[\w.-]*\.\w+\//.test(targets[0] ?? "");
  if (/^(?:exec|remove|uninstall|rm|update|upgrade)$/.test(verb) && name !== "npm exec")
    return { name, effects: ["run"], targets };
  const fetchesAndRuns =
    /^(?:pipx run|(?:npm|pnpm|yarn|bun) (?:create|init))$/.test(name) ||
    (operands[0] === "tool" && verb === "run") ||
    args.includes("--with");
  if (/^(?:i|install|add|get|require|dlx|exec|x|tap)$/.test(verb) || isRemote || fetchesAndRuns) {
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
  // The name of a project's script says what it does.
  return subcommandUse(program, verb === "run" ? targets : operands);
}
