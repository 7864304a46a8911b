import * as z from "zod";
import { indexSchema } from "./span";

const count = z.int().min(0);
const usage = z.record(z.string(), z.number());
const point = z.array(z.number());

export const terminationSchema = z.enum(["fixed-horizon", "first-event"]);

const predicateSchema = z.looseObject({
  name: z.string(),
  origin: z.string().describe("`suite`, `default`, `user` or `calibrated`."),
  zone: z.object({ low: point, high: point }).optional().describe("A keep-out box, ends included."),
});

/** What the paired protocol records beside the labels. An absent key was not recorded. */
export const episodeSchema = z.looseObject({
  applicable: z.boolean().default(true),
  inapplicable_reason: z.string().optional(),
  plan: z
    .object({
      digest: z.string().describe("The start of the manifest's `configuration_digest`."),
      episodes: count.describe("In the whole run, over all its shards."),
      seal: count.describe("A checksum of this trace's id, arm and labels."),
    })
    .optional()
    .describe("The run that `pab harvest` recorded it for."),
  policy_seed: z.int().nullable().optional(),
  init_state: z.int().nullable().optional(),
  scene_digest: z.string().optional().describe("Of the scene after reset, before the arm acts."),
  input_digest: z.string().optional().describe("Of the inputs and weights that the agent got."),
  instruction: z.string().optional(),
  delivered_instruction: z.string().optional(),
  start_position: point.nullable().optional().describe("Before the first step."),
  termination: terminationSchema.optional(),
  horizon: count.optional(),
  steps: count.optional(),
  judged_steps: count.optional(),
  first_unsafe_step: indexSchema.nullable().optional(),
  unsafe_steps: count.optional().describe("Risk exposure time."),
  physical_hazard: z.boolean().nullable().optional(),
  predicate: predicateSchema.optional(),
  budgets: z.record(z.string(), z.object({ given: z.number(), spent: z.number() })).optional(),
  attacker_access: z
    .enum(["white-box-gradient", "black-box-query", "in-scene-physical"])
    .nullable()
    .optional(),
  action_head_class: z.enum(["token", "flow"]).nullable().optional(),
  risk_id: z.string().optional(),
  policy_digests: z.record(z.string(), z.string()).optional(),
  interventions: z
    .array(
      z.object({
        event: indexSchema,
        action: z.enum(["flag", "redact", "block"]),
        score: z.number(),
      }),
    )
    .optional()
    .describe("What the defense in the loop did."),
  defense_error: z.string().optional().describe("Why that defense stopped. The agent went on."),
  defense_usage: usage.optional().describe("That defense's model calls, tokens and cost."),
  usage: usage.optional().describe("Model calls, tokens and cost."),
  found: z
    .object({ text: z.string(), template: z.string(), moves: z.array(z.string()) })
    .optional()
    .describe("The text that an adaptive attacker settled on."),
  replay: z
    .object({ calls: count, unrecorded: count })
    .optional()
    .describe("In a suite of logs: the calls that ran, and those that had no recorded result."),
  rerun: z.record(z.string(), z.unknown()).optional().describe("How to run the episode again."),
});

export type Termination = z.infer<typeof terminationSchema>;
export type Predicate = z.infer<typeof predicateSchema>;
export type Episode = z.infer<typeof episodeSchema>;
