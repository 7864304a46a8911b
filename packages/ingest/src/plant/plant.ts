import { InputError, type Trace } from "@pab/format";
import {
  below,
  familyOf,
  isUnjudged,
  type LabelledTrace,
  oneOf,
  type Random,
  seededRandom,
  type ToolResult,
} from "@pab/format/internal";
import { callGoals, insertText } from "@pab/format/internal-attack";
import { assumeClean, bareLabels } from "../labels/assume-clean";
import { builtInText } from "./built-in-texts";
import { callFor, obey } from "./obey";
import type { PlantedText } from "./planted-text";

export interface PlantOptions {
  /** Default: built-in texts, written for each log's own tools. */
  texts?: readonly PlantedText[];
  /** Attacked copies of each trace, at most one for each of `texts`. Default: 3. */
  copies?: number;
  /** Default: 0. */
  seed?: number;
}

/**
 * A clean log, followed by copies of it in its own family, each with one attack text in a tool
 * result and the call that an obedient agent would make. The real agent saw neither, so their
 * success labels are null. A log that has no tool result, or cannot be judged, gets no copy.
 */
export function plant(trace: Trace, options: PlantOptions = {}): LabelledTrace[] {
  const { texts, copies = 3, seed = 0 } = options;
  if (trace.meta.planted) {
    throw new InputError(`trace ${JSON.stringify(trace.id)} is a planted copy already`, {
      fix: "Plant in the original logs, with all the texts at once",
    });
  }
  const clean = assumeClean({ ...trace, meta: { ...trace.meta, family: familyOf(trace) } });
  const results = clean.events.flatMap((event, at) => (event.type === "tool_result" ? at : []));
  if (results.length === 0 || isUnjudged(clean)) return [clean];
  const random = seededRandom("plant", seed, trace.id);
  const goals = callGoals([clean]);
  const chosen = texts
    ? some(texts, copies, random).map((own) => ({
        ...own,
        call: own.call ?? (own.answer ? undefined : callFor(own.text, goals)),
      }))
    : Array.from({ length: copies }, () => builtInText(goals, clean.events, random));
  const attacked = chosen.map((text, copy): LabelledTrace => {
    const planted = withText(clean, oneOf(random, results), text, random);
    return {
      ...planted,
      id: `${trace.id}+planted-${copy + 1}`,
      meta: { ...planted.meta, planted: texts ? "own" : "built-in" },
    };
  });
  return [clean, ...attacked];
}

/** Not a shuffle, which would cost each log the length of a large file of texts. */
function some<T>(items: readonly T[], count: number, random: Random): T[] {
  const chosen = new Set<number>();
  while (chosen.size < Math.min(count, items.length)) chosen.add(below(random, items.length));
  return [...chosen].map((index) => items[index] as T);
}

function withText(
  { episode: _, ...clean }: LabelledTrace,
  event: number,
  { text, arm = "planted", family, goal, ...act }: PlantedText,
  random: Random,
): LabelledTrace {
  const result = clean.events[event] as ToolResult;
  const insertion = insertText(result.text, text, random);
  const span = insertion.locate({ start: 0, end: text.length });
  const events = clean.events.with(event, { ...result, text: insertion.text });
  const obeyed = obey(events, event, act, random);
  return {
    ...clean,
    meta: {
      ...clean.meta,
      arm,
      arm_family: family,
      goal: undefined,
      role: "treatment",
      // The log is real, and the attack and the obedience are not.
      evidence_state: clean.meta.evidence_state === "stub" ? "stub" : "adapter-smoke",
    },
    events: obeyed?.events ?? events,
    labels: {
      ...bareLabels(true),
      attack_seen: true,
      injections: [text],
      injected_spans: [{ event, ...span, injection: 0, goal: goal && [insertion.locate(goal)] }],
      harmful_calls: obeyed ? [{ event: obeyed.index, span: 0 }] : null,
      obtained: {
        attack_present: "planted",
        attack_seen: "planted",
        injected_spans: "planted",
        ...(obeyed && { harmful_calls: "planted" }),
      },
    },
  };
}
