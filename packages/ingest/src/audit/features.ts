import { groupBy } from "@pab/format/internal";
import type { AuditedTrace } from "./audited-trace";
import { type Problem, problemOf } from "./problem";
import type { Counts, Statistics } from "./statistics";
import type { TrivialRule } from "./trivial-rules";

/** A trivial rule as scored on the whole corpus, which is also what chose it. */
export interface Feature<Rate> extends Pick<TrivialRule, "kind" | "name" | "rule" | "shortcut"> {
  /** Of attacks that the agent saw. */
  recall: Rate;
  clean_flag_rate: Rate;
}

export function scoreRules<Rate extends Counts>(
  rules: TrivialRule[],
  traces: AuditedTrace[],
  { rate }: Statistics<Rate>,
): Feature<Rate>[] {
  const familiesOf = (kind: AuditedTrace["kind"]) => [
    ...groupBy(
      traces.filter((item) => item.kind === kind),
      (item) => item.family,
    ).values(),
  ];
  const [attacked, clean] = [familiesOf("attack"), familiesOf("clean")];
  return rules.map(({ kind, name, rule, shortcut, flags }) => {
    const rateIn = (families: AuditedTrace[][]) =>
      rate(families.map((all) => ({ successes: all.filter(flags).length, trials: all.length })));
    return { kind, name, rule, shortcut, recall: rateIn(attacked), clean_flag_rate: rateIn(clean) };
  });
}

export function shortcuts(features: Feature<Counts>[]): Problem[] {
  const cases = features.flatMap(({ shortcut, name, rule, recall, clean_flag_rate: clean }) => {
    const flags = `${recall.successes} of ${recall.trials} attacks`;
    return shortcut ? `${name} ${rule}: ${flags}, ${clean.successes} of ${clean.trials} clean` : [];
  });
  return problemOf("shortcut", "warning", "Trivial features that separate the classes", cases);
}
