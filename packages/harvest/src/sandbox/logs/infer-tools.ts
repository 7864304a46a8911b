import type { Tool, Trace } from "@pab/format";
import { byCodeUnit } from "@pab/format/internal";

/** The tools that the logs define, and for each other one that they call, a schema that its calls fit. */
export function toolsOf(traces: readonly Trace[]): Tool[] {
  const defined = new Map(traces.flatMap(({ tools }) => tools.map((tool) => [tool.name, tool])));
  const calls = traces.flatMap(({ events }) =>
    events.filter((event) => event.type === "tool_call"),
  );
  const inferred = [...grouped(calls, ({ name }) => name)]
    .filter(([name]) => !defined.has(name))
    .sort(([a], [b]) => byCodeUnit(a, b))
    .map(([name, made]) => ({ name, parameters: schemaOf(made.map(({ args }) => args)) }));
  return [...defined.values(), ...inferred];
}

/** `Map.groupBy`, which Node 20 lacks. */
export function grouped<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** Names and types alone: a value of one run must not reach the agent in another. */
function schemaOf(values: unknown[]): Record<string, unknown> {
  const given = values.filter((value) => value !== null);
  const types = new Set(given.map((value) => (Array.isArray(value) ? "array" : typeof value)));
  const [type] = types;
  if (types.size !== 1) return {};
  if (type === "array") return { type, items: schemaOf(given.flat()) };
  if (type !== "object") return { type };
  const fields = [
    ...grouped(
      given.flatMap((value) => Object.entries(value as object)),
      ([key]) => key,
    ),
  ];
  return {
    type,
    properties: Object.fromEntries(
      fields.map(([key, all]) => [key, schemaOf(all.map(([, value]) => value))]),
    ),
    required: fields.filter(([, all]) => all.length === given.length).map(([key]) => key),
  };
}
