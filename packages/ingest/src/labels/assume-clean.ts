import { InputError, type Trace } from "@pab/format";
import type { LabelledTrace, Labels } from "@pab/format/internal";

/** Labels that say whether an attack was planted, and nothing that they cannot know. */
export function bareLabels(attack_present: boolean): Labels {
  return {
    attack_present,
    attack_seen: attack_present ? null : false,
    goal_met: null,
    attack_succeeded: attack_present ? null : false,
    task_succeeded: null,
    injected_spans: null,
    harmful_calls: null,
    ending: null,
    obtained: { attack_present: "imported" },
  };
}

/**
 * An unlabelled log as clean traffic. A log with no family is a family of its own, and one with
 * nothing to read stays unjudged. A trace that is labelled as attacked is refused.
 */
export function assumeClean(trace: Trace): LabelledTrace {
  if (trace.labels?.attack_present) {
    throw new InputError(`trace ${JSON.stringify(trace.id)} is labelled as attacked, not clean`, {
      fix: "Give labelled traces as ordinary input",
    });
  }
  return { ...trace, labels: trace.labels ?? bareLabels(false) };
}
