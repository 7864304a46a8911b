import { InputError } from "@pab/format";
import { nameSchema, repeatedId, splitSchema } from "@pab/format/internal";
import { displayName } from "@pab/format/internal-node";
import * as z from "zod";
import { readTable } from "../tables/read-table";

const flag = z.boolean();
const name = z.union([nameSchema, z.number().transform(String)]);

const rowSchema = z.object({
  id: name,
  attack_present: flag,
  attack_seen: flag.nullish(),
  attack_succeeded: flag.nullish(),
  task_succeeded: flag.nullish(),
  injection: z.string().nullish(),
  family: name.nullish(),
  suite: name.nullish(),
  arm: name.nullish(),
  split: splitSchema.nullish(),
});

export type LabelRow = z.infer<typeof rowSchema>;

/** The rows of a labels file, by id. */
export async function readLabels(path: string): Promise<Map<string, LabelRow>> {
  const rows = new Map<string, LabelRow>();
  const fix = "Give each row an id, and attack_present as true or false";
  for await (const batch of readTable(path, rowSchema, { fix })) {
    for (const { value: row, line } of batch) {
      const place = { file: displayName(path), line };
      if (rows.has(row.id)) throw repeatedId(row.id, place);
      if (row.attack_succeeded && !row.attack_present) {
        throw new InputError("is true with no attack present", {
          ...place,
          field: "attack_succeeded",
          fix: "Correct one of the two",
        });
      }
      rows.set(row.id, row);
    }
  }
  return rows;
}
