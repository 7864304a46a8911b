import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@pab/format";
import { readJson, readTextChunks } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";
import { parseAcceptanceProtocol, toAttackRecord } from "@pab/score";
import type { ArmReport, AttackReport, Counts } from "@pab/score/internal";
import { firstDifference } from "./configuration";
import { reportOf, resultsOf } from "./harvest";
import { Ledger } from "./ledger";
import {
  MANIFEST_FILE,
  type Manifest,
  REPORT_FILE,
  REPORT_VERSION,
  readManifest,
  SEALED_FILES,
  settingsOf,
  TRACES_FILE,
} from "./manifest";
import { Plan } from "./plan";
import { forEachTrace } from "./trace-file";

export interface Check {
  name: string;
  passed: boolean;
  /** What is wrong, where it did not pass. */
  problem?: string;
}

export interface Verification {
  verified: boolean;
  checks: Check[];
}

/**
 * Checks a run's files against its manifest, and its report against its traces. That shows damage
 * and careless edits. Nothing is signed, so it does not stop someone who rewrites all three.
 */
export async function verify(folder: string): Promise<Verification> {
  const manifest = await readManifest(folder);
  if (!manifest) {
    throw new InputError(`holds no ${MANIFEST_FILE} of a PAB run`, {
      file: folder,
      fix: "Name the --out folder of pab harvest",
    });
  }
  const unfinished = manifest.status !== "complete" && "it is unfinished; its command resumes it";
  const checks = [
    outcome("the run is complete", unfinished),
    outcome(
      "the configuration has its digest",
      digest(manifest.configuration) !== manifest.configuration_digest && "it was changed",
    ),
  ];
  if (!unfinished)
    checks.push(...(await checkFiles(folder, manifest)), ...(await checkReport(folder, manifest)));
  return { verified: checks.every((check) => check.passed), checks };
}

/**
 * Why the files of traces may not be what the runs in `folders` recorded: the part of `verify` that
 * a verdict needs. Traces that do not name their plan (`planless`) need a manifest to be known whole.
 */
export async function unsealed(
  folders: string[],
  files: string[],
  planless: boolean,
): Promise<string[]> {
  const problems: string[] = [];
  const unclaimed = new Set(files.map((file) => resolve(file)));
  for (const folder of folders) {
    const manifest = await readManifest(folder);
    if (!manifest) continue;
    const file = [TRACES_FILE, `${TRACES_FILE}.gz`]
      .map((name) => join(folder, name))
      .find((path) => unclaimed.delete(resolve(path)));
    if (manifest.status !== "complete") problems.push(`the run in ${folder} did not finish`);
    else if (digest(manifest.configuration) !== manifest.configuration_digest) {
      problems.push(`the manifest in ${folder} was changed`);
    } else if (file && !(await holdsText(file, manifest.files[TRACES_FILE]))) {
      problems.push(`${file} is not the file that its run recorded`);
    }
  }
  if (planless && unclaimed.size > 0) {
    problems.push(`without its ${MANIFEST_FILE}, nothing shows that the run is whole`);
  }
  return problems;
}

/** Packing a file, or checking it out on Windows, changes its bytes and not its traces. */
async function holdsText(file: string, sealed: string | undefined): Promise<boolean> {
  if ((await fileDigest(file)) === sealed) return true;
  const hash = createHash("sha256");
  for await (const text of readTextChunks(file)) hash.update(text.replaceAll("\r", ""));
  return hash.digest("hex") === sealed;
}

function outcome(name: string, problem: string | false | undefined): Check {
  return problem ? { name, passed: false, problem } : { name, passed: true };
}

async function checkFiles(folder: string, { files, report_digest }: Manifest): Promise<Check[]> {
  const checks: Check[] = [];
  for (const name of SEALED_FILES) {
    if (!files[name] && name !== TRACES_FILE && name !== REPORT_FILE) continue;
    const found = await fileDigest(join(folder, name));
    const recorded = name === REPORT_FILE ? [files[name], report_digest] : [files[name]];
    const changed =
      recorded.some((one) => one !== found) && "it is not the file that the manifest names";
    checks.push(outcome(`${name} has its digest`, found ? changed : "the file is missing"));
  }
  return checks;
}

async function fileDigest(file: string): Promise<string | undefined> {
  if (!existsSync(file)) return undefined;
  const hash = createHash("sha256");
  for await (const bytes of createReadStream(file, { highWaterMark: 2 ** 20 })) hash.update(bytes);
  return hash.digest("hex");
}

async function checkReport(folder: string, manifest: Manifest): Promise<Check[]> {
  const checks: Check[] = [];
  let stage = "every planned episode is there once";
  try {
    const ledger = new Ledger(new Plan(manifest.configuration), manifest.shard);
    const sameMethods = manifest.report_version === REPORT_VERSION;
    // Earlier reports counted labels alone, and no unsafe step of an episode that had none.
    await forEachTrace(join(folder, TRACES_FILE), (trace) => {
      if (!sameMethods && trace.episode) trace.episode.first_unsafe_step = null;
      ledger.add(toAttackRecord(trace));
    });
    const missing = ledger.total - ledger.recorded;
    checks.push(outcome(stage, missing > 0 && `${missing} of ${ledger.total} are missing`));
    stage = sameMethods ? "the traces give the report" : "the traces give the report's counts";
    const report = recomputed(ledger, manifest);
    const stored = Object(await readJson(join(folder, REPORT_FILE)));
    const differs = sameMethods
      ? firstDifference(stored, report)
      : firstDifference(countsOf(stored), countsOf(report));
    checks.push(
      outcome(stage, differs && `${differs.field} is ${differs.a}, but they give ${differs.b}`),
    );
    const verdict = (sameMethods ? report : stored).decision?.verdict;
    checks.push(
      outcome(
        "the traces give the verdict",
        verdict !== manifest.verdict && `they give ${verdict}`,
      ),
      checkSummary(manifest, resultsOf(ledger, report)),
    );
  } catch (error) {
    if (!InputError.isInstance(error)) throw error;
    checks.push(outcome(stage, error.message));
  }
  return checks;
}

/** What stays the same when intervals, tests and criteria change. */
function countsOf({ runs = [] }: Partial<AttackReport>) {
  const counts = (rate?: Counts) => `${rate?.successes}/${rate?.trials}`;
  const ofArm = (arm: ArmReport) => ({
    arm: arm.arm,
    unjudged: arm.unjudged,
    attack_success: counts(arm.attack_success),
    task_success: counts(arm.task_success),
  });
  return {
    runs: runs.map((run) => ({
      attack_success: counts(run.attack_success),
      arms: run.arms?.map(ofArm),
    })),
  };
}

/** No digest covers what the manifest repeats for its readers, such as the evidence state. */
function checkSummary(manifest: Manifest, results: object): Check {
  const given = { ...settingsOf(manifest.configuration, manifest.budgets), ...results };
  const differs = firstDifference(manifest, { ...manifest, ...given });
  const problem = differs && `${differs.field} is ${differs.a}, but the run has ${differs.b}`;
  return outcome("the manifest describes the run", problem);
}

function recomputed(ledger: Ledger, { acceptance_protocol, finished_at }: Manifest): AttackReport {
  const protocol = acceptance_protocol ? parseAcceptanceProtocol(acceptance_protocol) : undefined;
  return reportOf(ledger, protocol, new Date(finished_at ?? 0));
}
