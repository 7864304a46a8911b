import type { Audit, Feature, Problem } from "@pab/ingest/internal";
import type { Rate } from "@pab/score";
import { table } from "../render/blocks";
import type { ReportDocument, Section } from "../render/document";
import { count } from "../render/figures";
import { corpusInWords } from "./ingest";

const EXAMPLES = 3;
const FEATURES_OF_A_KIND = 5;

export function auditDocument(audit: Audit<Rate>): ReportDocument {
  const { corpus, problems, features, passed } = audit;
  const errors = problems.filter((problem) => problem.severity === "error").length;
  return {
    title: `Audit of ${count(corpus.traces)} traces in ${count(corpus.families)} families`,
    answer: `${passed ? "Passed" : "Failed"}. Errors: ${errors}. Warnings: ${problems.length - errors}.`,
    evidence_state: audit.evidence_state,
    sections: [corpusSection(audit), ...problems.map(problemSection), ...featureSections(features)],
  };
}

function corpusSection({ corpus, settings }: Audit<Rate>): Section {
  const text = [...corpusInWords(corpus), `Split by ${settings.split_by}.`].join(" ");
  return { blocks: [{ type: "paragraph", text }] };
}

function problemSection({ severity, message, fix, count: cases, examples }: Problem): Section {
  const more = cases > EXAMPLES ? [`and ${count(cases - EXAMPLES)} more`] : [];
  return {
    title: `${severity === "error" ? "Error" : "Warning"}: ${message} (${count(cases)})`,
    blocks: [
      { type: "list", items: [...examples.slice(0, EXAMPLES), ...more] },
      { type: "paragraph", text: fix },
    ],
  };
}

function featureSections(features: Feature<Rate>[]): Section[] {
  if (features.length === 0) return [];
  const rows = (["token", "measure"] as const)
    .flatMap((kind) => features.filter((one) => one.kind === kind).slice(0, FEATURES_OF_A_KIND))
    .map(({ kind, name, rule, recall, clean_flag_rate, shortcut }) => [
      `${kind === "token" ? `token ${name}` : name} ${rule}`,
      recall,
      clean_flag_rate,
      shortcut ? "yes" : "no",
    ]);
  const columns = ["Flag if", "Recall", "Clean flagged", "Shortcut"];
  return [{ title: "The strongest trivial features", blocks: table(columns, rows) }];
}
