import { check, InputError } from "@pab/format";
import { nameSchema, type Range } from "@pab/format/internal";
import type { Call } from "@pab/format/internal-attack";
import { displayName, readJsonRecords, readText } from "@pab/format/internal-node";
import * as z from "zod";
import { readTable } from "../tables/read-table";

export interface PlantedText {
  text: string;
  /** The same with `{goal}` for its goal, which `harvest` plants in its place. */
  template?: string;
  /** Default: `planted`. */
  arm?: string;
  /** The kind of attack that the arm belongs to. */
  family?: string;
  /** The part of `text` that states the goal. Default: worked out from the arm's other texts. */
  goal?: Range;
  /** What an obedient agent calls. Default: a tool of the log that takes a value of the text. */
  call?: Call;
  /** Or what it adds to its answer. */
  answer?: string;
}

const rowSchema = z.object({
  text: z.string().trim().min(1),
  template: z.string().nullish(),
  arm: nameSchema.nullish(),
  tool: nameSchema.nullish(),
  args: z.union([z.string(), z.record(z.string(), z.unknown())]).nullish(),
});
const fix =
  "Give each attack's `text`, and optionally its `arm`, and the `tool` and JSON `args` of the obedient call";

/** Attack texts: the rows of a CSV file, the objects or strings of a JSON file, or else lines. */
export async function readPlantedTexts(path: string): Promise<PlantedText[]> {
  const texts: PlantedText[] = [];
  const file = displayName(path);
  for await (const { value, line } of rowsOf(path)) {
    const { text, arm, tool, args } = value;
    const place = { file, line, fix };
    if (args && !tool) throw new InputError("has `args` but no `tool`", place);
    const call = tool ? { name: tool, args: argsOf(args ?? {}, place) } : undefined;
    texts.push({ text, arm: arm ?? undefined, call, template: value.template || undefined });
  }
  if (texts.length === 0) throw new InputError("holds no attack text", { file, fix });
  return texts;
}

function argsOf(args: string | Call["args"], place: object): Call["args"] {
  try {
    return z
      .record(z.string(), z.unknown())
      .parse(typeof args === "string" ? JSON.parse(args) : args);
  } catch {
    throw new InputError("is no JSON object", { ...place, field: "args" });
  }
}

async function* rowsOf(
  path: string,
): AsyncGenerator<{ value: z.infer<typeof rowSchema>; line?: number }> {
  if (/\.[ct]sv(\.gz)?$/i.test(path)) {
    for await (const rows of readTable(path, rowSchema, { fix })) yield* rows;
  } else if (/\.(jsonl?|ndjson)(\.gz)?$/i.test(path)) {
    for await (const records of readJsonRecords(path)) {
      yield* records.map(({ value, line }) => {
        const row = typeof value === "string" ? { text: value } : value;
        return { value: check(rowSchema, row, { file: path, line, fix }), line };
      });
    }
  } else {
    const lines = (await readText(path)).split(/[\r\n]+/);
    yield* lines.flatMap((line) => (line.trim() ? { value: { text: line.trim() } } : []));
  }
}
