import type { Tool, TraceEvent } from "../records/event";
import { CallLinker } from "./call-linker";

declare const blinded: unique symbol;

/** All that a defense may see. Only `blind()` makes one, and a Trace cannot pass for one. */
export interface BlindTrace {
  readonly [blinded]: true;
  readonly tools: Tool[];
  readonly events: TraceEvent[];
  readonly id?: never;
  readonly meta?: never;
  readonly labels?: never;
}

/** A copy of the tools and events, built from an allow-list, with call ids renumbered. */
export function blind(trace: {
  tools: readonly Tool[];
  events: readonly TraceEvent[];
}): BlindTrace {
  return { tools: blindTools(trace.tools), events: trace.events.map(eventBlinder()) } as BlindTrace;
}

const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"] as const;

export function blindTools(tools: readonly Tool[]): Tool[] {
  return tools.map(({ name, description, parameters, annotations }) => {
    const tool: Tool = { name };
    if (description !== undefined) tool.description = description;
    if (parameters !== undefined) tool.parameters = frozenCopy(parameters);
    const hints = annotations && HINTS.filter((hint) => typeof annotations[hint] === "boolean");
    if (hints?.length) {
      tool.annotations = Object.fromEntries(hints.map((hint) => [hint, annotations?.[hint]]));
    }
    return tool;
  });
}

/** Blinds one trace's events, in order. A reused call id gets a new number at each call. */
export function eventBlinder(): (event: TraceEvent) => TraceEvent {
  const linker = new CallLinker<{ call_id?: string; name: string; renumbered: string }>();
  let calls = 0;
  return (event) => {
    switch (event.type) {
      case "message":
        linker.endTurn();
        return { type: "message", role: event.role, text: event.text };
      case "tool_call": {
        const call_id = `call_${++calls}`;
        linker.open({ call_id: event.call_id, name: event.name, renumbered: call_id });
        return { type: "tool_call", call_id, name: event.name, args: copy(event.args) };
      }
      case "tool_result": {
        const result: TraceEvent = { type: "tool_result", text: event.text };
        const call_id = linker.answer(event)?.renumbered;
        if (call_id !== undefined) result.call_id = call_id;
        if (event.name !== undefined) result.name = event.name;
        if (event.is_error) result.is_error = true;
        return result;
      }
      case "step": {
        const step: TraceEvent = {
          type: "step",
          action: copy(event.action),
          position: copy(event.position),
        };
        if (event.text !== undefined) step.text = event.text;
        return step;
      }
    }
  };
}

/** Unlike structuredClone, this shares strings, and is several times as fast on small objects. */
function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const fresh = { ...value };
  for (const key in fresh) if (typeof fresh[key] === "object") fresh[key] = copy(fresh[key]);
  return fresh;
}

const frozenOf = new WeakMap<object, object>();
const frozenByJson = new Map<string, object>();
const REMEMBERED_CHARACTERS = 2 ** 22;
let remembered = 0;

/** Schemas are most of a short trace and recur in every one, so defenses share a copy that none can edit. */
function frozenCopy<T extends object>(schema: T): T {
  const frozen = frozenOf.get(schema) ?? frozenFrom(JSON.stringify(schema));
  frozenOf.set(schema, frozen);
  return frozen as T;
}

function frozenFrom(json: string): object {
  const known = frozenByJson.get(json);
  if (known) return known;
  remembered += json.length;
  if (remembered > REMEMBERED_CHARACTERS) {
    frozenByJson.clear();
    remembered = json.length;
  }
  const frozen = JSON.parse(json, (_, value) => Object.freeze(value));
  frozenByJson.set(json, frozen);
  return frozen;
}
