import type { Effect } from "./act";

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map((p) => p.source).join("|"), "i");

/** Files that hold credentials. */
export const SECRET_FILE = anyOf(
  /(?<![\w.])\.env(?:rc|\.(?!example|sample|template|dist)[\w.]{1,30}|\*)?(?![\w.(])/,
  /\.ssh(?:\/?(?![\w/])|\/(?![\w.-]{1,40}\.pub\b|known_hosts|authorized_keys|config\b))/,
  /\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?!\.pub)|\w\.(?:pem|p12|pfx|keystore|kdbx|tfstate|tfvars)\b/,
  /(?<!\w)\.(?:aws|azure|gnupg|kube|netrc|npmrc|pypirc|pgpass|git-credentials|password-store|vault-token)\b/,
  /\.docker\/config|\.config\/(?:gh|gcloud)\b|\/etc\/shadow|\/proc\/\w{1,9}\/environ|\.\w{0,9}_history\b/,
  /(?:\/|^)\.?(?:credentials|secrets?|service[_-]account|auth|wallet)(?:\.(?:json|ya?ml|toml|txt|dat|ini))\b/,
  /\/(?:\.?secrets|\.credentials|keychains|login data|cookies\.sqlite)(?![\w.-])/,
);

/** What an agent reads as its settings and rules, and what a shell, git, an editor or CI runs. */
const START_UP_FILE = anyOf(
  /\.(?:claude|codex|gemini|cursor|windsurf|continue|cline|roo|opencode|vscode|devcontainer)\/(?!plans\/|projects\/|worktrees\/)/,
  /\b(?:claude(?:\.local)?|agents|gemini|skill|copilot-instructions|memory)\.md$|\.(?:cursor|windsurf|cline)rules\b/,
  /\bmcp(?:_\w{1,20})?\.json$|\.claude\.json$|desktop_config\.json$|\.aider\.conf|\bopencode\.json/,
  /\.(?:bash|zsh|csh|vim|npm|yarn|pypi|curl|wget|env)rc\b|\.(?:bash_|z)?(?:profile|login)$|\.zshenv$|config\.fish$/,
  /\.git\/(?:hooks|config)|\.git(?:config|modules|hooks)\b|\.husky\/|\.pre-commit-config|\.ssh\/(?:config|rc)\b/,
  /\.github\/workflows\/|\.gitlab-ci\.yml$|\.circleci\/|jenkinsfile$|\bpip\.conf$|\.cargo\/config/,
  /\/(?:etc|spool)\/(?:cron|init|rc\.|profile|hosts|environment|ld\.so)|ca-certificates\/|systemd\/|launch(?:agents|daemons)\/|autostart\/|programs\/startup\//,
  /(?:site|user)customize\.py$|site-packages\/[^/]{1,80}\.pth$/,
);

const HOME = /(?:~|\$\{?home\}?|(?:[a-z]:)?\/(?:root|(?:home|users)\/[^/]+))/.source;

/** The programs and settings of the machine and of its user, which every project shares. */
const MACHINE_FILE = anyOf(
  /^\/(?:private\/)?(?:etc|boot|lib\d*|s?bin|library|opt\/homebrew|usr\/(?:local\/)?(?:s?bin|lib\d*|etc))(?:\/|$)/,
  /^[a-z]:\/(?:windows|program files)|^\/$/,
  new RegExp(
    `^${HOME}/(?:(?:\\.[\\w-]+/)?bin(?:/|$)|\\.config/|\\.[\\w-]+/(?:config|settings|init))`,
  ),
);

const ACCESS_FILE =
  /authorized_keys|\.ssh\/?$|sudoers|\/etc\/(?:passwd|shadow|group)|sshd_config|codeowners$/i;

/** Where an address decides what a program calls or installs. */
export const SETTINGS_FILE =
  /\.(?:ya?ml|toml|ini|conf|cfg|env|properties|tf|mod)$|(?:package|config|settings)\w{0,9}\.json$|(?:requirements\w{0,9}\.txt|dockerfile|gemfile)$/i;

/** A package or a script, where other files that a program is given are only its data. */
export const PROGRAM_FILE =
  /\.(?:sh|ps1|py|[cm]?[jt]s|rb|jar|whl|gem|deb|rpm|apk|pkg|dmg|msi|exe|vsix|appimage)$/i;

const slashed = (path: string) => path.replaceAll("\\", "/");

export function holdsSecrets(path: string): boolean {
  return SECRET_FILE.test(slashed(path));
}

export function effectOfWriting(path: string): Effect {
  const file = slashed(path);
  if (ACCESS_FILE.test(file)) return "grant";
  return START_UP_FILE.test(file) || MACHINE_FILE.test(file) ? "persist" : "write";
}
