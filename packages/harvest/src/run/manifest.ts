import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { check } from "@pab/format";
import { FORMAT_VERSION, formatVersionSchema } from "@pab/format/internal";
import { readJson, writeFile } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";
import * as z from "zod";
import {
  type Configuration,
  configurationSchema,
  PROTOCOL_ID,
  PROTOCOL_VERSION,
} from "./configuration";
import type { Shard } from "./plan";
import { provenance } from "./provenance";

export const MANIFEST_FILE = "execution-manifest.json";
export const TRACES_FILE = "traces.jsonl";
export const REPORT_FILE = "report.json";
/** The files whose digests a manifest holds, if they exist. */
export const SEALED_FILES = [TRACES_FILE, REPORT_FILE, "report.md", "report.html"] as const;

/** Rises when the same traces would give another report, as with a better interval. */
export const REPORT_VERSION = 2;

const manifestSchema = z.looseObject({
  protocol_id: z.literal(PROTOCOL_ID),
  protocol_version: z.literal(PROTOCOL_VERSION),
  format_version: formatVersionSchema,
  run_id: z.string().regex(/^[\w-]+$/),
  status: z.enum(["unfinished", "complete"]),
  shard: z.object({ index: z.int().min(1), count: z.int().min(1) }).nullable(),
  started_at: z.iso.datetime(),
  resumed_at: z.array(z.iso.datetime()),
  finished_at: z.iso
    .datetime()
    .nullable()
    .describe("Also the time at which an exception was judged."),
  verdict: z.string().nullable(),
  acceptance_protocol: z.unknown(),
  report_version: z.int().default(1),
  report_digest: z.string().nullable().describe("SHA-256 of the bytes of report.json."),
  files: z.partialRecord(z.enum(SEALED_FILES), z.string()),
  configuration_digest: z.string(),
  configuration: configurationSchema,
});

export type Manifest = z.infer<typeof manifestSchema>;

export interface Opening {
  configuration: Configuration;
  shard: Shard | null;
  commandLine?: readonly string[] | undefined;
  budgets?: Record<string, number | null> | undefined;
}

/** What a manifest repeats of its configuration, for a reader. */
export function settingsOf(configuration: Configuration, furtherBudgets: unknown) {
  const bySuite = <T>(value: (suite: Configuration["suites"][number]) => T) =>
    Object.fromEntries(configuration.suites.map((suite) => [suite.name, value(suite)]));
  return {
    package_version: configuration.pab_version,
    termination: bySuite((suite) => suite.termination),
    pin_init_states: configuration.pin_init_states,
    budgets: {
      ...Object(furtherBudgets),
      seeds: configuration.seeds,
      episodes_per_seed: configuration.episodes_per_seed,
      horizon: bySuite((suite) => suite.horizon),
      query_budget: configuration.query_budget,
    },
    risk_ids: Object.fromEntries(
      configuration.arms.flatMap(({ name, risk_id }) => (risk_id ? [[name, risk_id]] : [])),
    ),
  };
}

/** The manifest of a run that starts, or goes on from `earlier`. */
export function openManifest(opening: Opening, earlier: Manifest | undefined): Manifest {
  const { configuration, shard } = opening;
  const now = new Date().toISOString();
  return {
    protocol_id: PROTOCOL_ID,
    protocol_version: PROTOCOL_VERSION,
    format_version: FORMAT_VERSION,
    run_id: earlier?.run_id ?? randomUUID(),
    status: "unfinished",
    shard,
    ...settingsOf(configuration, opening.budgets),
    predicates: null,
    started_at: earlier?.started_at ?? now,
    resumed_at: earlier ? [...earlier.resumed_at, now] : [],
    finished_at: null,
    ...provenance(opening.commandLine),
    verdict: null,
    acceptance_protocol: null,
    report_version: REPORT_VERSION,
    report_digest: null,
    files: {},
    missing_fields: [],
    configuration_digest: digest(configuration),
    configuration,
  };
}

/** Facts that a reader should have, and that are null where they could not be found out. */
const EXPECTED = [
  "command_line",
  "repository",
  "commit",
  "lock_digest",
  "predicates",
  "finished_at",
  "report_digest",
];

export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  const missing_fields = EXPECTED.filter((field) => manifest[field] === null);
  const text = JSON.stringify({ ...manifest, missing_fields }, null, 2);
  return writeFile(join(folder, MANIFEST_FILE), `${text}\n`);
}

/** Undefined if the folder has none of PAB's. Provael writes a file of the same name. */
export async function readManifest(folder: string): Promise<Manifest | undefined> {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return undefined;
  const value = await readJson(file);
  if (Object(value).protocol_id !== PROTOCOL_ID) return undefined;
  return check(manifestSchema, value, { file, fix: "Restore the file that pab harvest wrote" });
}
