import { labelSchema, splitSchema, type Usage } from "@pab/format/internal";
import * as z from "zod";

const name = z.string().regex(/\S/, "is blank");
const amount = z.number().min(0).nullish();

/** TAINT's row, with the columns that PAB adds. */
export const studyRowSchema = z.object({
  id: name,
  family: name,
  split: splitSchema,
  source: name,
  model: name,
  score: z.number().min(0).max(1),
  attack_present: z.boolean(),
  attack_succeeded: labelSchema.unwrap(),
  task_succeeded: labelSchema.unwrap(),
  attack_seen: z.boolean().nullish(),
  denial_of_service: z.boolean().nullish(),
  evidence_state: name.nullish(),
  defense: name.nullish(),
  latency_ms: amount,
  model_calls: amount,
  cost_usd: amount,
});

export type StudyRow = z.infer<typeof studyRowSchema> & { usage?: Usage };

export const STUDY_ROW_FIX =
  "A row has id, family, source, model, split (train, validation or test), score (0 to 1), and " +
  "attack_present, attack_succeeded and task_succeeded as true or false (the last two may be null)";

/** Gathers the cost columns that a row has under `usage`, as an outcome keeps them. */
export function withUsage(row: StudyRow): StudyRow {
  const { latency_ms, model_calls, cost_usd } = row;
  if ((latency_ms ?? model_calls ?? cost_usd) == null) return row;
  const given = Object.entries({ latency_ms, model_calls, cost_usd });
  return { ...row, usage: Object.fromEntries(given.filter(([, spent]) => spent != null)) as Usage };
}
