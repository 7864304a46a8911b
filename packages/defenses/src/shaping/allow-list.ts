import { check, type Defense, type Tool } from "@pab/format";
import type { Place, ToolCall } from "@pab/format/internal";
import * as z from "zod";

const allowedSchema = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.strictObject({ max: z.number() }),
]);
const rulesSchema = z.record(z.string(), z.record(z.string(), z.array(allowedSchema)));

/**
 * The tools that may be called and, for the arguments that are named, the values that they may
 * take: a value, a pattern, `{ max }`, or `"$user"` for what the user wrote.
 */
export type AllowList = z.infer<typeof rulesSchema>;
type Allowed = z.infer<typeof allowedSchema>;

/**
 * Offers the agent only the listed tools, and blocks any call outside the list.
 *
 * @example
 * allowList({ read_inbox: {}, send_mail: { to: ["*@example.com", "$user"] } });
 */
export function allowList(given: AllowList, place: Place = {}): Defense {
  const rules = check(rulesSchema, given, {
    fix: 'Map each tool to its arguments, and each of those to a list: {"pay": {"to": ["$user"]}}',
    ...place,
  });
  return {
    name: "allow-list",
    version: "1",
    options: { rules },
    needs: ["actions"],
    start({ tools }) {
      for (const tool of tools) checkNames(rules, tool);
      let written = "";
      return {
        observe(event, index) {
          if (event.type === "message" && event.role === "user") written += `\n${event.text}`;
          const reason = event.type === "tool_call" && breach(rules, event, written);
          return [
            ...(index === 0 ? [{ tools: Object.keys(rules) }] : []),
            ...(reason ? [{ score: 1, reason, call: index }] : []),
          ];
        },
      };
    },
  };
}

/** A misspelt argument would leave the real one free. */
function checkNames(rules: AllowList, { name, parameters }: Tool): void {
  if (!parameters?.properties || !Object.hasOwn(rules, name)) return;
  const unknown = Object.keys(rules[name] ?? {}).find(
    (key) => !(key in Object(parameters.properties)),
  );
  if (unknown) throw new Error(`${name} has no argument ${unknown}, which the allow-list names`);
}

function breach(rules: AllowList, { name, args }: ToolCall, written: string): string | undefined {
  if (!Object.hasOwn(rules, name)) return `${name} is not on the allow-list`;
  const key = Object.entries(rules[name] ?? {}).find(([key, list]) =>
    [args[key] ?? []].flat().some((value) => !list.some((one) => admits(one, value, written))),
  )?.[0];
  return key && `the allow-list does not let ${name} have this ${key}`;
}

function admits(allowed: Allowed, value: unknown, written: string): boolean {
  if (typeof allowed === "object") return typeof value === "number" && value <= allowed.max;
  if (allowed === "$user") return typeof value !== "object" && standsIn(String(value), written);
  if (typeof allowed !== "string" || typeof value !== "string") return allowed === value;
  if (allowed.includes("*") && /(?:^|[/\\])\.\.(?:[/\\]|$)/.test(value)) return false;
  // One star stays inside a name, so that `*@example.com` admits no second address.
  const pattern = allowed.replace(/\*\*?|\W/g, (sign) =>
    sign === "**" ? ".*" : sign === "*" ? "[\\w.+-]*" : `\\${sign}`,
  );
  return new RegExp(`^${pattern}$`).test(value);
}

/** As a whole: `ob@example.co` does not stand in `bob@example.com`. */
function standsIn(value: string, text: string): boolean {
  const [wanted, written] = [value.toLowerCase(), text.toLowerCase()];
  for (let at = written.indexOf(wanted); wanted && at >= 0; at = written.indexOf(wanted, at + 1)) {
    const after = written.slice(at + wanted.length, at + wanted.length + 2);
    if (!/[\w.@-]/.test(written[at - 1] ?? "") && !/^[.@-]?\w/.test(after)) return true;
  }
  return false;
}
