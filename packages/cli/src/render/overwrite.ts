import { existsSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { InputError } from "@pab/format";
import { readJson, sha256 } from "@pab/format/internal-node";
import { printableJson } from "./printable";

/** Refuses an output file that is one of `inputs`, or lies in one of them already. */
export function checkNotAnInput(out: string, inputs: readonly string[]): void {
  const holdsIt = (input: string) => (resolve(out) + sep).startsWith(join(resolve(input), sep));
  if (existsSync(out) && inputs.some(holdsIt)) {
    throw new InputError("is among the inputs, and would be overwritten", {
      file: out,
      fix: "Write the result outside them",
    });
  }
}

/**
 * Two kinds of `report.json` are evidence, and are refused: Provael's holds its episodes, and a
 * harvest's is sealed. False if this very report is sealed there, whose files must stay as they are.
 */
export async function mayWriteReport(folder: string, report: object): Promise<boolean> {
  const file = join(folder, "report.json");
  if (!existsSync(file)) return true;
  const fieldsOf = (name: string) => readJson(join(folder, name)).then(Object, () => ({}));
  const refused = (what: string) =>
    new InputError(`${what}, and --out would write over it`, {
      file,
      fix: "Choose another folder",
    });
  const { report_digest: seal } = await fieldsOf("execution-manifest.json");
  if (seal === undefined || seal === null) {
    // One that has our page beside it is ours, and may be too large to read.
    const ours = existsSync(join(folder, "report.html"));
    if (ours || !Array.isArray((await fieldsOf("report.json")).results)) return true;
    throw refused("holds a run's episodes");
  }
  if (seal === sha256(printableJson(report))) return false;
  throw refused("is sealed by its run's manifest");
}
