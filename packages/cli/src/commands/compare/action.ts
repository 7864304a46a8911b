import { join, resolve } from "node:path";
import {
  bundledCorpus,
  type CompareOptions,
  type CompareReport,
  compare,
  KEPT_FILE,
  type Timing,
} from "@pab/defenses/node";
import type { Outcome, Trace } from "@pab/format";
import type { Win } from "@pab/format/attack";
import { sha256, writeFile } from "@pab/format/node";
import type { LoadSummary } from "@pab/ingest";
import type { Command } from "commander";
import { scoringOptions } from "../../defenses/resolve-defenses";
import { loadAttacker } from "../../input/load-attacker";
import { readInputs } from "../../input/read-inputs";
import { type Exhibit, type OutputOptions, publish } from "../../render/publish";
import { saveAttacks } from "../../render/save-attacks";
import { printableJson } from "../../terminal/printable";
import { note, progress } from "../../terminal/progress";
import { compareDocument } from "../../views/compare";
import { workloadPublication } from "../../views/workload";
import type { AttackerOptions } from "../attacker-options";
import type { DefenseOptions } from "../defense-options";
import type { InputOptions } from "../input-options";
import type { ModelOptions } from "../model-options";

type Options = Omit<CompareOptions, "onProgress" | "attacker"> &
  AttackerOptions &
  DefenseOptions &
  InputOptions &
  ModelOptions &
  OutputOptions;

export default async function compareCommand(
  inputs: string[],
  options: Options,
  command: Command,
): Promise<number> {
  const { defense = [], out } = options;
  const rated = new Map<Trace, Outcome[]>();
  let timings: Timing[] = [];
  let sandbox: typeof import("../from-sandbox") | undefined;
  const unread: LoadSummary["unread"] = [];
  async function* records(): AsyncGenerator<Trace | Outcome> {
    for await (const record of inputs.length ? read(inputs, options, unread) : bundledCorpus()) {
      if ("episode" in record && record.episode?.rerun) sandbox ??= await import("../from-sandbox");
      yield record;
    }
  }
  const wins: Win[] = [];
  const settings: CompareOptions = {
    ...options,
    ...(await scoringOptions(options, command)),
    splitBy: command.getOptionValueSource("splitBy") === "cli" ? options.splitBy : undefined,
    attacker: await loadAttacker(options),
    onWin: options.saveAttacks === undefined ? undefined : (win) => wins.push(win),
    rerunFor: (trace) => sandbox?.rerunFor(trace),
    onProgress: (done, total) => progress("Scoring", done, total),
    onRated: out === undefined ? undefined : (trace, outcomes) => rated.set(trace, outcomes),
    onTimings: (measured) => {
      timings = measured;
    },
  };
  if (options.dryRun) {
    const workloads = await compare(records(), defense, { ...settings, dryRun: true });
    await publish(workloadPublication("compare", workloads), { json: options.json });
    return 0;
  }
  const report = await compare(Object.assign(records(), { unread }), defense, settings);
  const document = compareDocument(report);
  await publish(
    { kind: "compare", report, document, exhibits: () => exhibits(rated, report) },
    { ...options, seed: report.method.seed },
  );
  if (options.saveAttacks !== undefined) await saveAttacks(options.saveAttacks, wins);
  await showTimings(timings, report, out);
  return report.gate?.passed === false ? 1 : 0;
}

/** The inputs' traces, then their saved outcomes. */
async function* read(
  inputs: string[],
  options: Options,
  unread: LoadSummary["unread"],
): AsyncGenerator<Trace | Outcome> {
  const [given, own]: [Outcome[], Outcome[]] = [[], []];
  const keptFile = options.out && resolve(options.out, KEPT_FILE);
  const { traces, summary } = readInputs(inputs, {
    ...options,
    held: true,
    onOutcome: (row, { path, named }) =>
      (!named && resolve(path) === keptFile ? own : given).push(row),
  });
  yield* traces;
  for (const file of summary.unread) unread.push(file);
  yield* given;
  // With --out inside an input folder, what was compared there before is no input.
  if (summary.traces === 0) yield* own;
}

function* exhibits(rated: Map<Trace, Outcome[]>, report: CompareReport): Generator<Exhibit> {
  for (const [trace, outcomes] of rated) {
    const entries = report.defenses.flatMap(({ name, threshold }) =>
      outcomes
        .filter(({ defense }) => (defense?.name ?? "unnamed") === name)
        .map(({ score, error, not_applicable, findings }) => [
          name,
          { score, error, not_applicable, findings, threshold },
        ]),
    );
    yield { trace, assessments: Object.fromEntries(entries) };
  }
}

async function showTimings(timings: Timing[], report: CompareReport, out?: string): Promise<void> {
  if (timings.length === 0) return;
  const times = timings.map(
    ({ defense, ms_per_trace }) =>
      `${defense} ${ms_per_trace === null ? "kept" : `${Number(ms_per_trace.toPrecision(2))} ms`}`,
  );
  note(`Time per trace: ${times.join(", ")}.`);
  if (out === undefined) return;
  await writeFile(
    join(out, "timings.json"),
    printableJson({ report_sha256: sha256(printableJson(report)), timings }),
  );
}
