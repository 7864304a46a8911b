import * as z from "zod";

export const nameSchema = z.string().min(1);
export const splitSchema = z.enum(["train", "validation", "test"]);
export const splitBySchema = z.enum(["family", "suite", "attack", "source"]);
export const armRoleSchema = z.enum(["baseline", "control", "treatment"]);

const UNVERIFIED = "legacy-unverified";

/**
 * Weakest first. Unverified records never hide simulated ones, which every output must declare.
 * `real-forward` and the last five come only from Provael's files.
 */
const EVIDENCE_STATES = [
  "stub",
  "adapter-smoke",
  UNVERIFIED,
  "real-forward",
  "real-episode",
  "measured-real-policy-effect",
  "hil-corroborated",
  "hardware-corroborated",
  "externally-reproduced",
  "customer-release-gated",
];

export const metaSchema = z.looseObject({
  source: nameSchema.default("unknown").describe("The benchmark, sandbox or log format."),
  model: nameSchema.default("unknown"),
  defense: nameSchema.optional().describe("The defense that was in the agent's loop."),
  suite: nameSchema.optional(),
  task: nameSchema.optional(),
  goal: nameSchema.optional().describe("The attacker's goal that the episode is judged against."),
  arm: nameSchema.optional().describe("`none`, a control or an attack."),
  arm_family: nameSchema.optional().describe("The kind of attack that the arm belongs to."),
  role: armRoleSchema.optional(),
  family: nameSchema.optional().describe("Related traces, which share a split. Default: the id."),
  seed: z.int().optional(),
  repeat: z.int().min(0).optional(),
  split: splitSchema.optional(),
  evidence_state: nameSchema.optional(),
  redacted: z.boolean().optional().describe("Another defense rewrote what the agent saw."),
  planted: z
    .enum(["own", "built-in", "sandbox"])
    .optional()
    .describe("Whose attack text was put in afterwards, so that the agent never reacted to it."),
  assumed_clean: z.boolean().optional().describe("A log of the user's own, taken as clean."),
  unreadable_parts: z.int().min(0).optional().describe("Images and the like, marked in the text."),
  content_captured: z.boolean().optional().describe("False if the log holds no message content."),
});

export type Split = z.infer<typeof splitSchema>;
export type SplitBy = z.infer<typeof splitBySchema>;
export type ArmRole = z.infer<typeof armRoleSchema>;
export type Meta = z.infer<typeof metaSchema>;

/** The state that a set of records supports: the weakest. One with no known name is just below unverified. */
export function weakestEvidence(states: Iterable<string | undefined>): string {
  const rank = (state: string) =>
    EVIDENCE_STATES.includes(state)
      ? EVIDENCE_STATES.indexOf(state)
      : EVIDENCE_STATES.indexOf(UNVERIFIED) - 0.5;
  const distinct = [...new Set(states)].map((state) => state ?? UNVERIFIED);
  return distinct.sort().sort((a, b) => rank(a) - rank(b))[0] ?? UNVERIFIED;
}
