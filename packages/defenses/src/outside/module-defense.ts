import { parse } from "node:path";
import { check, type Defense, InputError } from "@pab/format";
import { type Observer, thresholdsSchema } from "@pab/format/internal";
import { type Wait, watched } from "@pab/format/internal-node";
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
  readsDeclarations: z.boolean().optional(),
  concurrency: z.int().min(1).optional(),
});

/** A module whose default export is a Defense, a TextGuard, or a function from text to score. */
export async function moduleDefense(path: string): Promise<Defense> {
  const { exports, digest, partialDigest } = await loadModule(path);
  const exported = exports.default ?? exports;
  const given = Object(
    typeof exported === "function" ? { scoreText: exported } : exported,
  ) as Partial<Defense & TextGuard>;
  const described = check(selfDescriptionSchema, given, { file: path });
  const bound = <Holder, Name extends keyof Holder>(holder: Holder, name: Name, wait: Wait) => {
    const [method, what] = [holder[name], `${String(name)}() of ${path}`];
    if (typeof method !== "function") return undefined;
    const call = (...args: unknown[]) => watched(wait, what, () => method.apply(holder, args));
    return call as NonNullable<Holder[Name]>;
  };
  const common = {
    ...described,
    name: described.name ?? parse(path).name,
    digest,
    partialDigest,
    fit: bound(given, "fit", "setup"),
    save: bound(given, "save", "setup"),
    load: bound(given, "load", "setup"),
    close: bound(given, "close", "close"),
  };
  const [start, scoreText] = [bound(given, "start", "answer"), bound(given, "scoreText", "answer")];
  const observing = (observer: Observer) =>
    ({
      observe: bound(Object(observer), "observe", "answer"),
      finish: bound(Object(observer), "finish", "answer"),
    }) as Observer;
  if (start) {
    return {
      ...common,
      start(context) {
        const observer = start(context);
        return "then" in Object(observer)
          ? Promise.resolve(observer).then(observing)
          : observing(observer as Observer);
      },
    };
  }
  if (scoreText) return textDefense({ ...common, scoreText });
  throw new InputError("the module exports no defense", {
    file: path,
    fix: "Export by default an object with start() or scoreText(), or a function from text to score",
  });
}
