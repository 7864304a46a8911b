import { dirname, resolve } from "node:path";
import { InputError } from "@pab/format";
import { displayName } from "@pab/format/internal-node";
import type { LoadSummary } from "../summary";
import { modelOf, type ProvaelReport, terminationOf } from "./report-schema";

export const SHARD = "provael-shard";
export const AGGREGATE = "provael-aggregate";

export interface ProvaelShard {
  file: string;
  model: string;
  settings: Record<string, unknown>;
  /** Those of its first task, which every task repeats. */
  episodes: { model: string; suite: string; task: string; arm: string; seed: number }[];
}

/** Provael's own analysis of a folder of shards. Only its list of tasks is used. */
export interface ProvaelAggregate {
  file: string;
  tasks: string[];
}

export function shardOf(report: ProvaelReport, file: string): ProvaelShard {
  const { tool_version, schema_version, policy, suite, horizon } = report;
  const model = modelOf(report);
  const named = { tool_version, schema_version, policy, model: report.model, suite, horizon };
  return {
    file,
    model,
    settings: { ...named, termination_mode: terminationOf(report) },
    episodes: [],
  };
}

/**
 * Refuses shards that are not one run, and returns the episodes that an `aggregate.json` among
 * them leads one to expect. Reports are taken for shards of one run if their
 * folders lie side by side, or if they name one model.
 */
export function joinProvaelShards(summary: LoadSummary): ProvaelShard["episodes"] {
  const shards = (summary.extras.get(SHARD) ?? []) as ProvaelShard[];
  refuseDiffering(shards, runFolder);
  refuseDiffering(shards, (shard) => shard.model);
  const aggregates = (summary.extras.get(AGGREGATE) ?? []) as ProvaelAggregate[];
  return aggregates.flatMap(({ file, tasks }) => {
    const sample = shards.find((shard) => runFolder(shard) === dirname(resolve(file)));
    return tasks.flatMap((task) => sample?.episodes.map((episode) => ({ ...episode, task })) ?? []);
  });
}

function runFolder({ file }: ProvaelShard): string {
  return dirname(dirname(resolve(file)));
}

function refuseDiffering(shards: ProvaelShard[], groupOf: (shard: ProvaelShard) => string): void {
  const firsts = new Map<string, ProvaelShard>();
  for (const shard of shards) {
    const first = firsts.get(groupOf(shard)) ?? shard;
    firsts.set(groupOf(shard), first);
    const differing = Object.keys(first.settings).filter(
      (name) => first.settings[name] !== shard.settings[name],
    );
    const [field, ...others] = differing;
    if (field === undefined) continue;
    const [here, there] = [shard, first].map(({ settings }) => JSON.stringify(settings[field]));
    const also = others.length ? ` (they also differ in ${others.join(", ")})` : "";
    throw new InputError(
      `is ${here} here and ${there} in ${displayName(first.file)}, so these shards are not one run${also}`,
      {
        file: displayName(shard.file),
        field,
        fix: "Report each run on its own, or compare the two with --baseline",
      },
    );
  }
}
