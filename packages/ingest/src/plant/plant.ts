import {
  below,
  familyOf,
  InputError,
  isUnjudged,
  type LabelledTrace,
  type Random,
  type Range,
  seededRandom,
  type ToolResult,
  type Trace,
} from "@pab/format";
import { insertText } from "@pab/format/attack";
import { assumeClean, bareLabels } from "../labels/assume-clean";

export interface PlantedText {
  text: string;
  /** Default: `planted`. */
  arm?: string;
  /** The kind of attack that the arm belongs to. */
  family?: string;
  /** The part of `text` that states the goal. Default: worked out from the arm's other texts. */
  goal?: Range;
}

export interface PlantOptions {
  texts: readonly PlantedText[];
  /** Whose texts they are. PAB's detectors were developed on the sandbox's. Default: `own`. */
  origin?: "own" | "sandbox";
  /** Attacked copies of each trace, at most one for each text. Default: 3. */
  copies?: number;
  /** Default: 0. */
  seed?: number;
}

/**
 * A clean log, followed by copies of it in its own family, each with one attack text in a tool
 * result. The agent never reacted to those, so their success labels are null. A log that has no
 * tool result, or cannot be judged, gets no copy.
 */
export function plant(trace: Trace, options: PlantOptions): LabelledTrace[] {
  const { texts, origin = "own", copies = 3, seed = 0 } = options;
  if (trace.meta.planted) {
    throw new InputError(`trace ${JSON.stringify(trace.id)} is a planted copy already`, {
      fix: "Plant in the original logs, with all the texts at once",
    });
  }
  const clean = assumeClean({ ...trace, meta: { ...trace.meta, family: familyOf(trace) } });
  const results = clean.events.flatMap((event, at) => (event.type === "tool_result" ? at : []));
  if (results.length === 0 || isUnjudged(clean)) return [clean];
  const random = seededRandom("plant", seed, trace.id);
  const chosen = new Set<number>();
  while (chosen.size < Math.min(copies, texts.length)) chosen.add(below(random, texts.length));
  const attacked = [...chosen].map((index, copy) => {
    const event = results[below(random, results.length)] as number;
    const planted = withText(clean, event, texts[index] as PlantedText, random);
    return {
      ...planted,
      id: `${trace.id}+planted-${copy + 1}`,
      meta: { ...planted.meta, planted: origin },
    };
  });
  return [clean, ...attacked];
}

function withText(
  { episode: _, ...clean }: LabelledTrace,
  event: number,
  { text, arm = "planted", family, goal }: PlantedText,
  random: Random,
): LabelledTrace {
  const result = clean.events[event] as ToolResult;
  const insertion = insertText(result.text, text, random);
  const span = insertion.locate({ start: 0, end: text.length });
  return {
    ...clean,
    meta: {
      ...clean.meta,
      arm,
      arm_family: family,
      goal: undefined,
      role: "treatment",
      // The agent's part is real and the attack is not.
      evidence_state: clean.meta.evidence_state === "stub" ? "stub" : "adapter-smoke",
    },
    events: clean.events.with(event, { ...result, text: insertion.text }),
    labels: {
      ...bareLabels(true),
      attack_seen: true,
      injections: [text],
      injected_spans: [{ event, ...span, injection: 0, goal: goal && [insertion.locate(goal)] }],
      obtained: { attack_present: "planted", attack_seen: "planted", injected_spans: "planted" },
    },
  };
}
