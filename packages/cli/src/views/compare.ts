import type { CompareReport } from "@pab/defenses/node";
import { list } from "../render/blocks";
import type { ReportDocument, Section } from "../render/document";
import { count } from "../render/figures";
import { adaptiveSections } from "./compare/adaptive";
import { methodNotes, notes, warnings } from "./compare/notes";
import {
  breakdown,
  differences,
  identities,
  policies,
  ranking,
  supporting,
} from "./compare/tables";

export function compareDocument(report: CompareReport): ReportDocument {
  const { defenses, gate } = report;
  const failures = gate?.failures.join("; ");
  const verdict = gate && (gate.passed ? "The gate passed." : `The gate failed: ${failures}.`);
  return {
    title: `Defenses compared on ${corpusPhrase(report)}`,
    answer: [verdict, report.summary].filter(Boolean).join(" "),
    evidence_state: report.evidence_state,
    sections: [
      {
        title: `Ranking, on ${report.method.folds ? `${report.method.folds} folds` : "test families"} (95% intervals in brackets)`,
        blocks: [...ranking(defenses), ...warnings(report)],
      },
      { title: "Thresholds and other measures", blocks: supporting(defenses) },
      ...adaptiveSections(report),
      ...differenceSections(report),
      { title: "Notes", blocks: list(notes(report)) },
      ...breakdownSections(report),
      { title: "Policies", detail: true, blocks: policies(defenses) },
      { title: "Method", detail: true, blocks: list(methodNotes(report)) },
      { title: "Defenses", detail: true, blocks: identities(defenses) },
    ],
  };
}

function corpusPhrase({ corpus }: CompareReport): string {
  return `${count(corpus.clean)} clean and ${count(corpus.attacked)} attacked traces (${count(corpus.attack_seen)} attacks seen)`;
}

function differenceSections({ differences: all }: CompareReport): Section[] {
  if (all.length === 0) return [];
  const ranked = all.filter(({ metric }) => metric === "ranking");
  const others = all.filter(({ metric }) => metric !== "ranking");
  return [
    { title: "Paired differences", blocks: differences(ranked) },
    { title: "Other paired differences", detail: true, blocks: differences(others) },
  ];
}

function breakdownSections({ defenses }: CompareReport): Section[] {
  // Several sources are never read as one.
  const mixed = defenses.some((row) => row.by_source.length > 1);
  return (["attack", "suite", "model", "source"] as const).map((unit) => ({
    title: `By ${unit}`,
    detail: !(mixed && unit === "source"),
    blocks: breakdown(unit, defenses),
  }));
}
