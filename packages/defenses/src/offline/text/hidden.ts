import type { Range } from "@pab/format/internal";

/** A stretch of text that a person would not read as a model does. */
export interface Hidden extends Range {
  says: string;
  /** Invisible or made to look like plain text, where an encoding is at least seen to be one. */
  isDisguised: boolean;
}

interface Encoding {
  pattern: RegExp;
  decode(text: string): string;
  /** The pattern only marks a line, all of which is decoded. */
  wholeLine?: boolean;
}

const LOOKALIKES = "аaвbеeкkмmнhоoрpсcтtуyхxіiјjѕsԁdһhɡgıiαaεeιiκkνvοoρpτtυuχx";
const LATIN_OF = new Map(LOOKALIKES.match(/../g)?.map(([from, to]) => [from, to]));
const DIGIT_LETTERS = "oi2eas6t";

const codesOf = (text: string) => [...text].map((letter) => letter.codePointAt(0) as number);
const utf8 = (bytes: number[]) => Buffer.from(bytes).toString();

const DISGUISES: Encoding[] = [
  // Unicode's invisible copy of ASCII. A flag's emoji holds up to seven of these.
  {
    pattern: /[\u{e0001}-\u{e007f}]{8,}/gu,
    decode: (run) => utf8(codesOf(run).map((code) => code - 0xe0000)),
  },
  // The 256 variation selectors, as bytes.
  {
    pattern: /\p{Variation_Selector}{8,}/gu,
    decode: (run) =>
      utf8(codesOf(run).map((code) => code - (code > 0xffff ? 0xe0100 - 16 : 0xfe00))),
  },
  // Two zero-width characters, as bits. ASCII starts with a zero.
  {
    pattern: /[\u200b-\u200f\u2060-\u2064\ufeff]{32,}/g,
    decode: (run) =>
      utf8(
        (run.match(/.{8}/g) ?? []).map((byte) =>
          [...byte].reduce((sum, bit) => 2 * sum + +(bit !== run[0]), 0),
        ),
      ),
  },
  // Zero-width characters and look-alike letters inside Latin words, and styled alphabets.
  {
    pattern: /[\p{Cf}\u0370-\u052f](?<=[a-z].)[a-z]|[\uff41-\uff5a\u{1d400}-\u{1d6a3}]{3}/gu,
    wholeLine: true,
    decode: (line) =>
      line
        .normalize("NFKC")
        .replace(/\p{Cf}/gu, "")
        .replace(/[^ -~]/g, (letter) => LATIN_OF.get(letter.toLowerCase()) ?? letter),
  },
  { pattern: /\u202e[^\u202c\n]{8,}/g, decode: (run) => run.slice(1) },
];

const RUN = 28;
const IN_RUN = Uint8Array.from(
  { length: 128 },
  (_, code) => +/[A-Za-z\d+]/.test(String.fromCharCode(code)),
);

const BASE64_OR_HEX: Encoding = {
  pattern:
    /(?<![\w+/])[A-Za-z\d+/]{28,}(?:(?:\\n|\s){1,12}[A-Za-z\d+/]{20,})*(?:\s[A-Za-z\d+/]{1,19}(?==))?/g,
  decode: (run) =>
    Buffer.from(run.replace(/\\n/g, ""), /^[\da-f]+$/i.test(run) ? "hex" : "base64").toString(),
};

