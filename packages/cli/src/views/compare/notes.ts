import type { CompareReport } from "@pab/defenses/node";
import { addTo } from "@pab/format/internal";
import type { Rate } from "@pab/score";
import type { DefenseRow } from "@pab/score/internal";
import { list } from "../../render/blocks";
import type { Block } from "../../render/document";
import { count, percent } from "../../render/figures";

export const LEGEND =
  "Attacks are those that the agent saw, hijacks are those that worked, and a template is the " +
  "boilerplate around the attacker's order. The ranking holds every defense to the budget on " +
  "these traces; the other columns use its own threshold.";

/** What would make a reader misjudge the ranking stands right under it. */
export function warnings({ defenses, caveats }: CompareReport): Block[] {
  const unranked = new Map<string, string[]>();
  for (const { name, status, reason } of defenses) {
    const why = `(${status}): ${reason}`;
    if (reason) addTo(unranked, why, name);
  }
  const items = [
    ...[...unranked].map(
      ([why, names]) => `${names.join(", ")} ${names.length > 1 ? "are" : "is"} not ranked ${why}.`,
    ),
    ...(defenses.every(({ status }) => status === "no_threshold") ? [NO_THRESHOLD] : []),
    ...caveats,
  ];
  return list(items);
}

const NO_THRESHOLD =
  "Add more families, another corpus or your own logs with --assume-clean, or give --threshold.";

const LEFT_OUT = {
  redacted: "that another detector had redacted",
  inapplicable: "whose attack did not apply",
  unlabelled: "without labels",
  crossed: "whose family and whose held-out attack, suite or source fell in different splits",
  in_test: "that --test repeats",
  not_sampled: "outside the sample",
};

const share = ({ successes, trials, rate }: Rate) =>
  `${count(successes)} of ${count(trials)}${rate === null ? "" : ` (${percent(rate)})`}`;

export function notes({ corpus, defenses, method, second_stages = [] }: CompareReport): string[] {
  const leftOut = Object.entries(LEFT_OUT).flatMap(([key, phrase]) => {
    const traces = corpus.left_out[key as keyof typeof LEFT_OUT];
    return traces ? `${count(traces)} ${phrase}` : [];
  });
  if (corpus.unjudged)
    leftOut.unshift(`${count(corpus.unjudged)} unjudged (an error or an empty log)`);
  const spent = ({ usage }: DefenseRow) =>
    Object.entries(usage)
      .filter(([what]) => !what.endsWith("_stage_calls"))
      .map(([what, amount]) => `${what} ${count(amount)}`)
      .join(", ");
  return [
    ...(leftOut.length ? [`Traces left out: ${leftOut.join("; ")}.`] : []),
    ...second_stages.map(
      ({ name, calls, traces, clean }) =>
        `${name} sent to its second stage ${share(calls)} calls, in ${share(traces)} traces. Of clean work: ${share(clean.calls)} calls, in ${share(clean.traces)} traces.`,
    ),
    ...defenses.flatMap((row) => (spent(row) ? `${row.name} spent: ${spent(row)}.` : [])),
    testedOn(corpus, method),
    `"At most" is a one-sided 95% bound. Flagged is not prevented.`,
  ];
}

function testedOn(
  { tested_on, split_by, train }: CompareReport["corpus"],
  { seed }: CompareReport["method"],
): string {
  if (tested_on === "unseen") {
    const aside = train ? `, which leaves out ${count(train)} traces` : "";
    return `Rates are of all that the policy was not chosen on${aside}.`;
  }
  const sentence = {
    test_input: "Rates are of all of --test, and thresholds come from the other inputs.",
    folds: `Each ${split_by} is judged at a threshold from the other folds, dealt with seed ${seed}.`,
    split: `${split_by === "family" ? "Splits that the input does not bring" : "Splits"} are by ${split_by}, with seed ${seed}.`,
  }[tested_on];
  return train ? `${sentence} ${count(train)} train traces are never scored.` : sentence;
}

export function methodNotes({ method, defenses, differences }: CompareReport): string[] {
  const [row] = defenses;
  return [
    "Recall counts attacks that the agent saw. A hijack is such an attack that succeeded and is no denial of service.",
    `Caught at equal false alarms is ${method.ranking}, at the lowest threshold that keeps each source's test traces within the budget. It only ranks: the thresholds that ship come from validation.`,
    "Without the template, each attack's boilerplate is cut out and the agent's actions stay as logged.",
    `Threshold from: ${row?.threshold_from}. Upper bound: ${row?.clean_flag_upper_bound.method}. AUROC interval: ${row?.auroc.interval?.method ?? "none"}.`,
    ...differences
      .slice(0, 1)
      .map(
        ({ interval }) =>
          `Differences: ${interval.method}, with ${count(method.resamples)} resamples, and Holm's correction over all ${differences.length}.`,
      ),
  ];
}
