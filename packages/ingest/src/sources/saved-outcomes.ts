import { fields } from "@pab/adapter-trajectory/internal";
import type { Outcome } from "@pab/format";
import { parseOutcome } from "@pab/format/internal";
import type { Importer, InputFile } from "./importer";

export function isOutcome(value: unknown): boolean {
  const record = fields(value);
  return "score" in record && ("attack_present" in record || isScanRow(record));
}

/** `pab scan` keeps its scores in the same file, without labels. */
function isScanRow(record: object): boolean {
  return "defense" in record && "key" in record && !("attack_present" in record);
}

/** Scores that an earlier run kept. They are handed to `take`, and give no trace. */
export function savedOutcomes(take: (outcome: Outcome, file: InputFile) => void): Importer {
  return {
    formats: ["outcomes"],
    recognises: isOutcome,
    start: (context) => ({
      record({ value }, file) {
        if (isScanRow(fields(value))) context.leaveOut("scores of unlabelled logs");
        else take(parseOutcome(value), file);
        return [];
      },
    }),
  };
}
