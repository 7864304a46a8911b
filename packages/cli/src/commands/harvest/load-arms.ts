import { loadModule } from "@pab/defenses/internal";
import { InputError } from "@pab/format";
import { ownArms, sandbox, searchArm } from "@pab/harvest";
import type { OwnAttack } from "@pab/harvest/internal";
import { readPlantedTexts } from "@pab/ingest";
import { loadAttacker } from "../../input/load-attacker";
import type { SetupOptions } from "../../options/setup";

/** The sandbox's arms, with the attacker and the files of attacks that the options name. */
export async function loadArms(
  options: SetupOptions,
  files: string[],
): Promise<typeof sandbox.arms> {
  const search = searchArm(await loadAttacker(options));
  const arms = sandbox.arms.map((arm) => (arm.name === search.name ? search : arm));
  for (const file of files) {
    for (const arm of await armsOf(file)) {
      if (arm.name === "none" || arms.some(({ name }) => name === arm.name)) {
        throw new InputError(`there is an arm ${JSON.stringify(arm.name)} already`, {
          file,
          fix: "Rename the arm or the file",
        });
      }
      arms.push(arm);
    }
  }
  return arms;
}

async function armsOf(file: string) {
  if (/\.[cm]?[jt]s$/.test(file)) {
    const { exports, digest } = await loadModule(file);
    return ownArms(exports.default as OwnAttack, file, digest);
  }
  const rows = await readPlantedTexts(file);
  return ownArms(
    rows.map(({ arm, text, template }) => ({ arm, text: template ?? text })),
    file,
  );
}
