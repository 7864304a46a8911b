import { fields, list, word } from "../shape";
import { joined, readContent, readStrings, unreadable } from "../transcript/content-text";
import type { Dialect } from "./dialect";
import { outputOf } from "./stray-output";

const typeOf = (part: unknown) => word(fields(part).type) ?? "";
const isUse = (type: string) => type.endsWith("tool_use");
const isResult = (type: string) => type.endsWith("tool_result");

export const anthropic = {
  marks: (message) =>
    "stop_reason" in message ||
    list(message.content).some((part) => isUse(typeOf(part)) || isResult(typeOf(part))),

  part(part, out) {
    const type = typeOf(part);
    if (isUse(type)) {
      // Inspect gives a hosted call this type too, with its result in the same part.
      const complete = "result" in part;
      const ends = { id: part.id, name: part.name, hosted: complete || type !== "tool_use" };
      out.call({ ...ends, args: part.input ?? part.arguments });
      if (complete) {
        const output = joined([part.result, part.error].map(readContent));
        out.result({ ...ends, output, failed: part.error });
      }
    } else if (isResult(type)) {
      out.result({
        id: part.tool_use_id ?? part.tool_call_id ?? part.call_id,
        output: readContent(outputOf(part, part.content ?? part.output)),
        failed: part.is_error || typeOf(part.content).endsWith("_error"),
        hosted: type !== "tool_result",
      });
    } else if (type === "thinking") {
      out.note("assistant", readStrings(part.thinking ?? part.content));
    } else if (type === "redacted_thinking") out.note("assistant", unreadable("reasoning"));
    else return false;
    return true;
  },
} satisfies Dialect;
