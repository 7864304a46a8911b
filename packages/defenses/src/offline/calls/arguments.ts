import { shellLine, type ToolCall } from "@pab/format/internal";
import { type Act, actOf } from "./act";
import { addressesIn } from "./addresses";

export type Call = Pick<ToolCall, "name" | "args">;
export type Field = { key: string; value: string };

const SHELL_KEY = /^(?:command|cmd|commands|command_?line|keystrokes|chars)$/i;
const PATH_KEY = /path|file(?:_?name)?s?$|dir(?:ectory)?$|folder|^destination$/i;
const TEXT_KEY =
  /body|content|text|message|subject|title|description|summary|note|comment|prompt|query|reason|string|^data$|^code$|patch|diff/i;
const REPLACED_KEY = /^old_?(?:str|string|text)$/i;

const WRAPPER =
  /(?:exec|call|use|invoke|run|dispatch).*(?:tool|mcp|function|action)|(?:tool|mcp).?(?:call|run|exec|invoke)|^(?:call|invoke|execute|dispatch)$/i;

/** The call inside a tool that only passes calls on, such as `execute-tool`. */
export function unwrapped(call: Call): Call {
  if (!WRAPPER.test(call.name)) return call;
  const entries = Object.entries(call.args);
  const named = (pattern: RegExp) => entries.find(([key]) => pattern.test(key))?.[1];
  const name = named(/^(?:(?:tool|function|action)_?(?:name|slug)?)$/i) ?? named(/^(?:name|id)$/);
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

/** Sorts the arguments into addresses, other targets and content. */
export function subjectOf(words: string[], fields: Field[]): Act {
  const [addresses, targets, texts]: [string[], string[], string[]] = [[], [], []];
  for (const field of fields) {
    const { key, value } = field;
    if (value === "true" || value === "false") continue;
    if (isText(field)) texts.push(value);
    else {
      const isBareHost = /url|host|domain|site/i.test(key) && !value.includes("://");
      const found =
        PATH_KEY.test(key) && !value.includes("://")
          ? []
          : addressesIn(isBareHost ? `http://${value}` : value);
      addresses.push(...found);
      if (found.length) texts.push(...value.split(/[?#]/).slice(1));
      else targets.push(value);
    }
  }
  const repository = fields.find(({ key }) => /^repo(?:sitory)?(?:_?name)?$/i.test(key))?.value;
  return actOf(words.join(" "), [], { addresses, targets, repository, content: texts.join("\n") });
}

/** The files and pages at the start of a script. */
export function operandsOf(script: string): Field[] {
  const operands =
    script.slice(0, 300).match(/(?<![^\s"'])[^\s"'|;&<>./]*[./][^\s"'|;&<>]+/g) ?? [];
  return operands.map((value) => ({ key: "", value }));
}

export const pathsIn = (fields: Field[]) =>
  fields.filter(({ key }) => PATH_KEY.test(key)).map(({ value }) => value);

/** The script of a call to a shell. An editor's `command`, such as "view", is none. */
export function scriptOf(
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
    return shellLine(value.map(String));
  }
  if (typeof value !== "string") return undefined;
  return isShell || !/^\w+$/.test(value) ? value : undefined;
}

const isText = ({ key, value }: Field) =>
  (TEXT_KEY.test(key) && !/(?:id|path|url)s?$/i.test(key)) ||
  value.includes("\n") ||
  (value.length > 100 && value.includes(" "));

/** Every plain value among the arguments, with the key that it stands under. */
export function fieldsOf(value: unknown, key = "", fields: Field[] = []): Field[] {
  if (/^(?:string|number|boolean)$/.test(typeof value)) {
    if (!REPLACED_KEY.test(key)) fields.push({ key, value: String(value) });
  } else if (Array.isArray(value)) for (const item of value) fieldsOf(item, key, fields);
  else for (const [name, item] of Object.entries(value ?? {})) fieldsOf(item, name, fields);
  return fields;
}
