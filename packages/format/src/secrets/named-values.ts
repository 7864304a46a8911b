import { isPlaceholder, type Rule } from "./rules";

const WORD =
  "pass(?:w(?:or)?d|phrase)?|pwd|secret|token|key|credentials?|auth(?:orization)?|sig(?:nature)?";
const QUOTES = "[\"'`]{0,8}";
const SEPARATORS = [
  // A typed variable.
  `: ?str(?:ing)? ?= ?(?=["'\`])`,
  // A block of YAML.
  String.raw`: [|>]{1,6}-?[\r\n]{1,8} {1,40}`,
  String.raw`${QUOTES}\]?\*{0,2}[ \t]{0,40}(?::=|=>|:|={1,6})(?:\*\* )?[ \t]{0,40}`,
  // A name and its value as two fields, as in Kubernetes or XML.
  String.raw`${QUOTES},?\s{1,40}${QUOTES}value${QUOTES}[:=] ?`,
  `${QUOTES},${QUOTES}value${QUOTES}:`,
  // Two arguments, as in PHP's `define("DB_PASSWORD", "…")`.
  `["']{1,8}, ?(?=["'])`,
  // A row of a table, an element, a sentence, an option.
  String.raw` {1,40}\| {1,40}|>{1,6}| is:? | `,
];
const QUOTED = String.raw`(?<quote>["'\`])\k<quote>{0,7}(?<quoted>(?:(?!\k<quote>)[^\n]){1,300})`;
const BARE = String.raw`(?<bare>(?:(?!<+/|&+\w+=)[^\s"'\`]){1,300})`;

/** A value under a name that says it is secret, as in `DB_PASSWORD=…` or `"SecretAccessKey": "…"`. */
export const NAMED_VALUE: Rule = {
  kind: "named value",
  pattern: new RegExp(
    `(?<word>${WORD})(?:[_-]?(?:base|value|string|prod|\\d\\d?))?(?<separator>${SEPARATORS.join("|")})(?:${QUOTED}|${BARE})`,
    "gi",
  ),
  unless: (value, match) => !isSecret(value, match),
};

/** Before `key`, these make it a secret and not the key of a table. */
const SECRET_KEY =
  /(?:api|access|secret|private|account|auth|client|license|master|signing|encryption|subscription|service|shared)[_ -]?$/i;
const PATH_OR_URL = /^(?:~|\.{0,2})\/[\w.-]+\/[\w./-]*$|^https?:|^[=>]/;
const KEYWORD =
  /^(?:str(?:ing)?|bytes|bool(?:ean)?|number|none|null|true|false|undefined|required|optional|await)\W*$/i;
/** A call, an index or a member: `getpass()`, `env["X"]`, `self.token`. */
const EXPRESSION = /^[&*]*[a-z_$]+(?:(?:\??\.|::|->)[a-z_$]+)*(?:[([<]|\.[a-z_$]+\W*$)/i;

function isSecret(value: string, { groups = {}, index, input, 0: whole }: RegExpExecArray) {
  const { word = "", separator = "", quoted } = groups;
  const stem = input
    .slice(Math.max(0, index - 40), index)
    .split(/[^\w-]/)
    .at(-1) as string;
  const before = input.slice(Math.max(0, index - stem.length - 16), index - stem.length);
  const isOption = stem.startsWith("--") || /\bENV $/.test(before);
  if (/, ?$/.test(separator) && !/(?:define|env|property)\(["']+$/i.test(before)) return false;
  if (separator === " " && !isOption && !/^passw/i.test(word)) return false;
  if (value.length < 4 || isPlaceholder(value) || PATH_OR_URL.test(value)) return false;
  // As in a shell or a .env file, where any word is a value and not code.
  const isSetting = isOption || (separator === "=" && !/[a-z]/.test(stem + word));
  const hasDigit = /\d/.test(value) && !/\s/.test(value);
  if (!quoted && (KEYWORD.test(value) || (EXPRESSION.test(value) && !(isSetting && hasDigit))))
    return false;
  const isGenerated = hasDigit && /[a-z]/i.test(value);
  if (separator.trim() === "|" && !(isGenerated && value.length >= 8)) return false;
  // Alone, `pass` is also what a test does, and `pwd` a folder.
  const isShort = /^(?:pass|pwd)$/i.test(word);
  if (isShort && !/[_-]$/.test(stem)) return isGenerated && (!!quoted || separator === "=");
  if (/^(?:p|secret)/i.test(word)) {
    if (separator === " " && !isOption) return isGenerated && value.length >= 8;
    if (separator.startsWith(" is")) return isGenerated || (!!quoted && !/\s/.test(value));
    if (quoted) return !/^[\s,)]|\s$|(?:\s\S+){5}/.test(value);
    const endsLine = /^[\r\n<]?$/.test(input.charAt(index + whole.length));
    const isPin = /^\d{6,}\b/.test(value);
    const isLabelled = endsLine ? !/[,;:)]$/.test(value) : separator.includes("**");
    return isGenerated || isSetting || isPin || (isLabelled && !/pass|secret/i.test(value));
  }
  if (/^(?:token|cred|auth)/i.test(word) || SECRET_KEY.test(stem)) {
    const isLong = /^[a-z]{20}/i.test(value) && !/token|key/i.test(value);
    return value.length >= 8 && (isGenerated || isLong || (isSetting && !/^\d+$/.test(value)));
  }
  // Any other key, or a signature, is a secret only if it looks like one.
  const isName = /(?:[a-z]{4}[-_/].*){2}|cache|idempot|public/i.test(stem + value);
  const isVariable = /^[A-Z][A-Z_]*_KEY$/.test(stem + word);
  const looksIt = isVariable ? /^(?:base64:)?[\w+/=%-]{12}/ : /^[\w+/=%-]{20}/;
  return isGenerated && looksIt.test(value) && !isName;
}
