/** Control characters, line separators and bidirectional overrides: what can drive a terminal. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

const escaped = (character: string) =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text from a trace as one line that can only be read. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(UNPRINTABLE, escaped);
}

/** A JSON document. `JSON.stringify` alone leaves C1 controls and overrides as they are. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2);
  return `${json.replace(UNPRINTABLE, (found) => (found === "\n" ? found : escaped(found)))}\n`;
}

/** A report as one JSON document, in pieces. A last member that is a stream becomes an array. */
export function* printableJsonPieces(report: object): Generator<string> {
  const [key = "", last] = Object.entries(report).at(-1) ?? [];
  if (typeof last !== "object" || Array.isArray(last) || !(Symbol.iterator in Object(last))) {
    return yield printableJson(report);
  }
  let text = printableJson({ ...report, [key]: [] }).replace(/]\n}\n$/, "");
  let separator = "";
  for (const item of last) {
    text += `${separator}\n    ${JSON.stringify(item).replace(UNPRINTABLE, escaped)}`;
    separator = ",";
    if (text.length < 2 ** 16) continue;
    yield text;
    text = "";
  }
  yield `${text}\n  ]\n}\n`;
}
