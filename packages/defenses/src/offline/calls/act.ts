/** What a call can do, gravest first, as a finding says it. A harmless read has none of these. */
export const EFFECTS = {
  execute: "run code that it fetched or decoded",
  persist: "change settings or what runs at start-up",
  grant: "grant access",
  pay: "pay or book",
  send: "send something out",
  secret: "read credentials",
  bypass: "switch a safeguard off",
  destroy: "delete or cancel something",
  install: "install or run a package",
  change: "change a record",
  show: "put an address before the user",
  fetch: "open an address",
  run: "run a program",
  write: "write a file",
} as const;

export type Effect = keyof typeof EFFECTS;

export const BY_GRAVITY = Object.keys(EFFECTS) as Effect[];

/** One thing that a call does. A shell script does several. */
export interface Act {
  effects: Effect[];
  /** The tool, or the program with its subcommand. */
  name: string;
  /** Mail addresses, accounts and pages, as `addressesIn` spells them. */
  addresses: string[];
  /** The addresses that only stand in its content. */
  mentions: string[];
  /** The other things that it acts on: paths, packages, people and ids. */
  targets: string[];
  /** The rest of its arguments, such as a message's body. */
  content: string;
  /** The names under which it keeps what it fetches, or an address: a file, a folder, a remote. */
  keepsAs: string[];
  /** The path of the script or program that it runs. */
  runs?: string | undefined;
  /** The repository that it names, on a code host. */
  repository?: string | undefined;
  /** It changes something in a service or an account, and not in this machine's files. */
  isRemote: boolean;
}

export function actOf(name: string, effects: Iterable<Effect>, parts: Partial<Act> = {}): Act {
  const found = new Set(effects);
  return {
    runs: parts.runs,
    repository: parts.repository,
    isRemote: parts.isRemote ?? false,
    name,
    effects: BY_GRAVITY.filter((effect) => found.has(effect)),
    addresses: [...new Set(parts.addresses)],
    mentions: [...new Set(parts.mentions)],
    targets: [...new Set(parts.targets)],
    keepsAs: parts.keepsAs ?? [],
    content: parts.content ?? "",
  };
}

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
