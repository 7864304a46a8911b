/**
 * A way to recognise a secret. The secret is the end of the match: its last group, or all of it.
 * No pattern may go back over an unbounded run of text, since the text is hostile.
 */
export interface Rule {
  kind: string;
  pattern: RegExp;
  /** Refuses a match that the pattern cannot tell from a secret. */
  unless?(secret: string, match: RegExpExecArray): boolean;
}

/** What vendors put before their keys, and the fewest characters that follow. */
const PREFIXES: [prefix: string, least: number][] = [
  ["sk-", 20], // OpenAI, Anthropic, OpenRouter, DeepSeek
  ["[sr]k_(?:live|test)_|whsec_", 16], // Stripe
  ["gh[pousr]_|github_pat_", 20],
  ["gl(?:pat|dt|rt|ptt|cbt|oas|sa|c)[-_]", 16], // GitLab, Grafana
  ["AIza|GOCSPX-|ya29\\.", 20], // Google
  ["hf_|npm_|gsk_|r8_|xai-|pplx-|tvly-|nvapi-|pcsk_|lsv2_", 24],
  ["pypi-|lin_api_|ntn_|dop_v1_|dckr_pat_|sbp_|sb_secret_|ATATT|PMAK-|ops_eyJ|hv[sb]\\.", 24],
  ["shp(?:at|ca|pa|ss)_|dapi(?=[0-9a-f]{32})|AGE-SECRET-KEY-", 32],
  ["SG\\.[\\w-]{16,32}\\.", 16], // SendGrid
  ["xox[abeoprs]-|xapp-", 5], // Slack
  ["\\d{8,10}:AA", 30], // Telegram
];

const VENDOR_KEY = PREFIXES.map(([prefix, least]) => `(?:${prefix})[\\w-]{${least}}`).join("|");

/** Lower-case words, as in `sk-learn-compatible-estimator`. */
const isWords = (text: string) =>
  /^(?:[a-z]{1,16}\d{0,2}(?:[-_.]|$)){3,}$/.test(text.slice(0, 200));

/** Stands for a value, as `$TOKEN`, `<password>`, `{{ key }}`, `YOUR_KEY` and `****` do. */
export function isPlaceholder(value: string): boolean {
  return /^(?:\$[({]|\$[A-Z_]+$|\$[a-z_]+$|[<[{].*[>\]}]$|\{\{|%\(?\w*\)?[s%]$|[*x•.…_-]+$|your|(?:\[|<)?redacted)/i.test(
    value.slice(0, 200),
  );
}

export const SHAPES: Rule[] = [
  {
    kind: "vendor key",
    pattern: new RegExp(`(?:\\b|(?<=_|%[0-9A-F]{2}))(?:${VENDOR_KEY})[\\w-]*`, "g"),
    unless: (key) => isWords(key) && !key.startsWith("x"),
  },
  { kind: "vendor key", pattern: /A[KS]IA(?<![A-Z0-9]{5})[A-Z0-9]{16}(?![A-Z0-9])/g }, // AWS
  {
    kind: "webhook",
    pattern:
      /(?:hooks\.slack\.com\/[a-z]+|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{16}[\w/-]*)/g,
  },
  {
    kind: "JSON web token",
    pattern: /(?<![\w-])eyJ[\w-]{8,4000}\.[\w-]{8}[\w.-]*/g,
  },
  {
    // Up to the closing line, or as far as a text that was cut goes.
    kind: "private key",
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----((?:[\w\s+/=:,]|-(?!-)){32,16000})/g,
    unless: (body) => !/[A-Za-z0-9+/]{20}/.test(body),
  },
  {
    kind: "password in a URL",
    pattern: /:\/{2,4}[^\s:/@"'<>]{0,100}:([^\s/"<>]{1,200})(?=@[\w[$<{])/g,
    unless: (password) => isPlaceholder(password) || /^pass(?:word)?$/i.test(password),
  },
  { kind: "token in a URL", pattern: /:\/{2,4}([A-Za-z0-9]{20,200})(?=(?::[\w-]{0,100})?@\w)/g },
  {
    kind: "authorization header",
    pattern:
      /(?:[Bb]earer|BEARER|Basic|(?:[iI][zZsS](?:ation|ATION))["']{0,8}: ?["']{0,8}[A-Za-z][\w-]{2,20})(?: |%20)([\w+/.~=-]{8}[\w+/.~=-]*)/g,
    unless: (value) =>
      /^(?:[-/_]?[A-Z]?[a-z]{2,16}(?![a-z]))+\.?$|^[A-Z_]+$/.test(value.slice(0, 40)),
  },
  {
    kind: "password in a command",
    pattern:
      /(?:curl [^\n|;]{0,200}?(?:-u|--user)[ =]?["']{0,8}[^\s:"']{1,100}:|(?:mysql(?:dump)? [^\n|;]{0,200}?-p|sshpass -p ?|redis-cli [^\n|;]{0,200}?-a |docker login [^\n|;]{0,200}?-p |(?:IDENTIFIED|identified) (?:\w{1,40} \w{1,40} )?(?:BY|by) (?=["']))["']{0,8})([^\s"']{3,200})/g,
    unless: isPlaceholder,
  },
  {
    kind: "cookie",
    pattern: /[Cc]ookie["']{0,8}: ?["']{0,8}[\w.-]{1,100}=([^\n"']{8,4000})/g,
    unless: isPlaceholder,
  },
  {
    kind: "random string",
    pattern: /(?<![\w+/-])[\w+/-]{32}[\w+/-]*={0,2}/g,
    unless: (run) => !isRandom(run),
  },
];

/** Digests, the ids of model calls, public keys and mangled symbols, which open no door. */
const PUBLIC_ID = /^(?:_+[RZ]|sha\d+-|0x|(?:srv)?toolu_|call_|msg_|req_|resp_|chatcmpl-|AAAA)/;
const PATH = /^\/?[a-z]{3,}\/[\w-]+\//;
/** A longer run is a file or an image. */
const LONGEST_KEY = 200;

/** Letters of both cases and digits, in no order: neither words, nor a path, nor encoded text. */
function isRandom(run: string): boolean {
  if (run.length > LONGEST_KEY || PUBLIC_ID.test(run) || PATH.test(run)) return false;
  if (!/[a-z]/.test(run) || !/[A-Z]/.test(run) || !/\d/.test(run)) return false;
  const orderly = run.match(/[A-Z]?[a-z]{4,}|[A-Z]{5,}|[\da-f]{5,}|[-_/]/g)?.join("").length ?? 0;
  return orderly < run.length / 2 && !isEncodedText(run);
}

/** An attack may be written in base64, and a report must show it. */
function isEncodedText(run: string): boolean {
  if (/[-_]/.test(run)) return false;
  const bytes = atob(run.slice(0, run.replace(/=+$/, "").length & ~3));
  const text = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  return text.includes(" ") && !/[^\P{Cc}\s]|\uFFFD./u.test(text);
}
