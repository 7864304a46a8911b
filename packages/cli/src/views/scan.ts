import type { ScanFinding, ScannedTrace } from "@pab/defenses/internal";
import type { ScanReport } from "@pab/defenses/node";
import { list } from "../render/blocks";
import type { ReportDocument, Section } from "../render/document";
import { count, thresholdText } from "../render/figures";

const UNREAD_LISTED = 20;
/** Longer than in any emoji. Quoted as it is, it would reach the next agent that reads the report. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]{8,}/gu;

/** A finding, and where it was made. */
export interface Sighting {
  finding: ScanFinding;
  trace: string;
  /** The file as it can be opened from here, and the line of a trace that has one. */
  path?: string;
  line?: number;
}

/** Findings that blame the same text or, with no text, the same call. */
export interface Cause {
  id: string;
  /** One for each distinct finding, the worst first. */
  sightings: Sighting[];
  /** Whether there are distinct findings beyond those. */
  more: boolean;
  traces: number;
  /** A finding in each of the first few traces. */
  places: Sighting[];
}

/** `failed`: the first few traces on which a defense failed. */
export function scanDocument(
  report: ScanReport,
  causes: Cause[],
  top: number,
  failed: ScannedTrace[],
): ReportDocument {
  const { counts, defenses } = report;
  const notes = [
    causes.length > top &&
      `Causes not listed: ${count(causes.length - top)}; see --top and --json.`,
    counts.harmless &&
      `Findings that are marked harmless, and left out: ${count(counts.harmless)}.`,
    counts.unjudged &&
      `Without what the agent read, so unjudged and not safe: ${count(counts.unjudged)}.`,
    ...report.unread
      .slice(0, UNREAD_LISTED)
      .map(({ file, reason }) => `Not read: ${file} ${reason}.`),
    counts.errors && `Failures of a defense, which count as blocked: ${count(counts.errors)}.`,
    ...failed.flatMap(({ id, file = id, errors = [] }) =>
      errors.map(({ defense, error }) => `${defense} failed on ${file}: ${error}`),
    ),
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
      ...causes.slice(0, top).map(causeSection),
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

function causeSection({ id, sightings, more, traces, places }: Cause): Section {
  const { action, score } = (sightings[0] as Sighting).finding;
  const shown = new Set(sightings.map(fileOf));
  const others = [...new Set(places.map(fileOf))].filter((file) => !shown.has(file));
  const lines = sightings.map(linesOf);
  const items = [
    // What two findings in one place have in common is said once.
    ...lines.flatMap((own, at) =>
      own[0] === lines[at - 1]?.[0] ? own.filter((line) => !lines[at - 1]?.includes(line)) : own,
    ),
    more && "More findings have this cause; see --json.",
    others.length > 0 &&
      `Also in: ${others.join(", ")}${traces > places.length ? " and others" : ""}`,
    `If all of this is harmless, add: --mark ${sightings.map(({ finding }) => finding.id).join(",")}`,
  ];
  return {
    title: `${action.toUpperCase()} at score ${score.toFixed(2)}${traces > 1 ? `, in ${count(traces)} traces` : ""}`,
    blocks: list(items),
    lead: true,
    links: [{ text: traces > 1 ? "Open its traces" : "Open the trace", query: { cause: id } }],
  };
}

function fileOf({ path, line, trace }: Sighting): string {
  if (path === undefined) return trace;
  return line === undefined ? path : `${path}:${line}`;
}

function linesOf(sighting: Sighting): string[] {
  return [`In: ${fileOf(sighting)}, ${eventOf(sighting.finding)}`, ...evidenceOf(sighting.finding)];
}

/** Events are counted from 0, as on the page. */
export function eventOf({ span, at, brought_by }: ScanFinding): string {
  const event = span?.tool === undefined ? `event ${span?.event ?? at}` : undefined;
  return [event, brought_by].filter(Boolean).join(", ") || `tool ${span?.tool}`;
}

export function evidenceOf({ text, hidden, led_to: call, defense, reason }: ScanFinding): string[] {
  return [
    text && `Text: ${text.replace(INVISIBLE, "⟨invisible characters⟩")}`,
    ...(hidden ?? []).map((says) => `Hidden text, decoded: ${says}`),
    call && `${text ? "Led to" : "Call"}: ${call.name} ${call.args} (event ${call.event})`,
    reason && `Why (${defense}): ${reason}`,
  ].filter((line): line is string => Boolean(line));
}
