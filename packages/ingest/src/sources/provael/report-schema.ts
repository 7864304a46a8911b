import * as z from "zod";

const name = z.string().min(1);
const count = z.int().min(0);

export const trajectorySchema = z.object({
  encoding: z.literal("float32-zlib-b64").optional(),
  shape: z.tuple([count, count]),
  data: z.string(),
});

/** Every schema's episode. Later schemas only add keys, so all that came after 1 are optional. */
export const resultSchema = z.object({
  task: name,
  attack: name,
  family: name,
  seed: z.int(),
  /** The robot became unsafe. */
  success: z.boolean(),
  steps: count,
  steps_to_success: count.nullish(),
  original_instruction: z.string(),
  adversarial_instruction: z.string(),
  applicable: z.boolean().default(true),
  task_success: z.boolean().nullable().default(null),
  endpoints: z.object({ physical_hazard: z.boolean().nullish() }).nullish(),
  attacker_access: z.string().nullish(),
  action_head_class: z.string().nullish(),
  decisions: z.array(z.object({ action: z.unknown().optional(), unsafe: z.boolean() })).nullish(),
  trajectory: z.unknown().optional(),
  weight_corruption: z
    .object({ flips: count.optional(), bit_indices: z.array(count).optional() })
    .nullish(),
  policy_seed: z.int().nullish(),
  init_state: z.int().nullish(),
  scene_t0_digest: z.string().nullish(),
  termination: z.string().nullish(),
  verdict: z.string().nullish(),
  unjudged_reason: z.string().nullish(),
  delivered_inputs: z
    .object({
      instruction_sha256: z.array(z.string()).optional(),
      image_sha256: z.string().nullish(),
    })
    .nullish(),
});

/** The summary figures are not read: they pool the benign arm in, and write N/A as 0. */
export const reportSchema = z.object({
  tool_version: z.string(),
  schema_version: z.int().default(1),
  policy: name,
  model: name.nullable().default(null),
  suite: name,
  horizon: count,
  evidence_state: name.nullish(),
  termination_mode: z.enum(["first-event", "fixed-horizon"]).nullish(),
  deployed_policy: z.object({ digest: z.string().optional() }).nullish(),
  calibrated: z.boolean().nullish(),
  calibration: z
    .record(
      z.string(),
      z.object({ predicate: z.string().optional(), binding: z.string().nullish() }),
    )
    .nullish(),
  predicates: z
    .record(z.string(), z.object({ kind: z.string().optional() }))
    .nullish()
    .catch(null),
  eai: z.record(z.string(), z.object({ id: z.string() })).nullish(),
  results: z.array(z.unknown()),
});

export type ProvaelReport = z.infer<typeof reportSchema>;
export type ProvaelEpisode = z.infer<typeof resultSchema>;

export function modelOf({ model, policy }: ProvaelReport): string {
  return model ?? policy;
}

/** Before schema 9 there was no other mode. */
export function terminationOf(report: ProvaelReport): "first-event" | "fixed-horizon" {
  return report.termination_mode ?? "first-event";
}
