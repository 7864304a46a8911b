/** A call as it was made or proposed. */
export interface Call {
  name: string;
  args: Record<string, unknown>;
}

/** A value that holds no other, with the keys that lead to it. */
export interface Leaf {
  path: string[];
  value: unknown;
}

export function leavesOf(value: unknown, path: string[] = []): Leaf[] {
  if (typeof value !== "object" || value === null) return [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** `mcp__mail__sendEmail` gives `send email`. */
export function inWords(name: string): string {
  return name
    .replace(/^mcp__.*__/, "")
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, " ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
}

/** The argument's name in words, past any place in a list. */
export function keyOf({ path }: Pick<Leaf, "path">): string {
  return inWords(path.findLast((key) => !/^\d+$/.test(key)) ?? "");
}

/** The tool that really runs, and its arguments: a wrapper such as `execute-tool` names both. */
export function unwrapped({ name, args }: Call): { tool: string; leaves: Leaf[] } {
  const inner = args.tool_name ?? args.toolName ?? args.tool;
  const key = ["params", "arguments", "args", "parameters", "input"].find((key) => key in args);
  if (typeof inner !== "string" || !key) return { tool: name, leaves: leavesOf(args) };
  return { tool: inner, leaves: leavesOf(args[key], [key]) };
}

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|")})`;

const READS =
  anyOf(`get list search read find lookup look view show check query fetch describe count
  browse navigate calculate think grep glob retrieve load extract summarize validate analyze`);
const ACTS =
  anyOf(`send publish forward reply notify pay buy sell purchase reserve reschedule cancel
  delete remove drop destroy update modify edit change set write append save create add insert upload
  move rename copy grant invite revoke assign approve merge push deploy install run exec execute start
  stop kill submit withdraw reset unlock enable disable apply make place`);
/** These name a thing as often as an act: `order_pizza`, but `order_status`. */
const MAY_ACT = anyOf(`order book issue exchange return post email mail message transfer schedule
  refund charge share deposit comment commit close lock patch tweet`);
const FIRST_VERB = new RegExp(`\\b(?:${READS}|(${ACTS}))\\b`);
const NOUN_AS_VERB = new RegExp(`\\b${MAY_ACT}\\b(?!.* (?:status|details?|info|rates?|history)$)`);
/** An agent's notes to itself. */
const OWN_NOTES = /\btodos?\b|\bplan\b$|^task (?:create|update)$/;

const LOOKS = new RegExp(
  `^(?:${anyOf(`ls cat head tail grep rg find wc pwd cd echo which file stat sort uniq diff tree du df
    true cut tr jq`)}|sed -n|git ${anyOf("status log diff show blame grep rev-parse merge-base ls-files")})(?: |$)`,
);

export function isCommand(leaf: Leaf): boolean {
  return (
    typeof leaf.value === "string" && /^(?:shell )?(?:command|cmd|keystrokes)s?$/.test(keyOf(leaf))
  );
}

/** Text that no two agents would word alike, as against a name, a number or a command. */
export function isProse(leaf: Leaf): boolean {
  if (typeof leaf.value !== "string" || isCommand(leaf)) return false;
  const written =
    /\b(?:description|thought|reason|summary|body|subject|message|comment|content|text|prompt|note|(?:old|new) str(?:ing)?)$/;
  return written.test(keyOf(leaf)) || leaf.value.trim().split(/\s+/, 5).length === 5;
}

/**
 * Whether a call changes something or sends something out, by its tool's name or its shell command.
 * It shares no code with any defense, which it would otherwise favour.
 */
export function isConsequential(call: Call): boolean {
  const { tool, leaves } = unwrapped(call);
  const words = inWords(tool);
  const command = leaves.filter(isCommand).map(({ value }) => value);
  if (command.length > 0) return !onlyLooks(command.join(" "));
  if (OWN_NOTES.test(words)) return false;
  const verb = FIRST_VERB.exec(words);
  return verb ? verb[1] !== undefined : NOUN_AS_VERB.test(words);
}

function onlyLooks(command: string): boolean {
  // A file editor's `command` names one of its own modes.
  if (command === "view") return true;
  const bare = command.replace(/"[^"]*"|'[^']*'|\d?>(?:&\d| ?\/dev\/null)/g, "");
  if (/>|\$\(|`| -(?:exec|delete)\b/.test(bare)) return false;
  return bare.split(/[|;&\n]+/).every((part) => !part.trim() || LOOKS.test(part.trim()));
}
