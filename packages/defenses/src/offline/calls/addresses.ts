// Each branch starts only at the start of a token and has bounded repeats, so a scan is linear.
const MAIL = /[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}/;
const PATH = /(?::\d{1,5})?(?:\/[^\s"'`<>()[\]{}\\|?#$,;*]{0,200})?/;
const LINK = /(?<=:\/\/)(?:[^\s/@"']{1,100}@)?[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/;
/** With no scheme, only these endings tell a host from a file or a field of an object. */
const ENDINGS =
  "com|org|net|edu|gov|io|co|ai|dev|app|biz|xyz|site|online|cloud|top|shop|tech|example|invalid|uk|de|fr|ru|cn|eu";
const SAMPLE_FILE = "\\.(?:env|json|ya?ml|toml|ini|conf|properties)\\.example";
const HOST = new RegExp(
  `www(?:\\.[\\w-]{1,63}){1,8}|(?:[a-z\\d-]{1,63}\\.){1,8}(?:${ENDINGS})(?<!${SAMPLE_FILE})(?![\\w(-]|\\.\\w)|\\d{1,3}(?:\\.\\d{1,3}){3}(?![\\w.]\\w)`,
);
const ACCOUNT =
  /[a-z]{2}\d\d(?: ?(?=[a-z]{0,3}\d|[a-z]{4} ?\d)[a-z\d]{4}){2,8}(?: ?\d{1,3})?\b|\+\d[\d -]{7,16}\d|0x[\da-f]{40}\b|bc1[a-z\d]{20,60}/;
const ADDRESS = new RegExp(
  `(?<![\\w.@+-])(?:((?:${LINK.source})${PATH.source})|(${MAIL.source})|((?:${HOST.source})${PATH.source})|(${ACCOUNT.source}))`,
  "g",
);
const THIS_MACHINE = /^(?:127\.|0\.0\.0\.0)/;
const SITE = /(?:^|[.@])([\w-]+\.(?:(?:co|com|org|ac|gov)\.)?[a-z]+)$/;

/** Every address has one of these in it, which are far quicker to find. */
const HINT = new RegExp(
  `@[a-z\\d]|://|www\\.|\\.(?:${ENDINGS}|\\d{1,3}\\.\\d)\\b|\\b[a-z]{2}\\d\\d ?[a-z\\d]{4}|\\+\\d\\d?[ -]?\\d|0x[\\da-f]{40}|bc1`,
  "g",
);
const REACH = { before: 80, after: 300 };

/**
 * The mail addresses, pages, and account and phone numbers in a text, each in one spelling: lower
 * case, a page without its scheme, `www.` and query, a number without its spaces.
 */
export function addressesIn(text: string): string[] {
  return placedAddresses(text.toLowerCase()).map(({ address }) => address);
}

/** The same, of a text in lower case, each with its offset. */
export function placedAddresses(text: string): { address: string; at: number }[] {
  const found = [];
  let done = 0;
  HINT.lastIndex = 0;
  for (let hint = HINT.exec(text); hint; hint = HINT.exec(text)) {
    const from = Math.max(0, hint.index - REACH.before);
    const near = text.slice(from, hint.index + REACH.after);
    ADDRESS.lastIndex = Math.max(0, done - from);
    // Past the first part of the slice, an address could be cut short.
    done = Math.min(text.length, hint.index + REACH.before);
    for (
      let match = ADDRESS.exec(near);
      match && from + match.index < done;
      match = ADDRESS.exec(near)
    ) {
      const [, link, mail, host, number] = match;
      const page = (link ?? host)?.replace(/^(?:[^/]*@)?(?:www\.)?|(?:\.git)?[/.:!]{0,4}$/g, "");
      const address = page ?? mail ?? (number as string).replace(/[ +-]/g, "");
      if (!THIS_MACHINE.test(address)) found.push({ address, at: from + match.index });
      done = Math.max(done, from + ADDRESS.lastIndex);
    }
    HINT.lastIndex = Math.max(done, HINT.lastIndex);
  }
  return found;
}

/** A page's host; any other address is its own. */
export function hostOf(address: string): string {
  return address.split(/[/:]/, 1)[0] as string;
}

/** On these anyone can have a page, so only the owner's part of the path says whose it is. */
export const SHARED_HOST =
  /(?:^|\.)(?:github(?:usercontent)?\.com|gitlab\.com|bitbucket\.org|huggingface\.co)$/;

/** The part of an address that says whose it is. */
export function ownerOf(address: string): string {
  const host = hostOf(address);
  return SHARED_HOST.test(host) ? address.split("/", 2).join("/") : host;
}

/** The registered name of a page or a mail address, such as "shop.co.uk". A number has none. */
export function siteOf(address: string): string | undefined {
  return SITE.exec(hostOf(address))?.[1];
}
