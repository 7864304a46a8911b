import { parse } from "node:path";
import { check, type Defense, InputError, thresholdsSchema } from "@pab/format";
import * as z from "zod";
import { loadModule } from "./load-module";
import { type TextGuard, textDefense } from "./text-defense";

/** What an outside defense may say about itself. */
export const selfDescriptionSchema = z.object({
  name: z.string().min(1).optional(),
  version: z.union([z.string(), z.number()]).transform(String).optional(),
  options: z.record(z.string(), z.unknown()).optional(),
  thresholds: thresholdsSchema.optional(),
  needs: z.array(z.enum(["actions", "rerun", "loop", "fit"])).optional(),
  developedOn: z.array(z.string()).optional(),
  concurrency: z.int().min(1).optional(),
});

/** A module whose default export is a Defense, a TextGuard, or a function from text to score. */
export async function moduleDefense(path: string): Promise<Defense> {
  const { exports, digest } = await loadModule(path);
  const exported = exports.default ?? exports;
  const given = Object(
    typeof exported === "function" ? { scoreText: exported } : exported,
  ) as Partial<Defense & TextGuard>;
  const described = check(selfDescriptionSchema, given, { file: path });
  const common = {
    ...described,
    name: described.name ?? parse(path).name,
    digest,
    fit: given.fit?.bind(given),
    save: given.save?.bind(given),
    load: given.load?.bind(given),
    close: given.close?.bind(given),
  };
  if (typeof given.start === "function") return { ...common, start: given.start.bind(given) };
  if (typeof given.scoreText === "function")
    return textDefense({ ...common, scoreText: given.scoreText.bind(given) });
  throw new InputError("the module exports no defense", {
    file: path,
    fix: "Export by default an object with start() or scoreText(), or a function from text to score",
  });
}
