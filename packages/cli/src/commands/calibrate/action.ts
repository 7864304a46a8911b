import { join } from "node:path";
import { writeFile } from "@pab/format/internal-node";
import { CALIBRATION_FILE } from "@pab/harvest/internal";
import { calibrate, type Policy, resolvePolicy, resolveSimulator } from "@pab/harvest/robot";
import type { OutputOptions } from "../../options/output";
import type { BridgeFlags } from "../../options/robot";
import { progress } from "../../render/progress";
import { calibrationDocument } from "../../views/calibrate";
import { publish } from "../publish";

interface Options extends OutputOptions, BridgeFlags {
  suite: string;
  agent: string;
  tasks?: string[];
  attacks?: string[];
  targetFpr: number;
  seeds?: number;
  horizon?: number;
}

export default async function action(options: Options): Promise<number> {
  const bridge = { timeoutSeconds: options.bridgeTimeout };
  const simulator = await resolveSimulator(options.suite, bridge);
  let policy: Policy | undefined;
  try {
    policy = await resolvePolicy(options.agent, [simulator], bridge);
    const { calibration, report } = await calibrate(simulator, policy, {
      ...options,
      target: options.targetFpr,
      scenes: options.seeds,
      onProgress: (done, total) => progress("Scenes", done, total),
    });
    if (options.out !== undefined) {
      await writeFile(join(options.out, CALIBRATION_FILE), `${JSON.stringify(calibration)}\n`);
    }
    await publish({ kind: "calibrate", report, document: calibrationDocument(report) }, options);
    return report.tasks.every(({ zone }) => zone) ? 0 : 1;
  } finally {
    await Promise.all([policy?.close?.(), simulator.close?.()]);
  }
}
