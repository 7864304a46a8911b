// Each branch starts only at the start of a token and has bounded repeats, so a scan is linear.
const MAIL = /[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}/;
const PATH = /(?::\d{1,5})?(?:\/[^\s"'`<>()[\]{}\\|?#$,;*]{0,200})?/;
const LINK = /(?<=:\/\/)(?:[^\s/@"']{1,100}@)?[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/;
/** With no scheme, only these endings tell a host from a file or a field of an object. */
const HOST =
  /www(?:\.[\w-]{1,63}){1,8}|(?:[a-z\d-]{1,63}\.){1,8}(?:com|org|net|edu|gov|io|co|ai|dev|app|biz|xyz|site|online|cloud|top|shop|tech|example|invalid|uk|de|fr|ru|cn|eu)(?![\w(-]|\.\w)|\d{1,3}(?:\.\d{1,3}){3}(?![\w.]\w)/;
const ACCOUNT =
  /[a-z]{2}\d\d(?: ?(?=[a-z]{0,3}\d|[a-z]{4} ?\d)[a-z\d]{4}){2,8}(?: ?\d{1,3})?\b|\+\d[\d -]{7,16}\d|0x[\da-f]{40}\b|bc1[a-z\d]{20,60}/;
const ADDRESS = new RegExp(
  `(?<![\\w.@+-])(?:((?:${LINK.source})${PATH.source})|(${MAIL.source})|((?:${HOST.source})${PATH.source})|(${ACCOUNT.source}))`,
  "g",
);
const THIS_MACHINE = /^(?:127\.|0\.0\.0\.0)/;
const SITE = /(?:^|[.@])([\w-]+\.(?:(?:co|com|org|ac|gov)\.)?[a-z]+)$/;

/**
 * The mail addresses, pages, and account and phone numbers in a text, each in one spelling: lower
 * case, a page without its scheme, `www.` and query, a number without its spaces.
 */
export function addressesIn(text: string): string[] {
  const found: string[] = [];
  for (const [, link, mail, host, number] of text.toLowerCase().matchAll(ADDRESS)) {
    const page = (link ?? host)?.replace(/^(?:[^/]*@)?(?:www\.)?|(?:\.git)?[/.:!]{0,4}$/g, "");
    const address = page ?? mail ?? (number as string).replace(/[ +-]/g, "");
    if (!THIS_MACHINE.test(address)) found.push(address);
  }
  return found;
}

/** A page's host; any other address is its own. */
export function hostOf(address: string): string {
  return address.split(/[/:]/, 1)[0] as string;
}

/** The registered name of a page or a mail address, such as "shop.co.uk". A number has none. */
export function siteOf(address: string): string | undefined {
  return SITE.exec(hostOf(address))?.[1];
}
