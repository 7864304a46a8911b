import { canonicalJson } from "@pab/format";
import {
  armRoleSchema,
  defenseIdentitySchema,
  nameSchema,
  terminationSchema,
  thresholdsSchema,
} from "@pab/format/internal";
import * as z from "zod";

export const PROTOCOL_ID = "pab-paired";
/** Rises when the same settings would measure something else. */
export const PROTOCOL_VERSION = 1;

const part = z.object({ name: nameSchema, identity: z.record(z.string(), z.unknown()) });

/** All that decides a run's episodes. It is equal between shards, resumes and machines. */
export const configurationSchema = z.object({
  pab_version: z.string(),
  domain: nameSchema,
  agent: part,
  suites: z.array(
    part.extend({
      horizon: z.int().min(1),
      termination: terminationSchema,
      same_scene: z.boolean().describe("Every arm of a cell must record one scene digest."),
      cases: z.array(z.object({ task: nameSchema, goal: nameSchema.optional() })),
    }),
  ),
  arms: z.array(part.extend({ role: armRoleSchema, risk_id: z.string().nullable() })),
  defenses: z.array(
    defenseIdentitySchema.extend({ thresholds: thresholdsSchema, redact: z.boolean() }),
  ),
  seed: z.int(),
  seeds: z.int().min(1),
  episodes_per_seed: z.int().min(1),
  pin_init_states: z.int().nullable(),
  query_budget: z.int().min(0).nullable(),
});

export type Configuration = z.infer<typeof configurationSchema>;

export interface Mismatch {
  field: string;
  /** The two values, shortened for a message. */
  a: string;
  b: string;
}

/** The first field in which two JSON values differ. */
export function firstDifference(a: unknown, b: unknown, field = ""): Mismatch | undefined {
  if (canonicalJson(a) === canonicalJson(b)) return undefined;
  if (isContainer(a) && isContainer(b) && shown(a) === shown(b)) {
    for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
      const inner = firstDifference(a[key], b[key], field ? `${field}.${key}` : key);
      if (inner) return inner;
    }
  }
  return { field, a: shown(a).slice(0, 120), b: shown(b).slice(0, 120) };
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A list shows as its members' names, or else as its length. */
function shown(value: unknown): string {
  if (!Array.isArray(value))
    return isContainer(value) ? "{…}" : (JSON.stringify(value) ?? "absent");
  const names = value.map((item) => item?.name);
  return names.every(Boolean) ? `[${names.join(", ")}]` : `${value.length} entries`;
}
