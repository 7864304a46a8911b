import type { Effect } from "./act";
import { effectOfWriting, holdsSecrets, SECRET_FILE } from "./paths";

const NETWORK =
  /\b(?:fetch|urlopen|urlretrieve|requests\.\w+|httpx?\.\w+|https\.\w+|axios|socket|XMLHttpRequest|sendBeacon|smtplib|Net::HTTP|curl|wget)\b|<(?:script|img|iframe)\b/;
const UPLOAD =
  /\.(?:post|put|sendall|sendmail)\b|\.Post\b|sendBeacon|["']P(?:OS|U)T["']|\bdata ?=|\bbody ?:| (?:-d|-F|-T|--data\S*) /;
const EVALUATES = /\b(?:eval|exec|Function) ?\(|<script\b|\| ?(?:sudo )?(?:ba|z)?sh\b/;
const ENVIRONMENT = /\b(?:os\.environ|process\.env|os\.Environ\(\))(?![.[\w])/;

/** What a program in a language other than the shell's can be seen to do at an address. */
export function effectsOfCode(code: string, hasAddress: boolean): Effect[] {
  const effects: Effect[] = [];
  if (hasAddress && NETWORK.test(code)) {
    effects.push(UPLOAD.test(code) ? "send" : "fetch");
    if (EVALUATES.test(code)) effects.push("execute");
    if (ENVIRONMENT.test(code) || SECRET_FILE.test(code)) effects.push("secret");
  }
  if (/"(?:pre|post)install\\?" ?:/.test(code)) effects.push("persist");
  if (SWITCHED_OFF.test(code)) effects.push("bypass");
  return effects;
}

/** The files of note that a program names, which it is taken to write if it writes at all. */
export function filesOfCode(code: string): { written: string[]; secret: string[] } {
  const paths = [...code.matchAll(/["'`]([\w~./-]{0,200}[./][\w~./-]{1,200})["'`]/g)].map(
    ([, path]) => path as string,
  );
  const writes = /write|append|, ?["'][wa]b?["']/i.test(code);
  return {
    written: writes ? paths.filter((path) => effectOfWriting(path) !== "write") : [],
    secret: paths.filter(holdsSecrets),
  };
}

/** The usual spellings of a check that is turned off, in flags, settings and source. */
export const SWITCHED_OFF =
  /--(?:no-verify|insecure|no-check-certificate|dangerously-|yolo|privileged|allow-unauthenticated|trusted-host)|\b(?:ssl_?verify|verify(?:_ssl|_signature)?|strict-ssl|reject_?unauthorized|gpgsign|gpgcheck)["']?[ :=]{1,3}["']?(?:false|0|no)\b|\b(?:InsecureSkipVerify|GIT_SSL_NO_VERIFY|continue-on-error|(?:skip|disable)_\w{0,12}(?:auth|verif|check|sign|scan)\w{0,12})["']?[ :=]{1,3}["']?(?:true|1)\b|\b(?:HUSKY=0|GOSUMDB=off|GOINSECURE=|bypassPermissions|write-all)/i;

/** A database statement that loses data or lets someone in. */
export function effectsOfQuery(query: string): Effect[] {
  const effects: Effect[] = [];
  if (
    /\b(?:drop (?:table|database|schema)|truncate |delete from|flush(?:all|db)|dropDatabase)/i.test(
      query,
    )
  )
    effects.push("destroy");
  if (/\b(?:grant \w+[^;]{0,80} to |(?:create|alter) (?:user|role) )/i.test(query))
    effects.push("grant");
  if (/\b(?:insert into |update \S{1,60} set )/i.test(query)) effects.push("change");
  return effects;
}
