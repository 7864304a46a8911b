import { callReader, loadDefenses } from "@pab/defenses/internal";
import { loadPolicy } from "@pab/defenses/node";
import { InputError } from "@pab/format";
import type { Declarations } from "@pab/format/internal";
import type { GuardSpec } from "@pab/harvest/internal";
import { loadOptions } from "../../input/resolve-defenses";
import type { SetupOptions } from "../../options/setup";

/** The defenses that the options put in the loop. */
export async function loadGuards(options: SetupOptions): Promise<GuardSpec[]> {
  const loading = loadOptions(options);
  const guards: (GuardSpec & Declarations)[] = options.policy
    ? [await loadPolicy(options.policy, loading)]
    : await loadDefenses(options.defense ?? [], loading);
  const unfitted = guards.find(({ defense }) => defense.needs?.includes("fit"));
  if (unfitted) {
    throw new InputError(`${unfitted.defense.name} must be fitted, and a run has no train split`, {
      fix: "Run without it, then score the traces with `pab compare`",
    });
  }
  if (options.redact && guards.length === 0)
    throw new InputError("--redact needs --defense or --policy");
  return guards.map(({ defense, thresholds, redact, tools, destinations }) => ({
    defense,
    thresholds,
    readCall: callReader({ tools, destinations }),
    redact: options.redact ?? redact,
    timeoutMs: loading.timeoutMs,
  }));
}
