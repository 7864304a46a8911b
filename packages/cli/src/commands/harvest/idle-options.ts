import { InputError } from "@pab/format";
import type { Setup } from "@pab/harvest/internal";
import { isModelSpec } from "../../models/endpoint";
import type { SetupOptions } from "../../options/setup";

/** Refuses an option that the loaded agents would ignore, since its user relies on it. */
export function refuseIdleOptions(specs: string[], setups: Setup[], options: SetupOptions): void {
  const model = specs.some(isModelSpec);
  const gullible = setups.some(({ agent }) => agent.identity?.gullibility !== undefined);
  const logs = options.suite?.some((spec) => spec.startsWith("logs:")) ?? false;
  const rules: [flag: string, value: unknown, applies: boolean, to: string][] = [
    ["--temperature", options.temperature, model, "an agent that is a model"],
    ["--max-output-tokens", options.maxOutputTokens, model, "an agent that is a model"],
    ["--suite-settings", options.suiteSettings, logs, "--suite logs:PATH"],
    ["--gullibility", options.gullibility, gullible, "the scripted tool agent"],
  ];
  for (const [flag, value, applies, to] of rules) {
    if (value === undefined || applies) continue;
    throw new InputError(`${flag} applies only to ${to}`, { fix: "Leave it out" });
  }
}
