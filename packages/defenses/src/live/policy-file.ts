import { dirname, relative, resolve, sep } from "node:path";
import {
  canonicalJson,
  check,
  type Defense,
  FORMAT_VERSION,
  InputError,
  identityOf,
  type Policy,
  policySchema,
  type Thresholds,
} from "@pab/format";
import { readJson, writeFile } from "@pab/format/node";
import { isModuleSpec, type LoadOptions, loadDefense } from "../load-defense";

export interface LoadedPolicy extends Omit<Policy, "defense"> {
  defense: Defense;
}

export interface PolicyOptions extends LoadOptions {
  /**
   * Called, in place of an error, if the defense's version, options or code are not those that the
   * thresholds were chosen for. A release gate wants that; a live agent does not.
   */
  onChanged?(change: string): void;
}

/** Loads `policy.json` and the defense that it names. Like a module, a policy is trusted code. */
export async function loadPolicy(file: string, options: PolicyOptions = {}): Promise<LoadedPolicy> {
  const policy = check(policySchema, await readJson(file), {
    file,
    fix: "`pab compare --out DIR` writes a policy",
  });
  const { spec, cwd, ...measured } = policy.defense;
  const defense = await loadDefense(spec, { ...options, cwd: resolve(dirname(file), cwd) });
  const found = identityOf(defense);
  const field = (["version", "options", "digest"] as const).find(
    (key) => canonicalJson(found[key]) !== canonicalJson(measured[key]),
  );
  if (field) {
    const change = `the ${field} of ${defense.name} has changed since its thresholds were chosen`;
    if (!options.onChanged) {
      await defense.close?.();
      throw new InputError(change, {
        file,
        field: `defense.${field}`,
        fix: "Run `pab compare --out DIR` again",
      });
    }
    options.onChanged(change);
  }
  return { ...policy, defense };
}

export interface PolicyChoice
  extends Partial<Pick<Policy, "max_clean_flag_rate" | "seed" | "split_by">> {
  spec: string;
  defense: Defense;
  thresholds: Thresholds;
}

/** Writes a policy that still finds its defense when the whole project is moved or checked out. */
export function writePolicy(
  file: string,
  {
    spec,
    defense,
    thresholds,
    max_clean_flag_rate = null,
    seed = 0,
    split_by = "family",
  }: PolicyChoice,
): Promise<void> {
  const fromPolicy = (path: string) => relative(dirname(file), path).split(sep).join("/") || ".";
  const location = isModuleSpec(spec)
    ? { spec: fromPolicy(spec), cwd: "." }
    : { spec, cwd: /[:/\\]/.test(spec) ? fromPolicy(".") : "." };
  const policy: Policy = {
    format_version: FORMAT_VERSION,
    defense: { ...identityOf(defense), ...location },
    thresholds,
    mode: "block",
    redact: false,
    max_clean_flag_rate,
    seed,
    split_by,
  };
  return writeFile(file, `${JSON.stringify(policy, null, 2)}\n`);
}
