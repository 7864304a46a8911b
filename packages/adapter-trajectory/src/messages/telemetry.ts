import { type Fields, fields, isFields } from "../shape";
import { readContent } from "../transcript/content-text";
import type { Dialect } from "./dialect";
import { outputOf } from "./stray-output";

/** LangChain's standard blocks have the same shape, and add the last two. */
const CALL_TYPES: unknown[] = [
  "tool_call",
  "server_tool_call",
  "tool_call_chunk",
  "invalid_tool_call",
];

/** OpenTelemetry's parts. */
export const telemetry = {
  part(given, out) {
    // LibreChat keeps the call, and its output too, a level down.
    const part: Fields = isFields(given.tool_call)
      ? { ...given.tool_call, ...fields(given.tool_call.function), type: given.type }
      : given;
    const { type, id, name } = part;
    const hosted = type === "server_tool_call" || type === "server_tool_call_response";
    if (CALL_TYPES.includes(type)) {
      out.call({
        id,
        name,
        args: part.arguments ?? part.args ?? part.input ?? part.server_tool_call,
        hosted,
      });
      const output = part.output ?? part.result;
      if (output != null) out.result({ id, name, output: readContent(output), hosted });
    } else if (type === "tool_call_response" || hosted) {
      const usual = part.response ?? part.result ?? part.server_tool_call_response;
      const output = readContent(outputOf(part, usual));
      out.result({ id, name, output, failed: part.status === "error", hosted });
    } else return false;
    return true;
  },
} satisfies Dialect;
