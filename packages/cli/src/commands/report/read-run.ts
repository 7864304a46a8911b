import { basename, dirname, resolve } from "node:path";
import { joinHarvests, MANIFEST_FILE, TRACES_FILE, unsealed } from "@pab/harvest/internal";
import { joinProvaelShards, listFiles, TRACE_FILE, UNFINISHED_RUNS } from "@pab/ingest/internal";
import { AttackTally, toAttackRecord } from "@pab/score";
import type { AttackRecord, AttackReportOptions, PlannedEpisode } from "@pab/score/internal";
import { readInputs } from "../../input/read-inputs";
import type { InputOptions } from "../../options/input";

type Options = InputOptions & { exclude?: string[]; protocol?: string };

/**
 * Tallies the episodes of runs and shards, and says what they lack. It refuses shards that are not
 * one run. For a verdict, it also holds each file of traces to its manifest.
 */
export async function readRun(
  inputs: string[],
  { from, skipDamaged, exclude, protocol }: Options,
  episodes?: { add(record: AttackRecord): void },
): Promise<AttackReportOptions & { tally: AttackTally }> {
  // The tally names doubled cells, and needs no list of ids to find them.
  const reading = { from, skipDamaged, checkSplits: false, labelsOnly: true };
  const { traces, summary } = readInputs(inputs, reading);
  const tally = new AttackTally({ exclude });
  let planless = false;
  for await (const trace of traces) {
    const record = toAttackRecord(trace);
    tally.add(record);
    if (episodes && !tally.excludes(record)) episodes.add(record);
    planless ||= trace.meta.source === "pab" && trace.episode !== undefined && !trace.episode.plan;
  }
  const files = (summary.extras.get(TRACE_FILE) ?? []) as string[];
  // A run that was killed before its first trace has left nothing but its manifest.
  const folders = [...files, ...listFiles(inputs).map(({ path }) => path)]
    .filter((path) => [MANIFEST_FILE, TRACES_FILE, `${TRACES_FILE}.gz`].includes(basename(path)))
    .map((path) => dirname(path));
  const runs = [...new Map(folders.map((folder) => [resolve(folder), folder])).values()];
  const plans = [await joinHarvests(runs), joinProvaelShards(summary)];
  const { leftOut, damaged, unread } = summary;
  const unverified = protocol === undefined ? [] : await unsealed(runs, files, planless);
  if (protocol !== undefined) {
    const unfinished = leftOut.get(UNFINISHED_RUNS);
    if (unfinished) unverified.push(`${UNFINISHED_RUNS}: ${unfinished}`);
    if (unread.length) unverified.push(`files that may be logs and went unread: ${unread.length}`);
  }
  return { tally, planned: chained<PlannedEpisode>(plans), leftOut, damaged, unverified };
}

function* chained<T>(lists: Iterable<T>[]): Generator<T> {
  for (const list of lists) yield* list;
}
