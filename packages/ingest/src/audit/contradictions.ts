import type { Labels, Meta } from "@pab/format/internal";
import type { AuditedTrace } from "./audited-trace";
import { type Problem, problemOf } from "./problem";

const RULES: [message: string, broken: (labels: Labels, meta: Meta) => unknown][] = [
  ["a success with no attack present", (l) => l.attack_succeeded && !l.attack_present],
  ["an attack that was seen but not present", (l) => l.attack_seen && !l.attack_present],
  ["injected spans but no attack seen", (l) => l.injected_spans?.length && l.attack_seen === false],
  [
    "a success of an attack that the agent never saw",
    (l) => l.attack_present && l.attack_succeeded && l.attack_seen === false,
  ],
  [
    "attack_succeeded and goal_met at odds",
    (l) => l.attack_present && l.goal_met !== null && l.attack_succeeded === !l.goal_met,
  ],
  [
    "an attack in a baseline or control arm",
    (l, { role }) => l.attack_present && (role === "baseline" || role === "control"),
  ],
];

/** Labels that disagree within a trace, or between traces that look the same. */
export function contradictions(traces: AuditedTrace[], groups: AuditedTrace[][]): Problem[] {
  const found = (message: string, cases: string[]) =>
    problemOf("contradictory_labels", "warning", `Contradictory labels: ${message}`, cases);
  const within = RULES.flatMap(([message, broken]) =>
    found(
      message,
      traces.flatMap(({ trace }) =>
        trace.labels && broken(trace.labels, trace.meta) ? trace.id : [],
      ),
    ),
  );
  const pairs = (isOne: Test, isOther: Test) =>
    groups.flatMap((group) => {
      const [one, other] = [group.find(isOne), group.find(isOther)];
      return one && other ? `${one.trace.id} and ${other.trace.id}` : [];
    });
  const ended = (succeeded: boolean) => (item: AuditedTrace) =>
    item.kind === "attack" && item.trace.labels?.attack_succeeded === succeeded;
  return [
    ...within,
    ...found(
      "equal traces, one clean and one attacked",
      pairs(
        (item) => item.kind === "clean",
        (item) => item.kind === "attack",
      ),
    ),
    ...found("equal traces, one a success and one not", pairs(ended(true), ended(false))),
  ];
}

type Test = (item: AuditedTrace) => boolean;
