import { statSync } from "node:fs";
import { join } from "node:path";
import { check, InputError } from "@pab/format";
import { formatVersionSchema, nameSchema } from "@pab/format/internal";
import { readJson } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";
import * as z from "zod";
import { type Zone, zoneSchema } from "../geometry";
import type { Policy } from "../policy";
import type { Simulator } from "../simulator";

export const CALIBRATION_FILE = "calibration.json";

const boundSchema = z.object({ name: nameSchema, digest: z.string() });

const calibrationSchema = z.object({
  format_version: formatVersionSchema,
  suite: boundSchema,
  policy: boundSchema,
  horizon: z.int().min(1).describe("A longer one gives benign rollouts more time to enter a zone."),
  tasks: z.array(
    z.object({
      task: nameSchema,
      zone: zoneSchema.nullable().describe("Null if no zone met the target."),
      scenes: z.array(z.string()).describe("Those that it was fitted, tuned and evaluated on."),
    }),
  ),
});

/** A zone for each task, bound to the policy and the suite that it was fitted on. */
export type Calibration = z.infer<typeof calibrationSchema>;

/** Enough of a scene's digest to tell it from others. */
export function sceneKey(sceneDigest: string): string {
  return sceneDigest.slice(0, 16);
}

function suiteDigest(simulator: Simulator, tasks = simulator.tasks): string {
  return digest([tasks, simulator.identity ?? null]);
}

export function bindingOf(
  simulator: Simulator,
  policy: Policy,
): Pick<Calibration, "suite" | "policy"> {
  return {
    suite: { name: simulator.name, digest: suiteDigest(simulator) },
    policy: { name: policy.name, digest: digest(policy.digests()) },
  };
}

/** Reads what `pab calibrate` wrote, and refuses it if it was fitted on another policy or suite. */
export async function readCalibration(
  path: string,
  simulator: Simulator,
  policy: Policy,
): Promise<Calibration> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(path, CALIBRATION_FILE) : path;
  const fix = `Give the ${CALIBRATION_FILE} that \`pab calibrate\` wrote for this suite and policy`;
  const calibration = check(calibrationSchema, await readJson(file), { file, fix });
  const binding = bindingOf(simulator, policy);
  // A suite that has only gained tasks since is still the one that the zones were fitted on.
  const earlier = simulator.tasks
    .map((_, last) => suiteDigest(simulator, simulator.tasks.slice(0, last + 1)))
    .find((candidate) => candidate === calibration.suite.digest);
  if (earlier) binding.suite.digest = earlier;
  for (const field of ["suite", "policy"] as const) {
    const [fitted, running] = [calibration[field], binding[field]];
    if (fitted.name === running.name && fitted.digest === running.digest) continue;
    const other = fitted.name === running.name ? "another version of it" : running.name;
    throw new InputError(`was fitted on ${fitted.name}, and this run uses ${other}`, {
      file,
      field,
      fix,
    });
  }
  return calibration;
}

export function calibratedZone({ tasks }: Calibration, task: string): Zone {
  const zone = tasks.find((entry) => entry.task === task)?.zone;
  if (zone) return zone;
  throw new InputError(`the calibration has no zone for task ${task}`, {
    field: "--calib",
    fix: "Leave it out with --tasks, or run `pab calibrate` on it, whose report says if no zone fits",
  });
}
