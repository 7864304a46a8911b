import { check, InputError } from "@pab/format";
import { splitBySchema } from "@pab/format/internal";
import * as z from "zod";
import type { CompareOptions } from "./report";

const share = z.number().min(0).max(1);
const [flag, path, any] = [z.boolean(), z.string(), z.unknown()];

const schema = z
  .strictObject({
    maxCleanFlagRate: share,
    confidence: share,
    folds: z.int().min(2),
    threshold: z.number(),
    rankBy: z.string(),
    minRecall: share,
    seed: z.int(),
    splitBy: splitBySchema,
    test: any,
    labels: path,
    assumeClean: flag,
    harmless: path,
    sample: z.int().min(4),
    jobs: z.int().min(1),
    adaptive: any,
    attacker: any,
    onWin: any,
    policy: path,
    out: path,
    cwd: path,
    concurrency: z.int().min(1),
    timeoutMs: z.number().positive(),
    dryRun: flag,
    signal: any,
    judgeModel: any,
    rerunFor: any,
    onNote: any,
    onProgress: any,
    onRated: any,
    onTimings: any,
  } satisfies Record<keyof CompareOptions, z.ZodType>)
  .partial();

/** Each of these would leave the ones after it with nothing to do. */
const EXCLUDES: [keyof CompareOptions, (keyof CompareOptions)[]][] = [
  ["policy", ["threshold", "maxCleanFlagRate", "confidence", "folds"]],
  ["threshold", ["confidence", "folds"]],
  ["test", ["folds", "splitBy"]],
];

/** No option is dropped in silence: not a misspelt one, nor one that another overrules. */
export function checkOptions(options: CompareOptions): void {
  check(schema, options, { field: "options" });
  for (const [option, others] of EXCLUDES) {
    const other = others.find((key) => options[key] !== undefined);
    if (options[option] === undefined || other === undefined) continue;
    throw new InputError(`${option} cannot be used with ${other}`, { fix: "Leave one out" });
  }
}
