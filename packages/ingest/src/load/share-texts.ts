import type { Tool, Trace } from "@pab/format";
import { cachedByText } from "../sources/text-cache";

/** For traces that are held in memory: makes those that it is given share their equal texts and tools. */
export function textSharer(): <T extends Trace>(trace: T) => T {
  const shared = cachedByText((text) => text);
  const sharedTools = cachedByText((json): Tool[] => JSON.parse(json));
  return (trace) => {
    // Nobody can tell a text from its equal, and a frozen trace stays as it is.
    for (const event of trace.events) {
      if (event.type !== "tool_call" && event.text) Reflect.set(event, "text", shared(event.text));
    }
    for (const key of ["model", "family"] as const) {
      const name = trace.meta[key];
      if (name) Reflect.set(trace.meta, key, shared(name));
    }
    trace.labels?.injections?.forEach((text, at, all) => void Reflect.set(all, at, shared(text)));
    if (!trace.tools.length) return trace;
    return { ...trace, tools: sharedTools(JSON.stringify(trace.tools)) };
  };
}
