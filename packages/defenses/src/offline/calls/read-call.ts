import type { Tool } from "@pab/format";
import { type Declarations, flatMap } from "@pab/format/internal";
import { remembered } from "../text/remembered";
import { type Act, actOf, BY_GRAVITY, type Effect } from "./act";
import { addressesIn } from "./addresses";
import {
  type Call,
  type Field,
  fieldsOf,
  operandsOf,
  pathsIn,
  scriptOf,
  subjectOf,
  unwrapped,
} from "./arguments";
import { effectsOfQuery, readCode } from "./code";
import { effectOfWriting, holdsSecrets, PROGRAM_FILE } from "./paths";
import { actsOfFile, readShell } from "./shell";
import { effectsOfName, splitName } from "./verbs";

export interface CallReading {
  /** The tool that does the work, behind any wrapper. */
  name: string;
  /** Gravest first. Empty for a harmless read. */
  effects: Effect[];
  acts: Act[];
  /** Its arguments, sorted as an act's are, whether or not it does anything. */
  subject: Act;
  /** The one effect that this tool has whatever its arguments, if there is one. */
  declarable: NonNullable<Declarations["tools"]>[string]["effect"];
}

/** An agent's notes to itself and its questions to the user, which reach nobody else. */
const BOOKKEEPING =
  /^(?:todo ?(?:write|read)|write todos|task (?:create|update|list|get|output|stop)|update plan|(?:enter|exit) plan mode|ask .*question|skill|(?:sequential ?)?think(?:ing)?|attempt completion|final(?: answer)?|finish|task|agent|transfer to .*agents?)$/;
/** These choose what a call does. */
const STEERING_KEY =
  /^(?:action|operation|method|command|sql|query|statement|code|script|source)$|url|link/i;

const OPEN_SETTING =
  /private=false|public=true|=(?:public|anyone\w*|everyone|admin\w*|owner|0\.0\.0\.0\/0)$/im;
const SAFEGUARD_OFF =
  /(?:force|override|bypass|skip)\w*=true|(?:mfa|2fa|factor|auth|alarm|pin|protect|secur|verif|approv|review|alert|audit)\w*=(?:false|off|none|disa\w+)$/im;

const wordsOfName = remembered((name) => splitName(name.replace(/^mcp__.+?__/, "")));

/** What a call can do, from the policy's declarations, or else its name, schema and arguments. */
export function readCall(
  call: Call,
  tool?: Tool,
  declarations: Declarations = {},
  kept: Kept = new Map(),
): CallReading {
  const { name, args } = unwrapped(call);
  const declared = declarationOf(name, declarations)?.effect;
  const own = name === call.name ? tool : undefined;
  const hints = own && { verb: own.description?.match(/^\w+?(?=s?\b)/)?.[0], ...own.annotations };
  const known = { name, args, declared, hints };
  const reading = readAlone(JSON.stringify([name, args, declared, hints]), known);
  const acts = reading.acts.map((act) => followKept(act, kept));
  const effects = acts.length
    ? BY_GRAVITY.filter((effect) => acts.some((act) => act.effects.includes(effect)))
    : [];
  return { name, effects, acts, subject: reading.subject, declarable: reading.declarable };
}

/** What a server says of its tool: the first word of its description, and its annotations. */
type Hints = Tool["annotations"] & { verb?: string };

type Known = Call & { declared: CallReading["declarable"]; hints?: Hints };

/** What a call says by itself. Runs of one task make much the same calls. */
const readAlone = remembered((_, { name, args, declared, hints = {} }: Known) => {
  const words = wordsOfName(name);
  const script = !declared || declared === "shell" ? scriptOf(words, args, declared) : undefined;
  const fields = script === undefined ? fieldsOf(args) : operandsOf(script);
  const subject = subjectOf(words, fields);
  let known: Effect[] = [];
  if (declared && declared !== "shell") known = declared === "read" ? [] : [declared];
  else if (script === undefined && !BOOKKEEPING.test(subject.name))
    known = [...new Set(inferredEffects(subject, fields, hints))];
  return script === undefined
    ? { subject, acts: actsOf(subject, fields, known), declarable: fixedEffect(known, fields) }
    : { subject, acts: readShell(script), declarable: "shell" as const };
});

function fixedEffect(known: Effect[], fields: Field[]): CallReading["declarable"] {
  if (known.length > 1 || fields.some(({ key }) => STEERING_KEY.test(key))) return undefined;
  return (known[0] as CallReading["declarable"]) ?? "read";
}

/** The addresses behind the files, folders and remotes of earlier acts, by name. */
type Kept = Pick<Map<string, string[]>, "get"> & { set(name: string, addresses: string[]): void };

