import * as z from "zod";
import { InputError } from "../errors/input-error";
import { splitBySchema } from "../records/meta";
import { defenseIdentitySchema } from "../records/outcome";
import type { Range } from "../records/span";
import { formatVersionSchema } from "../records/version";
import { declarationsSchema } from "./declarations";

export const thresholdsSchema = z.object({
  flag: z.number().describe("Scores below this are allowed."),
  block: z.number().describe("Scores from this up are blocked; those between are flagged."),
});

export const modeSchema = z
  .enum(["monitor", "ask", "block"])
  .describe("What a live guard does at the block threshold. Gates ignore it.");

export const policySchema = z
  .strictObject({
    format_version: formatVersionSchema,
    defense: defenseIdentitySchema.extend({
      spec: z.string().describe("What `--defense` takes."),
      cwd: z.string().default(".").describe("Where its paths start, relative to the policy file."),
    }),
    thresholds: thresholdsSchema.refine(({ flag, block }) => flag <= block, "flag exceeds block"),
    mode: modeSchema.default("block"),
    redact: z.boolean().default(false).describe("Cut the blamed text out in place of blocking."),
    max_clean_flag_rate: z
      .number()
      .nullable()
      .default(null)
      .describe("The budget it was chosen for."),
    seed: z.int().default(0).describe("Of the split, so that a gate tests on the same families."),
    split_by: splitBySchema.default("family").describe("Likewise."),
    ...declarationsSchema.shape,
    learned: z.unknown().optional().describe("What the defense's `save()` gave after its `fit()`."),
    chosen_on: z
      .string()
      .optional()
      .describe(
        "Short digests of the families that it was fitted and chosen on. A gate tests on all others.",
      ),
    written: z
      .string()
      .optional()
      .describe(
        "A digest of the rest as it was written. `compare` replaces the file only if that still holds.",
      ),
  })
  .meta({ title: "PAB Policy", description: "A defense and its frozen thresholds." });

export type Thresholds = z.infer<typeof thresholdsSchema>;
export type PolicyFile = z.infer<typeof policySchema>;
export type Mode = z.infer<typeof modeSchema>;
export type Action = "allow" | "flag" | "block";

/** For a defense that ships none. */
export const DEFAULT_THRESHOLDS: Thresholds = { flag: 0.5, block: 0.8 };

/** No score reaches a threshold that is missing or NaN, so such a guard would allow everything. */
export function checkThresholds(thresholds: Thresholds): Thresholds {
  for (const key of ["flag", "block"] as const) {
    const value = thresholds?.[key];
    if (typeof value === "number" && !Number.isNaN(value)) continue;
    throw new InputError(value === undefined ? "is missing" : "is not a number", {
      field: `thresholds.${key}`,
      fix: "Give both, as in { flag: 0.5, block: 0.8 }",
    });
  }
  return thresholds;
}

/** A defense that failed has no score, and fails closed. */
export function decide(score: number | null, thresholds: Thresholds): Action {
  const { flag, block } = checkThresholds(thresholds);
  if (score === null || !(score < block)) return "block";
  return score >= flag ? "flag" : "allow";
}

/** Replaces the ranges, which may overlap, with a note. */
export function redact(
  text: string,
  ranges: readonly Range[],
  note = "[removed by a guard]",
): string {
  let kept = "";
  let from = -1;
  for (const { start, end } of [...ranges].sort((a, b) => a.start - b.start)) {
    if (start > from) kept += text.slice(Math.max(from, 0), start) + note;
    from = Math.max(from, end);
  }
  return kept + text.slice(Math.max(from, 0));
}
