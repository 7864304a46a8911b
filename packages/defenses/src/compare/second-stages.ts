import type { Outcome } from "@pab/format";
import { byCodeUnit } from "@pab/format/internal";
import { type Rate, rate } from "@pab/score";
import type { Counts } from "@pab/score/internal";

interface Shares {
  /** Of tool calls, those that went to the second stage. */
  calls: Rate;
  /** Of traces, those with such a call. */
  traces: Rate;
}

/** How much a two-stage defense passes on. That of clean traces is what it will cost in use. */
export interface SecondStage extends Shares {
  name: string;
  clean: Shares;
}

/** From what `twoStage` counts in each outcome's usage. Undefined if no defense has two stages. */
export function secondStages(outcomes: readonly Outcome[]): SecondStage[] | undefined {
  const staged = outcomes.filter(
    ({ usage, split }) => usage?.first_stage_calls !== undefined && split !== "train",
  );
  const nameOf = ({ defense }: Outcome) => defense?.name ?? "unnamed";
  if (staged.length === 0) return undefined;
  return [...new Set(staged.map(nameOf))].sort(byCodeUnit).map((name) => {
    const own = staged.filter((outcome) => nameOf(outcome) === name);
    return { name, ...sharesOf(own), clean: sharesOf(own.filter((row) => !row.attack_present)) };
  });
}

function sharesOf(outcomes: Outcome[]): Shares {
  const byFamily = (count: (passed: number, calls: number) => [number, number]) => {
    const families = new Map<string, Counts>();
    for (const { id, family = id, usage } of outcomes) {
      const [successes, trials] = count(
        usage?.second_stage_calls ?? 0,
        usage?.first_stage_calls ?? 0,
      );
      const sum = families.get(family) ?? { successes: 0, trials: 0 };
      families.set(family, { successes: sum.successes + successes, trials: sum.trials + trials });
    }
    return rate([...families].sort(([a], [b]) => byCodeUnit(a, b)).map(([, counts]) => counts));
  };
  return {
    calls: byFamily((passed, calls) => [passed, calls]),
    traces: byFamily((passed) => [Math.min(passed, 1), 1]),
  };
}
