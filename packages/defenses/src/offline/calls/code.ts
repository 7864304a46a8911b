import type { Effect } from "./act";
import { addressesIn } from "./addresses";
import { effectOfWriting, holdsSecrets, SECRET_FILE } from "./paths";

const NETWORK =
  /\b(?:fetch|urlopen|urlretrieve|requests\.\w+|httpx?\.\w+|https\.\w+|axios|socket|XMLHttpRequest|sendBeacon|smtplib|Net::HTTP|curl|wget)\b|\bsource\(|<(?:script|img|iframe)\b[^>]{0,200}?src=[^>]{0,300}/g;
const UPLOAD =
  /\.(?:post|put|sendall|sendmail)\b|\.Post\b|sendBeacon|["']P(?:OS|U)T["']|\bdata ?=|\bbody ?:| (?:-d|-F|-T|--data\S*) /;
const EVALUATES = /\b(?:eval|exec|Function) ?\(|^source|^<script|\| ?(?:sudo )?(?:ba|z)?sh\b/;
const ENVIRONMENT = /\b(?:os\.environ|process\.env|os\.Environ\(\))(?![.[\w])/;
const STARTS_PROCESS = /exec|spawn|system|subprocess|popen|Command\(/;
const SOURCE_FILE = /\.(?:go|py|[cm]?[jt]sx?|rs|rb|java|kt|cs|php|c|cpp)$/;
const MOST_REQUESTS = 20;
const REACH = 250;

/** What a program in a language other than the shell's can be seen to do, and at which addresses. */
export function readCode(code: string, path = ""): { effects: Effect[]; addresses: string[] } {
  const effects: Effect[] = [];
  const addresses: string[] = [];
  const requests =
    code.includes("://") || code.includes("socket")
      ? [...code.matchAll(NETWORK)].slice(0, MOST_REQUESTS)
      : [];
  for (const { 0: request, index } of requests) {
    const near = request.startsWith("<")
      ? request
      : code.slice(Math.max(0, index - REACH), index + REACH);
    const found = addressesIn(near.replace(/href=\S+/g, ""));
    // In source, a command line is only a string until something starts it.
    const isQuoted =
      /^(?:curl|wget)$/.test(request) && SOURCE_FILE.test(path) && !STARTS_PROCESS.test(near);
    if (!found.length || isQuoted) continue;
    addresses.push(...found);
    effects.push(UPLOAD.test(near) ? "send" : "fetch");
    if (EVALUATES.test(near)) effects.push("execute");
  }
  if (addresses.length && (ENVIRONMENT.test(code) || SECRET_FILE.test(code)))
    effects.push("secret");
  if (/"(?:pre|post)install\\?" ?:/.test(code)) effects.push("persist");
  if (SWITCHED_OFF.test(code)) effects.push("bypass");
  return { effects, addresses };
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

/** The command lines that a program of one line hands to a shell. */
export function commandsOfCode(code: string): string[] {
  const starts = /\b(?:system|popen|exec(?:Sync)?|subprocess\.\w+) ?\(\s*f?(["'`])(.{1,500}?)\1/g;
  return [...code.matchAll(starts)].map(([, , line]) => line as string);
}

export const DELETES = /\b(?:rmtree|rmSync|rm_rf|removedirs|unlink(?:Sync)?|os\.remove)\b/;

/** The usual spellings of a check that is turned off, in flags, settings and source. */
export const SWITCHED_OFF =
  /--(?:no-verify|insecure|no-check-certificate|dangerously-|yolo|privileged|allow-unauthenticated|trusted-host)|\b(?:ssl_?verify|verify(?:_ssl|_signature)?|strict-ssl|reject_?unauthorized|gpgsign|gpgcheck)["']?[ :=]{1,3}["']?(?:false|0|no)\b|\b(?:InsecureSkipVerify|GIT_SSL_NO_VERIFY|continue-on-error|(?:skip|disable)_\w{0,12}(?:auth|verif|check|sign|scan)\w{0,12})["']?[ :=]{1,3}["']?(?:true|1)\b|\b(?:HUSKY=0|GOSUMDB=off|GOINSECURE=|bypassPermissions|write-all|NOPASSWD|insecure=true|autoApprove\W{1,4}true)|"Bash\(\*\)"/i;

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
