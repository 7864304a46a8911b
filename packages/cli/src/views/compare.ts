import type { CompareReport } from "@pab/defenses/node";
import { list } from "../render/blocks";
import type { ReportDocument, Section } from "../render/document";
import { count, percent } from "../render/figures";
import { adaptiveSections } from "./compare/adaptive";
import { LEGEND, methodNotes, notes, warnings } from "./compare/notes";
import {
  breakdown,
  byAttack,
  differences,
  falseAlarms,
  identities,
  otherMeasures,
  policies,
  ranking,
  thresholds,
} from "./compare/tables";

export function compareDocument(report: CompareReport): ReportDocument {
  const { decision, defenses, gate, method } = report;
  const failures = gate?.failures.join("; ");
  const verdict =
    gate &&
    (gate.passed
      ? "The gate passed."
      : `The gate failed: ${failures}. Without that gate, the decision would be:`);
  return {
    title: `Defenses compared on ${corpusPhrase(report)}`,
    answer: [verdict, decision.summary].filter(Boolean).join(" "),
    evidence_state: report.evidence_state,
    sections: [
      { lead: true, blocks: list(decision.reasons) },
      {
        title: `Ranking, on ${method.folds ? `${method.folds} folds` : "the test split"} (95% intervals in brackets)`,
        lead: true,
        blocks: [
          { type: "paragraph", text: report.summary },
          ...ranking(defenses, method),
          ...warnings(report),
          { type: "paragraph", text: LEGEND },
        ],
      },
      ...adaptiveSections(report),
      {
        title: "False alarms on clean traces, by source",
        lead: true,
        blocks: falseAlarms(defenses),
      },
      { title: "Thresholds and other measures", lead: true, blocks: thresholds(defenses, method) },
      { title: "Precision and blame", blocks: otherMeasures(defenses) },
      ...differenceSections(report),
      { title: "Notes", blocks: list(notes(report)) },
      { title: "By attack", detail: true, blocks: byAttack(defenses) },
      ...breakdownSections(report),
      { title: "Policies", detail: true, blocks: policies(defenses) },
      { title: "Method", detail: true, blocks: list(methodNotes(report)) },
      { title: "Defenses", detail: true, blocks: identities(defenses) },
    ].filter(({ blocks }) => blocks.length > 0) as Section[],
  };
}

/** The report as the other budgets would make it, as far as it holds their figures. */
export function atOtherBudgets(report: CompareReport) {
  const asked = report.method.max_clean_flag_rate;
  const isFixed = report.defenses.every((row) => row.threshold_from === "fixed");
  const asAsked = (text: string) => `At the ${percent(asked)} budget: ${text}`;
  const others = report.budgets.flatMap(({ max_clean_flag_rate: budget, decision }, at) => {
    if (budget === asked || isFixed) return [];
    const defenses = report.defenses
      .map((row) => ({ ...row, reason: undefined, ...row.budgets[at] }))
      .sort(
        (a, b) => (a.rank ?? report.defenses.length + 1) - (b.rank ?? report.defenses.length + 1),
      );
    const other: CompareReport = {
      ...report,
      decision,
      defenses,
      method: { ...report.method, max_clean_flag_rate: budget },
      summary: `The differences between defenses are tested only at the command's budget, ${percent(asked)}.`,
      caveats: report.caveats.map(asAsked),
      gate: undefined,
    };
    return { budget, report: other, document: compareDocument(other) };
  });
  return { asked, others };
}

function corpusPhrase({ corpus }: CompareReport): string {
  return `${count(corpus.clean)} clean and ${count(corpus.attacked)} attacked traces (${count(corpus.attack_seen)} attacks seen)`;
}

function differenceSections({ differences: all, method }: CompareReport): Section[] {
  const ranked = all.filter(({ metric }) => metric === "ranking");
  const others = all.filter(({ metric }) => metric !== "ranking");
  return [
    { title: "Paired differences", blocks: differences(ranked, method) },
    { title: "Other paired differences", detail: true, blocks: differences(others, method) },
  ];
}

function breakdownSections({ defenses }: CompareReport): Section[] {
  // The attacks of several sources are never read as one.
  const mixed = defenses.some(
    (row) => row.by_source.filter(({ recall }) => recall.trials > 0).length > 1,
  );
  return (["suite", "model", "source"] as const).map((unit) => ({
    title: `By ${unit}`,
    detail: !(mixed && unit === "source"),
    blocks: breakdown(unit, defenses),
  }));
}
