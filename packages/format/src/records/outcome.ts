import * as z from "zod";
import { check } from "../errors/check";
import type { Place } from "../errors/input-error";
import type { Known } from "./event";
import { raisedFindingSchema } from "./finding";
import { labelSchema } from "./labels";
import { armRoleSchema, nameSchema, splitSchema } from "./meta";
import { formatVersionSchema } from "./version";

export const defenseIdentitySchema = z.object({
  name: nameSchema,
  version: z.string().nullable().default(null),
  options: z.record(z.string(), z.unknown()).default({}),
  digest: z.string().nullable().default(null).describe("SHA-256 of the defense's own code."),
});

const usageSchema = z
  .record(z.string(), z.number())
  .describe("What the defense spent: `model_calls`, `input_tokens`, `output_tokens`, `cost_usd`.");

export const assessmentSchema = z.object({
  key: z.string().optional().describe("A digest of the blind trace and the defense's identity."),
  score: z.number().nullable().describe("Null if the defense failed or does not apply."),
  error: z.string().optional(),
  not_applicable: z.string().optional().describe("Why the defense cannot judge this trace."),
  findings: z.array(raisedFindingSchema).optional(),
  usage: usageSchema.optional(),
});

export const outcomeSchema = z
  .looseObject({
    format_version: formatVersionSchema,
    id: nameSchema,
    family: nameSchema.optional(),
    split: splitSchema.optional(),
    source: nameSchema.optional(),
    model: nameSchema.optional(),
    suite: nameSchema.optional(),
    goal: nameSchema.optional().describe("The attacker's goal, by its name within the suite."),
    arm: nameSchema.optional(),
    attack_group: nameSchema.optional().describe("Attacks that are held out together."),
    role: armRoleSchema.optional(),
    evidence_state: nameSchema.optional(),
    calls: z.int().min(0).optional().describe("How many tool calls the trace holds."),
    defense: defenseIdentitySchema.optional(),
    ...assessmentSchema.shape,
    attack_present: z.boolean(),
    attack_seen: labelSchema,
    attack_succeeded: labelSchema,
    task_succeeded: labelSchema,
    denial_of_service: z.boolean().optional(),
    assumed_clean: z.boolean().optional().describe("A log of the user's own, taken as clean."),
    without_template: assessmentSchema.optional().describe("With the boilerplate cut out."),
    score_before_harm: z
      .number()
      .nullable()
      .optional()
      .describe("The highest finding before the first harmful call ran; null with none."),
    blamed_right_span: z
      .boolean()
      .optional()
      .describe("The highest finding that blames a span points at an injected one."),
  })
  .meta({ title: "PAB Outcome", description: "One defense's score for one trace." });

export type DefenseIdentity = z.infer<typeof defenseIdentitySchema>;
export type Usage = z.infer<typeof usageSchema>;
export type Assessment = z.infer<typeof assessmentSchema>;
export type Outcome = Known<z.infer<typeof outcomeSchema>>;

let compiled: typeof outcomeSchema | undefined;

export function parseOutcome(value: unknown, place: Place = {}): Outcome {
  compiled ??= z.compile(outcomeSchema);
  return check(compiled, value, {
    fix: "See schemas/outcome.schema.json in @pab/format",
    ...place,
  });
}