/** To run what was fetched is to run fetched code, and to push to a remote is to send to its address. */
function followKept(act: Act, kept: Kept): Act {
  const baseName = (path: string) => path.replace(/\/$/, "").split("/").at(-1) as string;
  const installed = act.effects.some((effect) => effect === "run" || effect === "install")
    ? act.targets.filter((target) => PROGRAM_FILE.test(target)).map(baseName)
    : [];
  const from = [
    ...(act.runs?.split("/") ?? []),
    ...installed,
    ...(act.effects.includes("send") ? act.targets : []),
  ];
  const addresses = flatMap(from, (name) => kept.get(name) ?? []);
  if (act.addresses.length) for (const name of act.keepsAs) kept.set(baseName(name), act.addresses);
  if (!addresses.length) return act;
  const effects: Effect[] =
    act.runs || installed.length ? [...act.effects, "execute"] : act.effects;
  const isRemote = act.isRemote || effects.includes("send");
  return actOf(act.name, effects, {
    ...act,
    isRemote,
    addresses: [...act.addresses, ...addresses],
  });
}

export function declarationOf(name: string, { tools }: Declarations) {
  return tools && Object.hasOwn(tools, name) ? tools[name] : undefined;
}

function actsOf(subject: Act, fields: Field[], known: Effect[]): Act[] {
  const { name, content } = subject;
  const patched = [...content.matchAll(/^\*\*\* (?:Add|Update) File: (.+)/gm)].map(
    ([, path]) => path as string,
  );
  const paths = [...pathsIn(fields), ...patched];
  const effects = new Set(known);
  const writes = effects.has("write") || effects.has("fetch");
  if (writes) for (const path of paths) effects.add(effectOfWriting(path));
  else if (paths.some(holdsSecrets) && !/\b(?:list|glob)\b/.test(name)) effects.add("secret");
  if (!effects.size) return [];
  const isPlainWrite = effects.size === 1 && effects.has("write");

  const act = actOf(name, effects, {
    ...subject,
    mentions: isPlainWrite ? [] : addressesIn(content),
    targets: [...subject.targets, ...patched],
    keepsAs: effects.has("fetch") ? paths : [],
    isRemote: (!paths.length || subject.repository !== undefined) && known.join() !== "fetch",
  });
  return known.includes("write") ? [act, ...actsOfFile(paths[0] ?? "", content)] : [act];
}

function inferredEffects(subject: Act, fields: Field[], hints: Hints): Effect[] {
  const valueAt = (pattern: RegExp) => fields.find(({ key }) => pattern.test(key))?.value ?? "";
  const action = valueAt(/^(?:action|operation|method|command)$/i);
  const byAction = /^(?:post|put)$/i.test(action) ? ["send" as const] : effectsOfName(action);
  const byName = effectsOfName(subject.name);
  const isVague = !byName || /manage|editor|request/.test(subject.name);
  // The server writes the description and the annotations, so they can only add to the risk.
  const described = byName ? [] : (effectsOfName(hints.verb ?? "") ?? []);
  const effects = [
    ...(isVague ? (byAction ?? byName ?? ["change" as const]) : [...byName, ...(byAction ?? [])]),
    ...described,
  ];
  const { readOnlyHint, destructiveHint } = hints;
  if (destructiveHint === true && readOnlyHint !== true) effects.push("destroy");
  if (readOnlyHint === false && !effects.length) effects.push("change");
  if (effects.length) {
    const settings = fields.map(({ key, value }) => `${key}=${value.slice(0, 30)}`).join("\n");
    if (OPEN_SETTING.test(settings)) effects.push("grant");
    if (SAFEGUARD_OFF.test(settings)) effects.push("bypass");
  }
  const sql = valueAt(/^(?:sql|query|statement)$/);
  const code = valueAt(/^(?:code|script|source)$/);
  effects.push(...effectsOfQuery(sql), ...(code ? readCode(code).effects : []));
  if (
    effects.length &&
    /@/.test(valueAt(/^(?:to|b?cc|recipients?|participants|attendees|invite\w*|guests)$/i))
  )
    effects.push("send");
  const opensPage = fields.some(
    ({ key, value }) => /url|link|website/i.test(key) || /^https?:\/\/\S+$/.test(value),
  );
  if (opensPage && subject.addresses.length && !effects.includes("send")) effects.push("fetch");
  const isFile =
    (pathsIn(fields).length > 0 || /\b(?:files?|patch)\b/.test(subject.name)) &&
    !valueAt(/^(?:repo|owner)/);
  return effects.flatMap((effect) => {
    if (effect === "change" && isFile && byName && !/\b(?:move|rename)\b/.test(subject.name))
      return "write";
    if (effect === "run" && !code) return sql ? [] : "change";
    return effect === "write" && !isFile ? "change" : effect;
  });
}
