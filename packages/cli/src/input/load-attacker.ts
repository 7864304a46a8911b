import { loadModule } from "@pab/defenses/internal";
import { type Attacker, modelAttacker, rewriter } from "@pab/format/attack";
import { moduleAttacker } from "@pab/format/internal-attack";
import { isModelSpec } from "../models/endpoint";
import type { AttackerOptions } from "../options/attacker";
import type { ModelOptions } from "../options/model";

/** Undefined: the built-in one. A model shares the command's cache and cap through `options`. */
export async function loadAttacker(
  options: AttackerOptions & ModelOptions,
): Promise<Attacker | undefined> {
  const spec = options.attacker;
  if (spec === undefined || spec === rewriter.name) return undefined;
  if (isModelSpec(spec)) {
    const { resolveModel } = await import("../models/resolve-model");
    return modelAttacker(await resolveModel(spec, options));
  }
  const { exports, digest } = await loadModule(spec);
  return moduleAttacker(exports.default, { file: spec, digest });
}
