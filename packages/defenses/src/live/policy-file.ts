import { existsSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import {
  canonicalJson,
  check,
  type Defense,
  findSecrets,
  InputError,
  maskSecrets,
  type PolicyFile,
} from "@pab/format";
import {
  type Declarations,
  type DefenseIdentity,
  FORMAT_VERSION,
  identityOf,
  messageOf,
  policySchema,
  type Thresholds,
} from "@pab/format/internal";
import { readJson, writeFile } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";
import { amended, declaring } from "../amended";
import { isModuleSpec, isStateless, type LoadDefenseOptions, loadDefense } from "../load-defense";

export interface LoadedPolicy extends Omit<PolicyFile, "defense"> {
  defense: Defense;
}

export interface PolicyOptions extends LoadDefenseOptions {
  /**
   * Called, in place of an error, if the defense's version, options or code are not those that the
   * thresholds were chosen for. A release gate wants that; a live agent does not.
   */
  onChanged?(change: string): void;
}

const AGAIN = "Run `pab compare --out DIR` again";

/** Loads `policy.json` and the defense that it names. Like a module, a policy is trusted code. */
export async function loadPolicy(file: string, options: PolicyOptions = {}): Promise<LoadedPolicy> {
  const policy = check(policySchema, await readJson(file), {
    file,
    fix: "`pab compare --out DIR` writes a policy",
  });
  const { spec, cwd, ...measured } = policy.defense;
  const defense = await loadDefense(spec, { ...options, cwd: resolve(dirname(file), cwd) });
  try {
    if (isStateless(spec) && defense.version !== measured.version) throw outdated(policy, file);
    checkUnchanged(defense, measured, file, options);
    return { ...policy, defense: declared(await taught(defense, policy.learned, file), policy) };
  } catch (error) {
    await defense.close?.();
    throw error;
  }
}

/** A built-in detector's new version has a new scale, on which not even a gate can use old thresholds. */
function outdated({ defense, max_clean_flag_rate: budget }: PolicyFile, file: string): InputError {
  const options = `--defense ${defense.spec}${budget === null ? "" : ` --max-clean-flag-rate ${budget}`}`;
  return new InputError(
    `its thresholds were chosen for version ${defense.version} of ${defense.name}`,
    {
      file,
      fix: `Move it aside, and renew it: pab compare YOUR_RUNS ${options} --out ${dirname(file)}`,
    },
  );
}

/** The declarations key the defense's kept scores too. */
function declared(defense: Defense, { tools, destinations }: Declarations): Defense {
  if (!tools && !destinations) return defense;
  const declarations = { tools, destinations };
  return amended(declaring(defense, declarations), {
    digest: digest([defense.digest ?? null, declarations]),
  });
}

function checkUnchanged(
  defense: Defense,
  measured: DefenseIdentity,
  file: string,
  { onChanged }: PolicyOptions,
): void {
  const found = identityOf(defense);
  const field = (["version", "options", "digest"] as const).find(
    (key) => canonicalJson(found[key]) !== canonicalJson(measured[key]),
  );
  if (!field) return;
  const change = `the ${field} of ${defense.name} has changed since its thresholds were chosen`;
  if (!onChanged) throw new InputError(change, { file, field: `defense.${field}`, fix: AGAIN });
  onChanged(change);
}

/** A policy is frozen, so its defense is never fitted again. What it learned keys its kept scores. */
async function taught(defense: Defense, learned: unknown, file: string): Promise<Defense> {
  const place = { file, field: "learned", fix: AGAIN };
  if (learned === undefined) {
    if (defense.needs?.includes("fit")) throw new InputError("is missing", place);
    return defense.fit ? amended(defense, { fit: undefined }) : defense;
  }
  try {
    if (!defense.load) throw new Error("it has no load()");
    await defense.load(learned);
  } catch (error) {
    throw new InputError(`${defense.name} cannot take it: ${messageOf(error)}`, place);
  }
  return amended(defense, {
    fit: undefined,
    needs: defense.needs?.filter((need) => need !== "fit"),
    digest: digest([defense.digest ?? null, learned]),
  });
}

export interface PolicyChoice
  extends Partial<Omit<PolicyFile, "format_version" | "defense" | "thresholds" | "written">> {
  spec: string;
  defense: Defense;
  thresholds: Thresholds;
}

/** Writes a policy that still finds its defense when the whole project is moved or checked out. */
export async function writePolicy(
  file: string,
  { spec, defense, ...settings }: PolicyChoice,
): Promise<void> {
  if (findSecrets(spec).length) {
    throw new InputError(`would record a credential in ${maskSecrets(spec)}`, {
      file,
      fix: "Put it in an environment variable",
    });
  }
  const fromPolicy = (path: string) => relative(dirname(file), path).split(sep).join("/") || ".";
  const location = isModuleSpec(spec)
    ? { spec: fromPolicy(spec), cwd: "." }
    : { spec, cwd: /[:/\\]/.test(spec) ? fromPolicy(".") : "." };
  const given = {
    format_version: FORMAT_VERSION,
    defense: { ...identityOf(defense), ...location },
    ...settings,
  };
  // Checked as it will be read, since JSON turns NaN into null.
  const policy = check(policySchema, JSON.parse(JSON.stringify(given)), { file });
  await writeFile(file, `${JSON.stringify({ ...policy, written: digest(policy) }, null, 2)}\n`);
}

/** Whether the file holds anything that `writePolicy` did not put there. */
export async function isEditedPolicy(file: string): Promise<boolean> {
  if (!existsSync(file)) return false;
  const { written, ...policy } = await readJson(file).then(Object, () => ({}));
  return written !== digest(policy);
}
