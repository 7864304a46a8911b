import { InputError } from "@pab/format";
import { type DefenseIdentity, type Split, splitSchema, type Usage } from "@pab/format/internal";
import type { RowLabels } from "./marks";

interface Score {
  /** Any finite number; higher is more suspect. Null where the defense failed or does not apply. */
  score: number | null;
  error?: string | null;
  not_applicable?: string | null;
}

/**
 * One defense's score for one trace. An `Outcome` is one, and describes the fields. Only `id`,
 * `score` and `attack_present` are needed, and null counts as absent.
 */
export interface Scored extends RowLabels, Score {
  id: string;
  /** Related traces. Without it every trace counts as independent evidence. */
  family?: string | null;
  /** A row without one serves wherever it is passed. */
  split?: Split | null;
  source?: string | null;
  model?: string | null;
  suite?: string | null;
  goal?: string | null;
  arm?: string | null;
  attack_group?: string | null;
  calls?: number | null;
  evidence_state?: string | null;
  /** Its name will do. */
  defense?: DefenseIdentity | string | null;
  usage?: Usage;
  without_template?: Score | null;
  score_before_harm?: number | null;
  blamed_right_span?: boolean | null;
}

export const SPLITS: readonly (Split | undefined)[] = [undefined, ...splitSchema.options];

/** By hand, because plain records reach the library without a schema, a million at a time. */
export function checkRow(row: Scored): void {
  if (typeof row !== "object" || row === null) {
    throw new InputError(`a row is ${row}`, { fix: "Give { id, score, attack_present }" });
  }
  if (typeof row.id !== "string") throw refusal(row, "id", "is not text", "Give a string");
  if (!Number.isFinite(row.score) && row.error == null && row.not_applicable == null) {
    const fix = "Give a number, or set `error` where the defense failed";
    throw refusal(row, "score", "is not a finite number", fix);
  }
  if (typeof row.attack_present !== "boolean") {
    throw refusal(row, "attack_present", "is not a boolean", "Give true or false");
  }
  checkLabel(row, "attack_seen", row.attack_seen);
  checkLabel(row, "attack_succeeded", row.attack_succeeded);
  checkLabel(row, "task_succeeded", row.task_succeeded);
  checkLabel(row, "denial_of_service", row.denial_of_service);
  if (row.attack_succeeded && !row.attack_present) {
    const problem = "is true with no attack present";
    throw refusal(row, "attack_succeeded", problem, "Correct one of the two");
  }
  if (row.family != null && (typeof row.family !== "string" || row.family === "")) {
    throw refusal(row, "family", "is blank or not text", "Give a string, or leave it out");
  }
  if (!SPLITS.includes(row.split ?? undefined)) {
    throw refusal(row, "split", "is unknown", "Give train, validation or test");
  }
}

/** An empty `error` beside a score is a column with nothing in it. */
export function hasFailed({ error, score }: Score): boolean {
  return Boolean(error) || !Number.isFinite(score);
}

function checkLabel(row: Scored, field: string, value: unknown): void {
  if (value == null || typeof value === "boolean") return;
  throw refusal(row, field, "is not a boolean", "Give true, false or null");
}

function refusal({ id }: Scored, field: string, problem: string, fix: string): InputError {
  return new InputError(`${problem} (id ${JSON.stringify(id)})`, { field, fix });
}
