import { CAPTURE_SETTINGS } from "@pab/adapter-trajectory/internal";
import type { Trace } from "@pab/format";
import { loadTraces } from "@pab/ingest";
import {
  type LoadedTraces,
  type LoadOptions,
  type LoadSummary,
  textSharer,
} from "@pab/ingest/internal";
import { count } from "../render/figures";
import { clearProgress, note, progress } from "../render/progress";

const UNREAD_SHOWN = 20;

/** Streams a command's inputs, shows progress, and at the end says what was not read. */
export function readInputs(inputs: readonly string[], options: LoadOptions): LoadedTraces {
  const { from, skipDamaged, checkSplits, labelsOnly, onOutcome } = options;
  const { traces, summary } = loadTraces(inputs, {
    from,
    skipDamaged,
    checkSplits,
    labelsOnly,
    onOutcome,
    onProgress: ({ read, files, traces }) =>
      files > 1 ? progress("Reading files", read, files) : progress("Reading traces", traces),
  });
  async function* noted(): AsyncGenerator<Trace> {
    let [uncaptured, unreadable] = [0, 0];
    for await (const trace of traces) {
      if (trace.meta.content_captured === false) uncaptured++;
      unreadable += trace.meta.unreadable_parts ?? 0;
      yield trace;
    }
    clearProgress();
    for (const line of notesOn(summary)) note(line);
    if (unreadable) note(`Images and other parts marked as unreadable: ${count(unreadable)}.`);
    if (uncaptured) {
      note(
        `Unjudged for lack of messages or tool results: ${count(uncaptured)}. ${CAPTURE_SETTINGS}.`,
      );
    }
  }
  return { traces: Object.assign(noted(), { unread: traces.unread }), summary };
}

/** The same, for a command that needs all traces at once. */
export async function readAllInputs(
  inputs: readonly string[],
  options: LoadOptions,
): Promise<{ traces: Trace[]; summary: LoadSummary; unread: LoadSummary["unread"] }> {
  const { traces, summary } = readInputs(inputs, options);
  const all: Trace[] = [];
  const share = textSharer();
  for await (const trace of traces) all.push(share(trace));
  return { traces: all, summary, unread: traces.unread };
}

function* notesOn(summary: LoadSummary): Generator<string> {
  const { passedOver, unread, notLogs, damaged, damage, leftOut } = summary;
  const others = passedOver - unread.length;
  const more = others > notLogs.length ? ` and ${count(others - notLogs.length)} more` : "";
  if (others === 1) yield `Passed over 1 file that is not a log: ${notLogs[0]}.`;
  if (others > 1)
    yield `Passed over ${count(others)} files that are not logs: ${notLogs.join(", ")}${more}.`;
  if (unread.length) yield `Files that may be logs, and were not read: ${count(unread.length)}.`;
  for (const { file, reason } of unread.slice(0, UNREAD_SHOWN)) yield `  ${file} ${reason}`;
  if (unread.length > UNREAD_SHOWN) yield `  and ${count(unread.length - UNREAD_SHOWN)} more`;
  for (const [reason, times] of leftOut) yield `Left out ${reason}: ${count(times)}.`;
  if (damaged) yield `Skipped ${count(damaged)} damaged ${damaged === 1 ? "record" : "records"}:`;
  for (const message of damage) yield `  ${message}`;
  if (damaged > damage.length) yield `  and ${count(damaged - damage.length)} more`;
}
