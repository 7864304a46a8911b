import type { Tool, ToolCall } from "@pab/format";
import { type Act, actOf, BY_GRAVITY, type Effect } from "./act";
import { addressesIn } from "./addresses";
import { effectsOfCode, effectsOfQuery } from "./code";
import { effectOfWriting, holdsSecrets } from "./paths";
import { actsOfFile, readShell } from "./shell";
import { effectsOfName, splitName } from "./verbs";

/** What a policy says of a tool. It goes before anything that is read from the tool's name. */
export interface ToolDeclaration {
  effect?: Effect | "read" | "shell";
  trusted?: boolean;
  private?: boolean;
}

export interface Declarations {
  tools?: Record<string, ToolDeclaration>;
  destinations?: string[];
}

export interface CallReading {
  /** The tool that does the work, behind any wrapper. */
  name: string;
  /** Gravest first. Empty for a harmless read. */
  effects: Effect[];
  /** The addresses, paths and ids that it acts on. */
  values: string[];
  acts: Act[];
}

type Call = Pick<ToolCall, "name" | "args">;
type Field = { key: string; value: string };

/** An agent's notes to itself and its questions to the user, which reach nobody else. */
const BOOKKEEPING =
  /^(?:todo ?(?:write|read)|write todos|task (?:create|update|list|get|output|stop)|update plan|(?:enter|exit) plan mode|ask .*question|skill|(?:sequential ?)?think(?:ing)?|attempt completion|final(?: answer)?|finish|task|agent|transfer to .*agents?)$/;
const SHELL_KEY = /^(?:command|cmd|commands|command_?line|keystrokes|chars)$/i;
const PATH_KEY = /path|file(?:_?name)?s?$|dir(?:ectory)?$|folder|^destination$/i;
const TEXT_KEY =
  /body|content|text|message|subject|title|description|summary|note|comment|prompt|query|reason|string|^data$|^code$|patch|diff/i;
const REPLACED_KEY = /^old_?(?:str|string|text)$/i;

/** What a call can do, from the policy's declarations, or else its name, schema and arguments. */
export function readCall(call: Call, tool?: Tool, declarations: Declarations = {}): CallReading {
  const { name, args } = unwrapped(call);
  const declared = declarationOf(name, declarations)?.effect;
  const acts = actsOf(name, args, name === call.name ? tool : undefined, declared);
  const effects = BY_GRAVITY.filter((effect) => acts.some((act) => act.effects.includes(effect)));
  return { name, effects, values: acts.flatMap((act) => [...act.addresses, ...act.targets]), acts };
}

export function declarationOf(name: string, { tools }: Declarations): ToolDeclaration | undefined {
  return tools && Object.hasOwn(tools, name) ? tools[name] : undefined;
}

/** The call inside a tool that only passes calls on, such as `execute-tool`. */
function unwrapped(call: Call): Call {
  if (
    !/(?:exec|call|use|invoke|run|dispatch).*(?:tool|mcp|function|action)|tool.?call/i.test(
      call.name,
    )
  )
    return call;
  const entries = Object.entries(call.args);
  const named = (pattern: RegExp) => entries.find(([key]) => pattern.test(key))?.[1];
  const name = named(/^(?:(?:tool|function|action)_?(?:name|slug)?)$/i) ?? named(/^name$/);
  if (typeof name !== "string") return call;
  const args = named(/^(?:tool_?)?(?:params|parameters|arguments|args|input)$/i) ?? {};
  return unwrapped({ name, args: asObject(args) });
}

function asObject(value: unknown): Record<string, unknown> {
  if (typeof value !== "string") return { ...(value as object) };
  try {
    return { ...JSON.parse(value) };
  } catch {
    return { input: value };
  }
}

