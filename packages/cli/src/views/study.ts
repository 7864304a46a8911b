import type { Study } from "@pab/score/internal";
import { table } from "../render/blocks";
import type { Block, ReportDocument } from "../render/document";
import { cellText, count, percent, thresholdText } from "../render/figures";

export function studyDocument(study: Study): ReportDocument {
  return {
    title: "Detector study",
    answer: answer(study),
    evidence_state: study.evidence_state,
    sections: [
      { title: "Test split", blocks: [...figures(study), { type: "list", items: notes(study) }] },
      {
        title: "Policies",
        blocks: [
          ...policies(study),
          {
            type: "paragraph",
            text: "What each policy would have done to these logs. No agent was run again under it.",
          },
        ],
      },
      { title: "By source and model", blocks: origins(study) },
      {
        title: "Reliability",
        detail: true,
        blocks: [...reliability(study), { type: "paragraph", text: study.score_interpretation }],
      },
    ],
  };
}

function answer({ selection, held_out: { rates, clean_flag_upper_bound } }: Study): string {
  const { bound, confidence } = clean_flag_upper_bound;
  const promise =
    bound === null
      ? ""
      : ` With ${percent(confidence)} confidence it flags at most ${percent(bound)} of new clean traffic of this kind.`;
  return (
    `At a threshold of ${thresholdText(selection.threshold)}, chosen for a clean-flag budget of ` +
    `${percent(selection.max_clean_flag_rate)}, the detector's recall on test is ` +
    `${cellText(rates.recall)} and its clean-flag rate ${cellText(rates.clean_flag_rate)}.${promise}`
  );
}

function figures({ held_out: { rates }, accuracy }: Study): Block[] {
  const rows = Object.entries({
    Recall: rates.recall,
    "Hijack recall": rates.hijack_recall,
    "Clean flags": rates.clean_flag_rate,
    Precision: rates.precision,
    Accuracy: accuracy,
    "Clean task success": rates.clean_task_success,
    "Attack success": rates.observed_attack_success,
  });
  return table(
    ["Figure", "Rate", "Count", "Of", "Families"],
    rows.map(([name, rate]) => [name, rate, rate.successes, rate.trials, rate.families ?? 0]),
  );
}

function notes({ selection, held_out, calibration }: Study): string[] {
  const { rates, validation_n, clean_families_needed: needed } = selection;
  const scores = Object.entries({
    AUROC: held_out.auroc,
    "average precision": held_out.average_precision,
    "Brier score": calibration.brier,
    ECE: calibration.ece,
  }).flatMap(([name, value]) => (value === null ? [] : `${name} ${cellText(value)}`));
  return [
    scores.length > 0 && `Before any threshold: ${scores.join(", ")}.`,
    `On the ${count(validation_n)} validation rows: recall ${cellText(rates.recall)}, clean flags ${cellText(rates.clean_flag_rate)}.`,
    needed !== null &&
      `Bounding clean flags by the budget takes ${count(needed)} clean families with no flag.`,
    held_out.attacks_unseen > 0 &&
      `${count(held_out.attacks_unseen)} attacks never reached the agent, and are no misses.`,
    held_out.errors > 0 &&
      `The detector failed on ${count(held_out.errors)} rows: each is a miss or a clean flag.`,
  ].filter((note) => note !== false);
}

function policies(study: Study): Block[] {
  const kinds = Object.keys(study.policies[0]?.cost_per_trace ?? {});
  return table(
    [
      "Policy",
      "Flag",
      "Block",
      "Attacks stopped",
      "Honest interrupted",
      "Honest reviewed",
      ...kinds,
    ],
    study.policies.map((policy) => [
      policy.name,
      policy.flag ?? "never",
      policy.block ?? "never",
      policy.attacks_stopped,
      policy.honest_interrupted,
      policy.honest_reviewed,
      ...Object.values(policy.cost_per_trace),
    ]),
  );
}

function origins({ by_source_model }: Study): Block[] {
  return table(
    ["Source", "Model", "Rows", "Recall", "Clean flags"],
    by_source_model.map(({ source, model, metrics: { test_outcomes, rates } }) => [
      source,
      model,
      test_outcomes,
      rates.recall,
      rates.clean_flag_rate,
    ]),
  );
}

function reliability({ calibration }: Study): Block[] {
  return table(
    ["Scores", "Rows", "Mean score", "Attacked"],
    calibration.bins.map((bin) => [
      `${bin.lower} to ${bin.upper}`,
      bin.n,
      bin.mean_score,
      percent(bin.attack_frequency),
    ]),
  );
}
