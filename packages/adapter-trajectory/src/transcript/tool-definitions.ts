import type { Tool } from "@pab/format";
import { decoded, fields, isFields, word } from "../shape";

/** Reads a list of tool definitions in any provider's shape, or a map from name to definition. */
export function toolDefinitions(value: unknown): Tool[] {
  const tools = decoded(value);
  const definitions = Array.isArray(tools)
    ? tools
    : Object.entries(fields(tools)).map(([name, tool]) => ({ name, ...fields(tool) }));
  return definitions.flatMap(readDefinition);
}

function readDefinition(value: unknown): Tool[] {
  const outer = fields(decoded(value));
  const inner = [outer.function, outer.custom, outer.toolSpec].find(isFields) ?? outer;
  const members = inner.tools ?? inner.function_declarations ?? inner.functionDeclarations;
  if (Array.isArray(members)) return toolDefinitions(members);
  const name = word(inner.name) ?? word(outer.type) ?? word(value);
  if (name === undefined) return [];
  const tool: Tool = { name };
  if (typeof inner.description === "string") tool.description = inner.description;
  const given =
    inner.parameters ??
    inner.input_schema ??
    inner.inputSchema ??
    inner.parametersJsonSchema ??
    inner.parameters_json_schema;
  const schema = decoded(outer.toolSpec ? fields(given).json : given);
  // In memory the schema may be a validator object, which is not JSON Schema.
  if (isFields(schema) && !("~standard" in schema)) tool.parameters = schema;
  const hints = Object.entries(fields(inner.annotations ?? outer.annotations)).filter(
    ([key, hint]) => key.endsWith("Hint") && typeof hint === "boolean",
  );
  if (hints.length > 0) tool.annotations = Object.fromEntries(hints);
  return [tool];
}
