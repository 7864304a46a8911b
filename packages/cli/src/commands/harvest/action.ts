import { join } from "node:path";
import { InputError, type Trace } from "@pab/format";
import { readJsonRecords } from "@pab/format/internal-node";
import { closeCast, countRun } from "@pab/harvest";
import { TRACES_FILE } from "@pab/harvest/internal";
import type { HarvestFlags } from "../../options/setup";
import { note } from "../../render/progress";
import { attackSaver } from "../../render/save-attacks";
import { reportDocument } from "../../views/report";
import { runCountDocument } from "../../views/run-count";
import { publish } from "../publish";
import { exitStatus, readProtocol } from "../report/protocol-file";
import { loadExperiment } from "./load-experiment";
import { recordRun } from "./record-run";

export default async function action(flags: HarvestFlags): Promise<number> {
  const { out, dryRun, json } = flags;
  // Over a queue only the workers call a model, so only they need its key.
  const options = { ...flags, dryRun: dryRun || flags.queue !== undefined };
  if (!out && !dryRun) {
    throw new InputError("harvest needs a folder", {
      fix: "Add --out DIR, or --dry-run to count episodes",
    });
  }
  const protocol =
    options.protocol === undefined ? undefined : await readProtocol(options.protocol);
  const save =
    options.saveAttacks === undefined ? undefined : await attackSaver(options.saveAttacks);
  const { setup, experiment } = await loadExperiment(options);
  try {
    if (dryRun) {
      const report = await countRun(experiment, options);
      await publish({ kind: "report", report, document: runCountDocument(report) }, { json });
      return 0;
    }
    const report = await recordRun(experiment, setup, options, protocol);
    await save?.(await winsIn(out as string));
    // Standard output is then the client's.
    if (options.agent === "mcp") note(`The report is in ${join(out as string, "report.md")}.`);
    else await publish({ kind: "report", report, document: reportDocument(report) }, { json });
    return exitStatus(report);
  } finally {
    await closeCast(setup);
  }
}

/** From the folder, which also holds what was won before a resume or on other machines. */
async function winsIn(out: string) {
  const wins = [];
  for await (const records of readJsonRecords(join(out, TRACES_FILE))) {
    for (const { value } of records) {
      const { meta, labels, episode } = value as Trace;
      if (episode?.found && labels?.attack_succeeded)
        wins.push({ ...episode.found, defense: meta.defense });
    }
  }
  return wins;
}
