import { check } from "@pab/format";
import {
  type Assessment,
  assessmentSchema,
  defenseIdentitySchema,
  formatVersionSchema,
} from "@pab/format/internal";
import { AppendLog, readJsonRecords, sha256 } from "@pab/format/internal-node";
import * as z from "zod";

export const KEPT_FILE = "outcomes.jsonl";

const rowSchema = assessmentSchema.extend({
  format_version: formatVersionSchema,
  id: z.string(),
  defense: defenseIdentitySchema,
  without_template: assessmentSchema.optional(),
});

type Row = z.infer<typeof rowSchema>;

/**
 * `outcomes.jsonl`: every score that was paid for, appended as it comes. Nothing is rewritten, so
 * for one defense and trace the last row is the current one. Failures are recorded, never reused.
 */
export class KeptScores {
  readonly #log: AppendLog;
  readonly #scores = new Map<string, Assessment>();
  readonly #lastRows = new Map<string, string>();

  private constructor(path: string) {
    this.#log = new AppendLog(path);
  }

  static async open(path: string): Promise<KeptScores> {
    const kept = new KeptScores(path);
    const fix = "Remove that line, or choose another --out";
    for await (const records of readJsonRecords(path)) {
      for (const { value, line } of records) {
        const row = check(rowSchema, value, { file: path, line, fix });
        kept.#lastRows.set(rowName(row), sha256(JSON.stringify(value)));
        const { format_version, id, defense, without_template, ...assessment } = row;
        for (const found of [assessment, without_template]) {
          if (found?.key && found.score !== null) kept.#scores.set(found.key, found);
        }
      }
    }
    return kept;
  }

  get(key: string): Assessment | undefined {
    return this.#scores.get(key);
  }

  /** Appends the row, unless it already stands there as the current one. */
  record(row: Row): void {
    const line = JSON.stringify(row);
    const last = this.#lastRows.get(rowName(row));
    if (last === undefined || last !== sha256(line)) this.#log.appendLines(`${line}\n`);
  }

  close(): void {
    this.#log.close();
  }
}

const rowName = ({ defense, id }: Row) => JSON.stringify([defense.name, id]);
