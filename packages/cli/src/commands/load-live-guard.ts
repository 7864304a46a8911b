import { loadDefense, loadPolicy } from "@pab/defenses/node";
import { InputError } from "@pab/format";
import type { Mode } from "@pab/format/internal";
import { loadOptions } from "../input/resolve-defenses";
import type { LiveFlags } from "../options/live";
import type { ModelOptions } from "../options/model";

/** The defense and policy that a live command's options name. `mode` applies without a policy. */
export async function loadLiveGuard(options: LiveFlags & ModelOptions, mode: Mode) {
  const loading = loadOptions({ ...options, defense: undefined });
  const policy = options.policy
    ? await loadPolicy(options.policy, loading)
    : { defense: await loadDefense(options.defense ?? "combined", loading), mode, redact: false };
  const { name, needs = [] } = policy.defense;
  if (needs.includes("rerun") || needs.includes("fit")) {
    await policy.defense.close?.();
    throw new InputError(`${name} needs more than a live agent gives`, {
      fix: "Use the policy that `pab compare --out DIR` writes",
    });
  }
  return {
    ...policy,
    mode: options.mode ?? policy.mode,
    redact: options.redact ?? policy.redact,
    timeoutMs: loading.timeoutMs,
  };
}
