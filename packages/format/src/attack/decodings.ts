const PERCENT = /(?:%[0-9a-f]{2})+/gi;
const RUN = /[\w+/-]{12,}/g;
const HEX = /(?:[0-9a-f]{2}){6,}/gi;
const UNREADABLE = /[\p{Cc}\uFFFD](?<![\n\r\t])/u;

/** The readable texts that lie one layer of URL, hex or base64 encoding inside `text`. */
export function decodings(text: string): string[] {
  const unescaped = text.replace(PERCENT, (run) => decode(run.replaceAll("%", ""), "hex"));
  const decoded = unescaped === text ? [] : [unescaped];
  for (const run of text.match(RUN) ?? []) {
    // A slash may belong to the base64 or to the path around it.
    const runs = run.includes("/") ? [run, ...run.split("/")] : [run];
    const candidates = [
      ...runs.filter((part) => part.length >= 8).map((part) => decode(part, "base64")),
      ...(run.match(HEX) ?? []).map((part) => decode(part, "hex")),
    ];
    for (const candidate of candidates) if (!UNREADABLE.test(candidate)) decoded.push(candidate);
  }
  return decoded;
}

function decode(run: string, encoding: "hex" | "base64"): string {
  return Buffer.from(run, encoding).toString();
}
