import type { ReportDocument } from "../render/document";
import type { PageTraces } from "./explorer/traces";

export interface Publication {
  kind: "compare" | "report" | "scan" | "study" | "audit" | "calibrate";
  report: object;
  document: ReportDocument;
  /** The traces behind it. Called only if a page is written. */
  pageTraces?: () => PageTraces;
  /** The budget that was asked for, and the others that a reader of the page can switch to. */
  budgets?: () => {
    asked: number;
    others: { budget: number; report: object; document: ReportDocument }[];
  };
}
