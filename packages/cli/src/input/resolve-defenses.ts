import type { LoadDefenseOptions } from "@pab/defenses/internal";
import { InputError } from "@pab/format";
import { sha256 } from "@pab/format/internal-node";
import type { Command } from "commander";
import { spendingOf } from "../models/spending";
import type { DefenseOptions } from "../options/defense";
import { MODEL_DEFAULTS, type ModelOptions } from "../options/model";
import type { OutputOptions } from "../options/output";
import { mayWriteReport } from "../render/overwrite";
import { note } from "../render/progress";

type Options = DefenseOptions & ModelOptions;

export function loadOptions(options: Options): LoadDefenseOptions {
  return {
    timeoutMs: 1000 * (options.timeout ?? 60),
    async judgeModel(spec = process.env.PAB_JUDGE_MODEL) {
      if (!spec) {
        throw new InputError("the judge needs a model", {
          fix: "Give --defense judge:openai:MODEL or judge:anthropic:MODEL, or set PAB_JUDGE_MODEL",
        });
      }
      const { timeout = 60, modelTimeout = 0 } = options;
      if (modelTimeout > Math.max(timeout, MODEL_DEFAULTS.modelTimeout))
        note(`Note: --timeout ends the judge's wait after ${timeout} s, before --model-timeout.`);
      const { resolveModel } = await import("../models/resolve-model");
      const { parseEndpoint } = await import("../models/endpoint");
      // A digest, because reports travel and an address may be private.
      const endpoint = sha256(parseEndpoint(spec, options).url).slice(0, 16);
      return { model: await resolveModel(spec, options), endpoint, prices: options.price };
    },
  };
}

/** The options that `compare()` and `scan()` share, from the command's. */
export async function scoringOptions(options: Options & OutputOptions, command: Command) {
  // A folder that cannot take the report is refused before any score is paid for.
  if (options.out !== undefined) await mayWriteReport(options.out, {});
  // A module may keep state between events, so traces overlap only if it or the user says so.
  const given = command.getOptionValueSource("concurrency") === "cli";
  return {
    ...loadOptions(options),
    concurrency: given ? options.concurrency : undefined,
    // A reached spending cap ends the command, so that it does not pass for a failing defense.
    signal: spendingOf(options).signal,
    onNote: note,
  };
}
