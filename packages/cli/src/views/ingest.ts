import type { CorpusCounts } from "@pab/ingest/internal";
import { count } from "../render/figures";

/** Those that are not 0. */
function countsInWords(counts: Record<string, number>): string {
  return Object.entries(counts)
    .flatMap(([name, value]) => (value ? `${count(value)} ${name}` : []))
    .join(", ");
}

export function corpusInWords(counts: Omit<CorpusCounts, "add">): string[] {
  const { clean, attacked, attack_seen, unjudged, redacted, unlabelled, splits, crossed } = counts;
  const seen = `attacked (${count(attack_seen)} seen)`;
  const classes = countsInWords({ clean, [seen]: attacked, unjudged, redacted, unlabelled });
  const parts = countsInWords({ ...splits, "dropped as crossed cells": crossed });
  return [classes && `Classes: ${classes}.`, parts && `Splits: ${parts}.`].filter(Boolean);
}

export function ingestLines(counts: CorpusCounts): string[] {
  const lines = [
    `Wrote ${count(counts.traces)} ${counts.traces === 1 ? "trace" : "traces"}.`,
    ...corpusInWords(counts),
  ];
  const { planted, planted_calls } = counts;
  if (planted) {
    lines.push(
      `Planted ${count(planted)} attacks, ${count(planted_calls)} of them with the call that an obedient agent would make. Your agent never saw them, so their success is unknown.`,
    );
  }
  if (planted_calls < planted) {
    lines.push(
      "To test a guard that judges calls on the rest, give each text its `tool` and `args`.",
    );
  }
  return lines;
}