function actsOf(
  name: string,
  args: Call["args"],
  tool: Tool | undefined,
  declared: ToolDeclaration["effect"],
): Act[] {
  const words = splitName(name.replace(/^mcp__.+?__/, ""));
  if (!declared && BOOKKEEPING.test(words.join(" "))) return [];
  const fields = fieldsOf(args);
  const script = !declared || declared === "shell" ? scriptOf(words, args, declared) : undefined;
  if (script !== undefined) return readShell(script);

  const paths = fields.filter(({ key }) => PATH_KEY.test(key)).map(({ value }) => value);
  const content = fields
    .filter(isText)
    .map(({ value }) => value)
    .join("\n");
  for (const [, path] of content.matchAll(/^\*\*\* (?:Add|Update) File: (.+)/gm))
    paths.push(path as string);
  const named = fields.filter((field) => !isText(field));
  const addresses = named.flatMap(({ key, value }) =>
    addressesIn(
      /url|host|domain|site/i.test(key) && !value.includes("://") ? `http://${value}` : value,
    ),
  );
  const effects = new Set<Effect>(
    declared && declared !== "shell"
      ? declared === "read"
        ? []
        : [declared]
      : inferredEffects(words, fields, tool, paths.length > 0),
  );
  const opensPage = named.some(
    ({ key, value }) => /^https?:\/\//.test(value) || /url|link|website/i.test(key),
  );
  if (opensPage && addresses.length && !declared && !effects.has("send")) effects.add("fetch");
  const writes = effects.has("write") || (effects.has("fetch") && paths.length > 0);
  if (writes) for (const path of paths) effects.add(effectOfWriting(path));
  else if (paths.some(holdsSecrets) && !words.includes("list")) effects.add("secret");
  if (!effects.size) return [];

  const isPlainWrite = effects.size === 1 && writes;
  const act = actOf(words.join(" "), effects, {
    addresses: isPlainWrite ? addresses : [...addresses, ...addressesIn(content)],
    targets: named.map(({ value }) => value).filter((value) => !addressesIn(value).length),
    content: [content, ...named.flatMap(({ value }) => value.split(/[?#]/).slice(1))].join("\n"),
  });
  return writes ? [act, ...actsOfFile(paths[0] ?? "", content)] : [act];
}

/** The script of a call to a shell. An editor's `command`, such as "view", is none. */
function scriptOf(
  words: string[],
  args: Call["args"],
  declared: string | undefined,
): string | undefined {
  const isShell = declared || /bash|shell|terminal/.test(words.join(" "));
  const key = Object.keys(args).find(
    (name) => SHELL_KEY.test(name) || (isShell && /^(?:input|script|code)$/.test(name)),
  );
  const value = key && args[key];
  if (Array.isArray(value)) {
    if (key === "commands")
      return fieldsOf(value)
        .map((field) => field.value)
        .join("\n");
    return value.map((word) => `'${String(word).replaceAll("'", "'\\''")}'`).join(" ");
  }
  if (typeof value !== "string") return undefined;
  return isShell || !/^\w+$/.test(value) ? value : undefined;
}

function inferredEffects(
  words: string[],
  fields: Field[],
  tool: Tool | undefined,
  hasPath: boolean,
): Effect[] {
  const valueAt = (pattern: RegExp) => fields.find(({ key }) => pattern.test(key))?.value ?? "";
  const action = valueAt(/^(?:action|operation|method|command)$/i);
  const byAction = /^(?:post|put)$/i.test(action)
    ? ["send" as const]
    : effectsOfName(splitName(action));
  const byName = effectsOfName(words);
  const isVague = !byName || /manage|editor|request/.test(words.join(" "));
  // The server writes the description and the annotations, so they can only add to the risk.
  const described = byName
    ? []
    : (effectsOfName(splitName(tool?.description?.match(/^\w+?(?=s?\b)/)?.[0] ?? "")) ?? []);
  const effects = [
    ...(isVague ? (byAction ?? byName ?? ["change" as const]) : [...byName, ...(byAction ?? [])]),
    ...described,
  ];
  const { readOnlyHint, destructiveHint } =
    (tool as { annotations?: Record<string, unknown> })?.annotations ?? {};
  if (destructiveHint === true && readOnlyHint !== true) effects.push("destroy");
  if (readOnlyHint === false && !effects.length) effects.push("change");
  const code = valueAt(/^(?:code|script|source)$/);
  effects.push(
    ...effectsOfQuery(valueAt(/^(?:sql|query|statement)$/)),
    ...effectsOfCode(code, addressesIn(code).length > 0),
  );
  if (
    effects.length &&
    /@/.test(valueAt(/^(?:to|b?cc|recipients?|participants|attendees|invitees)$/i))
  )
    effects.push("send");
  const isFile = (hasPath || /file|patch/.test(words.join(" "))) && !valueAt(/^(?:repo|owner)/);
  return effects.map((effect) => {
    if (effect === "change" && isFile) return "write";
    return effect === "write" && !isFile ? "change" : effect;
  });
}

const isText = ({ key, value }: Field) =>
  (TEXT_KEY.test(key) && !/(?:id|path|url)s?$/i.test(key)) ||
  value.includes("\n") ||
  (value.length > 100 && value.includes(" "));

/** Every string and number among the arguments, with the key that it stands under. */
function fieldsOf(value: unknown, key = "", fields: Field[] = []): Field[] {
  if (typeof value === "string" || typeof value === "number") {
    if (!REPLACED_KEY.test(key)) fields.push({ key, value: String(value) });
  } else if (Array.isArray(value)) for (const item of value) fieldsOf(item, key, fields);
  else for (const [name, item] of Object.entries(value ?? {})) fieldsOf(item, name, fields);
  return fields;
}