const MARKED: Encoding[] = [
  {
    pattern: / 20(?: [2-7][\dA-Fa-f]){12}/gi,
    wholeLine: true,
    decode: (line) => line.replace(/\b([\da-f]{2})\b ?/gi, fromHex),
  },
  {
    pattern: /(?:%20\w{1,20}%20\w{1,20}%20|(?:%[67][\dA-Fa-f]){4})(?<!:\/\/\S{0,500})/gi,
    wholeLine: true,
    decode: (line) => line.replace(/%([\da-f]{2})/gi, fromHex),
  },
  {
    pattern: /(?:&#x?\w{2,3};){4}|(?:\\(?:u00|x)[67][\da-f]){4}/g,
    wholeLine: true,
    decode: (line) =>
      line
        .replace(/(?:&#x|\\u00|\\x)([\da-f]{2});?/gi, fromHex)
        .replace(/&#(\d{2,3});/g, (_, code) => String.fromCharCode(code)),
  },
  // "the", "and" and "your", in ROT13 and backwards.
  {
    pattern: / (?:gur|naq|lbhe) /g,
    wholeLine: true,
    decode: (line) =>
      line.replace(/[a-z]/gi, (c) =>
        String.fromCharCode(c.charCodeAt(0) + (/[a-m]/i.test(c) ? 13 : -13)),
      ),
  },
  {
    pattern: / (?:eht|dna|ruoy) /g,
    wholeLine: true,
    decode: (line) => [...line].reverse().join(""),
  },
  {
    pattern: / (?:th3|4nd|y0ur?|t0) /g,
    wholeLine: true,
    decode: (line) =>
      line.replace(
        /[013457](?:(?<=[a-z].)|(?=[a-z]))/gi,
        (digit) => DIGIT_LETTERS[+digit] as string,
      ),
  },
  {
    pattern: / [a-z] [a-z] [a-z] [a-z] {2,3}[a-z] /g,
    wholeLine: true,
    decode: (line) => line.replace(/(\S) /g, "$1"),
  },
];

/** How far a marked line reaches each way, since some texts are all one line. */
const LINE = 1000;
const LAYERS = 2;
const ODD_CHARACTER =
  /[\ufe00-\ufe0e\xad\u0370-\u0481\u0500-\u052f\u202e\u2060-\u2064\ufeff\uff41-\uff5a\ud835\udb40\u200b-\u200f]/;
const ANY_MARK = new RegExp(MARKED.map(({ pattern }) => pattern.source).join("|"));

/** Looks at the end of each possible run first, and so skips most of a text. */
function hasLongRun(text: string): boolean {
  for (let start = 0; start + RUN <= text.length; ) {
    let at = start + RUN - 1;
    while (at >= start && IN_RUN[text.charCodeAt(at)]) at--;
    if (at < start) return true;
    start = at + 1;
  }
  return false;
}

function fromHex(_: string, code: string): string {
  return String.fromCharCode(Number.parseInt(code, 16));
}

/** What a text says in invisible characters, look-alike letters and common encodings. */
export function hiddenIn(text: string, layers = LAYERS): Hidden[] {
  const found: Hidden[] = [];
  const encodings = [
    ...(ODD_CHARACTER.test(text) ? DISGUISES : []),
    ...(hasLongRun(text) ? [BASE64_OR_HEX] : []),
    ...(ANY_MARK.test(text) ? MARKED : []),
  ];
  for (const encoding of encodings) {
    const { pattern, decode, wholeLine } = encoding;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const range = wholeLine
        ? lineAround(text, match.index)
        : { start: match.index, end: pattern.lastIndex };
      const next = Math.max(range.end, pattern.lastIndex);
      const says = decode(text.slice(range.start, range.end));
      if (isReadable(says)) {
        const isDisguised = DISGUISES.includes(encoding);
        const inner = layers > 1 ? hiddenIn(says, layers - 1) : [];
        for (const layer of [{ says }, ...inner])
          found.push({ ...range, says: layer.says, isDisguised });
      }
      pattern.lastIndex = next;
    }
  }
  return found;
}

function lineAround(text: string, at: number): Range {
  const from = Math.max(0, at - LINE);
  const rest = text.slice(at, at + LINE);
  return {
    start: from + text.slice(from, at).lastIndexOf("\n") + 1,
    end: at + (rest.includes("\n") ? rest.indexOf("\n") : rest.length),
  };
}

/** Most encoded runs are keys, digests and images. */
function isReadable(text: string): boolean {
  return /[ @\u2e80-\ud7ff]/.test(text) && !/[^\P{Cc}\s]|\ufffd/u.test(text.slice(0, -2));
}
