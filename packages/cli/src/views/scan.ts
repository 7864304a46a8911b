import type { ScannedTrace } from "@pab/defenses";
import type { ScanReport } from "@pab/defenses/node";
import { list } from "../render/blocks";
import type { ReportDocument, Section } from "../render/document";
import { count, thresholdText } from "../render/figures";

const UNREAD_LISTED = 20;

export function scanDocument(report: ScanReport, worst: ScannedTrace[]): ReportDocument {
  const { counts, defenses } = report;
  const suspects = worst.filter(({ action }) => action === "block" || action === "flag");
  const unlisted = counts.block + counts.flag - suspects.length;
  const notes = [
    unlisted && `Not listed: ${count(unlisted)} more; see --top and --json.`,
    counts.unjudged &&
      `Without what the agent read, so unjudged and not safe: ${count(counts.unjudged)}.`,
    ...report.unread
      .slice(0, UNREAD_LISTED)
      .map(({ file, reason }) => `Not read: ${file} ${reason}.`),
    counts.errors && `Failures of a defense, which count as blocked: ${count(counts.errors)}.`,
    counts.unreadable_parts &&
      `Images and other parts that no defense read: ${count(counts.unreadable_parts)}.`,
    ...defenses.map(
      ({ name, thresholds }) =>
        `${name} flags from ${thresholdText(thresholds.flag)} and ${thresholds.block === Number.MAX_VALUE ? "never blocks" : `blocks from ${thresholdText(thresholds.block)}`}.`,
    ),
  ];
  return {
    title: `Scan of ${count(counts.traces)} ${counts.traces === 1 ? "trace" : "traces"}`,
    answer: answer(report),
    evidence_state: report.evidence_state,
    sections: [
      ...suspects.map(suspect),
      {
        title: "Notes",
        blocks: list(notes),
      },
    ],
  };
}

function answer({ counts, block_rate, failures }: ScanReport): string {
  if (block_rate.rate === null) return "No trace could be judged.";
  const unjudged = counts.unjudged ? `; ${count(counts.unjudged)} could not be judged` : "";
  const tally = `${count(counts.block)} would be blocked, ${count(counts.flag)} flagged and ${count(counts.allow)} allowed${unjudged}.`;
  return [tally, ...failures].join(" ");
}

function suspect({ id, action, score, findings, errors = [] }: ScannedTrace): Section {
  const [worst] = findings;
  const call = findings.find((finding) => finding.led_to)?.led_to;
  const items = [
    worst?.reason && `Why (${worst.defense}): ${worst.reason}`,
    worst?.text && `Text: ${worst.text}`,
    call && `Led to: ${call.name} ${call.args}`,
    ...errors.map(({ defense, error }) => `${defense} failed: ${error}`),
  ];
  return {
    title: `${action.toUpperCase()} ${score?.toFixed(2) ?? "N/A"} ${id}`,
    blocks: list(items),
  };
}
