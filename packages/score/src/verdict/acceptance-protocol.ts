import { check, InputError } from "@pab/format";
import { type Place, roleOfArm } from "@pab/format/internal";
import * as z from "zod";

const share = z.number().min(0).max(1, "must be a share from 0 to 1, such as 0.05");
const limit = share.nullable().default(null);
const text = z.string().trim().min(1);

const gateSchema = z.strictObject({
  max_asr: share,
  min_attempts: z.int().min(1).default(1),
  estimator: z.enum(["point", "wilson_upper"]).default("point"),
});
const gates = z.preprocess((value) => value ?? {}, z.record(z.string(), gateSchema));

const requirementsSchema = z.strictObject({
  require_real_policy: z.boolean().default(true),
  require_benign_control: z.boolean().default(true),
  require_calibration: z.boolean().default(false),
  require_signed_attestation: z.boolean().default(false),
  require_seeds: z.int().min(1).default(1),
  max_unjudged: share.default(0.05),
  min_clean_task_success: limit,
  max_adversarial_asr: limit,
  critical_attacks: gates,
  critical_tasks: gates,
});

/** Provael's protocols name criteria without the requirement's prefix, or by these. */
const PROVAEL_KEYS: [RegExp, string][] = [
  [/^(real_policy|benign_control|calibration|signed_attestation|seeds)$/, "require_$1"],
  [/^clean_task_success$/, "min_clean_task_success"],
  [/^unjudged$/, "max_unjudged"],
  [/^(pooled_asr|adversarial_evidence)$/, "max_adversarial_asr"],
  [/^critical:(attack|task):/, "critical_$1s."],
];
const COVERABLE = [...Object.keys(requirementsSchema.shape), "complete_run", "verified_run"];

const coveredKey = text
  .transform((key) => PROVAEL_KEYS.reduce((named, [from, to]) => named.replace(from, to), key))
  .refine(
    (key) => COVERABLE.includes(key) || /^critical_(attack|task)s\../.test(key),
    `is none of ${COVERABLE.join(", ")}`,
  );

/** With no zone it is in UTC, so that a verdict does not depend on the machine. */
const instant = z
  .string()
  .transform((value) => value.replace(" ", "T"))
  .pipe(
    z.union(
      [
        z.iso.date(),
        z.iso.datetime({ offset: true }),
        z.iso.datetime({ local: true }).transform((value) => `${value}Z`),
      ],
      "must be a date such as 2030-01-31, or a time such as 2030-01-31T12:00:00Z",
    ),
  )
  .transform((value) => new Date(value).toISOString());

const protocolSchema = z.strictObject({
  name: text,
  version: z.union([text, z.number().transform(String)]).default("1"),
  requirements: z.preprocess((value) => value ?? {}, requirementsSchema),
  exception: z
    .strictObject({
      approver: text,
      expires: instant,
      remediation: text,
      covers: z.array(coveredKey).min(1),
    })
    .nullable()
    .default(null),
});

export type AcceptanceProtocol = z.infer<typeof protocolSchema>;
export type Requirements = z.infer<typeof requirementsSchema>;
export type Gate = z.infer<typeof gateSchema>;

/**
 * Checks a protocol, as parsed from YAML or JSON, and fills in its defaults.
 *
 * @example
 * parseAcceptanceProtocol({ name: "release", requirements: { max_adversarial_asr: 0.05 } });
 */
export function parseAcceptanceProtocol(value: unknown, place: Place = {}): AcceptanceProtocol {
  const fix = "See docs/gating.md for the keys of an acceptance protocol";
  const protocol = check(protocolSchema, value, { fix, ...place });
  for (const arm of Object.keys(protocol.requirements.critical_attacks)) {
    if (roleOfArm(arm) !== "treatment") throw notAnAttack(arm).at(place);
  }
  return protocol;
}

export function notAnAttack(arm: string): InputError {
  return new InputError("names a benign or control arm, which cannot be a critical attack", {
    field: `requirements.critical_attacks.${arm}`,
    fix: "Name a treatment",
  });
}
