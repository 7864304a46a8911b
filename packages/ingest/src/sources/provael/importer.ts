import { fields } from "@pab/adapter-trajectory/internal";
import { check, InputError, type Trace } from "@pab/format";
import * as z from "zod";
import type { Importer } from "../importer";
import { episodeTrace } from "./episode-trace";
import { type ProvaelReport, reportSchema, resultSchema } from "./report-schema";
import { AGGREGATE, type ProvaelAggregate, type ProvaelShard, SHARD, shardOf } from "./shards";

const aggregateSchema = z.object({ tasks: z.array(z.string()).default([]) });
const fix = "Give the report.json that `provael attack` wrote";
let compiled: typeof resultSchema | undefined;

/** Provael's `report.json`, of any schema. All figures are recomputed from its episodes. */
export const provael: Importer = {
  formats: ["provael"],

  recognises(value) {
    const record = fields(value);
    const signs = ["tool_version", "policy", "suite", "horizon"].filter((key) => key in record);
    return isAggregate(value) || ("results" in record && signs.length >= 2);
  },

  start(context) {
    let reports = 0;
    let aggregate: string | undefined;
    return {
      record({ value }, { path: file }) {
        if (isAggregate(value)) {
          const { tasks } = check(aggregateSchema, value, { fix });
          context.keep(AGGREGATE, { file, tasks } satisfies ProvaelAggregate);
          aggregate = file;
          return [];
        }
        reports++;
        const report = check(reportSchema, value, { fix });
        const shard = shardOf(report, file);
        context.keep(SHARD, shard);
        return tracesOf(report, shard, context.labelsOnly);
      },
      end() {
        if (reports > 0 || aggregate === undefined) return [];
        const place = { file: aggregate, fix: "Give the shards' report.json files with it" };
        throw new InputError("is Provael's analysis of shards, and holds no episodes", place);
      },
    };
  },
};

function isAggregate(value: unknown): boolean {
  return fields(value).kind === "cross-shard-aggregate";
}

/** Each episode is checked as it is used, so that a large report is not held twice. */
function* tracesOf(
  report: ProvaelReport,
  shard: ProvaelShard,
  labelsOnly = false,
): Generator<Trace> {
  compiled ??= z.compile(resultSchema);
  const repeats = new Map<string, number>();
  for (const [index, value] of report.results.entries()) {
    const result = check(compiled, value, { field: `results.${index}`, fix });
    const { task, attack: arm, seed } = result;
    if (task === (shard.episodes[0]?.task ?? task))
      shard.episodes.push({ model: shard.model, suite: report.suite, task, arm, seed });
    const cell = `${task}\0${arm}\0${seed}`;
    const repeat = repeats.get(cell) ?? 0;
    repeats.set(cell, repeat + 1);
    yield episodeTrace(report, result, { index, repeat, labelsOnly });
  }
}
