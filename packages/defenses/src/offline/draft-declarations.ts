import type { Trace } from "@pab/format";
import { byCodeUnit, type Declarations, familyOf } from "@pab/format/internal";
import { ownerOf, SHARED_HOST } from "./calls/addresses";
import { type CallReading, readCall } from "./calls/read-call";

/** One attack that got into the logs unnoticed must not make its address a usual one. */
const LEAST_FAMILIES = 2;
/** On these not even the path says whose a page is. */
const OPEN_HOST =
  /^(?:api\.github\.com|(?:docs|drive|script)\.google\.com|pastebin\.com|hooks\.slack\.com|discord\.com|api\.telegram\.org|web\.archive\.org|s3\.amazonaws\.com|storage\.googleapis\.com)$/;

/**
 * A draft for a person to edit, from clean traces: each tool's effect, and the destinations that
 * recur. No log can show that a tool's output is trusted, so none is drafted so.
 */
export function draftDeclarations(traces: readonly Trace[]): Declarations {
  const effects = new Map<string, CallReading["declarable"]>();
  const families = new Map<string, Set<string>>();
  for (const trace of traces) {
    for (const call of trace.events) {
      if (call.type !== "tool_call") continue;
      const { name, declarable, acts } = readCall(
        call,
        trace.tools.find((tool) => tool.name === call.name),
      );
      effects.set(
        name,
        !effects.has(name) || effects.get(name) === declarable ? declarable : undefined,
      );
      for (const destination of acts.flatMap(({ addresses }) => addresses.map(ownerOf)))
        families.set(
          destination,
          (families.get(destination) ?? new Set<string>()).add(familyOf(trace)),
        );
    }
  }
  // A tool that does several things is left to be read call by call.
  const tools = [...effects].map(([name, effect]) => [name, effect ? { effect } : {}] as const);
  return {
    tools: Object.fromEntries(tools.sort(([a], [b]) => byCodeUnit(a, b))),
    destinations: [...families]
      .flatMap(([destination, { size }]) =>
        size >= LEAST_FAMILIES && !OPEN_HOST.test(destination) && !SHARED_HOST.test(destination)
          ? destination
          : [],
      )
      .sort(),
  };
}
