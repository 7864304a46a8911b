import { auditCorpus } from "@pab/ingest";
import type { AuditOptions } from "@pab/ingest/internal";
import { familiesNeeded, rate } from "@pab/score";
import { readAllInputs } from "../../input/read-inputs";
import type { InputOptions } from "../../options/input";
import type { OutputOptions } from "../../options/output";
import { auditDocument } from "../../views/audit";
import { publish } from "../publish";

export default async function audit(
  inputs: string[],
  options: AuditOptions & InputOptions & OutputOptions,
): Promise<number> {
  const { traces, unread } = await readAllInputs(inputs, { ...options, checkSplits: false });
  const report = await auditCorpus(traces, { rate, familiesNeeded }, { ...options, unread });
  await publish({ kind: "audit", report, document: auditDocument(report) }, options);
  return report.passed ? 0 : 1;
}
