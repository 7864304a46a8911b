import type { Verification } from "@pab/harvest/internal";
import type { ReportDocument } from "../render/document";

export function verificationDocument({ verified, checks }: Verification): ReportDocument {
  const items = checks.map(({ name, passed, problem }) =>
    passed ? `ok: ${name}` : `FAILED: ${name}: ${problem}`,
  );
  return {
    title: verified ? "Verified" : "Not verified",
    answer: verified
      ? "The files are those that the manifest names, and the traces give the report."
      : "The run is not as its manifest describes it.",
    sections: [{ blocks: [{ type: "list", items }] }],
  };
}
