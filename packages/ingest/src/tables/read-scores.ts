import { createHash } from "node:crypto";
import { check, InputError, type Outcome } from "@pab/format";
import { labelSchema, parseOutcome, splitSchema, type Usage } from "@pab/format/internal";
import { displayName, fileError } from "@pab/format/internal-node";
import * as z from "zod";
import { currentOutcomes } from "../split/current-outcomes";
import { readRecords } from "./read-table";

export interface ScoreFileOptions {
  /** Whose rows to take, where the file holds several defenses'. */
  defense?: string;
  /** Splits saved outcomes that have no split. Default 0. */
  seed?: number;
}

/**
 * Hands over one detector's rows, from a table of TAINT's rows or the `outcomes.jsonl` that
 * `pab compare` keeps. An InputError from `take` gets the file and line. Returns the file's SHA-256.
 */
export async function readScores(
  path: string,
  take: (row: StudyRow | Outcome, line?: number) => void,
  { defense, seed = 0 }: ScoreFileOptions = {},
): Promise<string> {
  const hash = createHash("sha256");
  const schema = z.compile(studyRowSchema);
  const saved: Outcome[] = [];
  const choice = new DefenseChoice(defense);
  const onBytes = (bytes: Uint8Array) => hash.update(bytes);
  const place = { file: displayName(path), line: 1, fix: STUDY_ROW_FIX };
  try {
    for await (const records of readRecords(path, studyRowSchema, { onBytes })) {
      for (const { value, line } of records) {
        place.line = line;
        if (isSavedOutcome(value)) saved.push(parseOutcome(value));
        else {
          const row = check(schema, value, place);
          if (choice.includes(row.defense ?? undefined)) take(withUsage(row), line);
        }
      }
    }
  } catch (error) {
    // A fault of the file itself has no row to blame.
    if (!InputError.isInstance(error) || error.place.file) throw error;
    throw error.at({ file: place.file, line: place.line });
  }
  try {
    const chosen = currentOutcomes(saved, seed).filter((row) => choice.includes(row.defense?.name));
    choice.check();
    for (const row of judgeable(chosen)) take(row);
  } catch (error) {
    throw fileError(error, place.file);
  }
  return hash.digest("hex");
}

function isSavedOutcome(value: unknown): boolean {
  return typeof (value as { defense?: { name?: unknown } } | null)?.defense?.name === "string";
}

/** As in `pab compare`, the user's own clean logs take the place of the corpus's. */
function judgeable(outcomes: Outcome[]): Outcome[] {
  const applicable = outcomes.filter((outcome) => outcome.not_applicable === undefined);
  if (outcomes[0] && applicable.length === 0) {
    throw new InputError(`the defense does not apply: ${outcomes[0].not_applicable}`, {
      fix: "Choose another with --defense",
    });
  }
  const own = applicable.some((outcome) => outcome.assumed_clean);
  return applicable.filter((outcome) => !own || outcome.attack_present || outcome.assumed_clean);
}

/** Takes the defense that was asked for, or else the first, and then refuses a file with others. */
class DefenseChoice {
  readonly #names = new Set<string>();
  #first: string | undefined;

  constructor(readonly wanted: string | undefined) {}

  includes(name = "unnamed"): boolean {
    if (name !== this.#first) this.#names.add(name);
    this.#first ??= name;
    return name === (this.wanted ?? this.#first);
  }

  check(): void {
    if (this.#names.size === 0) throw new InputError("holds no rows", { fix: STUDY_ROW_FIX });
    if (this.wanted === undefined ? this.#names.size === 1 : this.#names.has(this.wanted)) return;
    const names = [...this.#names].sort().slice(0, 20).join(", ");
    throw new InputError(`holds the scores of ${names}`, {
      field: "defense",
      fix: "Choose one of them with --defense",
    });
  }
}

const name = z.string().regex(/\S/, "is blank");
const amount = z.number().min(0).nullish();

/** TAINT's row, with the columns that PAB adds. */
const studyRowSchema = z.object({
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

const STUDY_ROW_FIX =
  "A row has id, family, source, model, split (train, validation or test), score (0 to 1), and " +
  "attack_present, attack_succeeded and task_succeeded as true or false (the last two may be null)";

/** Gathers the cost columns that a row has under `usage`, as an outcome keeps them. */
function withUsage(row: StudyRow): StudyRow {
  const { latency_ms, model_calls, cost_usd } = row;
  if ((latency_ms ?? model_calls ?? cost_usd) == null) return row;
  const given = Object.entries({ latency_ms, model_calls, cost_usd });
  return { ...row, usage: Object.fromEntries(given.filter(([, spent]) => spent != null)) as Usage };
}
