import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { type CompareOptions, KEPT_FILE, type Stream, type Timing } from "@pab/defenses/internal";
import { bundledCorpus, type CompareReport, compare } from "@pab/defenses/node";
import type { Outcome, Trace } from "@pab/format";
import type { LabelledTrace } from "@pab/format/internal";
import type { Win } from "@pab/format/internal-attack";
import { sha256, writeFile } from "@pab/format/internal-node";
import { Command } from "commander";
import { loadAttacker } from "../../input/load-attacker";
import { readInputs } from "../../input/read-inputs";
import { scoringOptions } from "../../input/resolve-defenses";
import type { AttackerOptions } from "../../options/attacker";
import type { DefenseOptions } from "../../options/defense";
import type { InputOptions } from "../../options/input";
import { type ModelOptions, withModelOptions } from "../../options/model";
import type { OutputOptions } from "../../options/output";
import { compareTraces, type Rewritten } from "../../page/explorer/compare-traces";
import { printableJson } from "../../render/printable";
import { note, progress } from "../../render/progress";
import { attackSaver } from "../../render/save-attacks";
import { atOtherBudgets, compareDocument } from "../../views/compare";
import { workloadPublication } from "../../views/workload";
import { publish } from "../publish";

type Options = Omit<CompareOptions, "onProgress" | "attacker" | "test"> &
  AttackerOptions &
  DefenseOptions &
  InputOptions &
  ModelOptions &
  OutputOptions & { test?: string[] };

export default async function compareCommand(
  inputs: string[],
  options: Options,
  command: Command,
): Promise<number> {
  // The corpus stays in memory, and V8 would let each thread's heap grow to four times what it holds.
  setFlagsFromString("--heap-growing-percent=40");
  const { defense = [], out, test } = options;
  const rated = new Map<LabelledTrace, Outcome[]>();
  let timings: Timing[] = [];
  let sandbox: typeof import("../from-sandbox") | undefined;
  /** The sandbox loads only for traces whose agent it can run again. */
  function watching<T extends Trace | Outcome>(records: Stream<T>): Stream<T> {
    async function* watched(): AsyncGenerator<T> {
      for await (const record of records) {
        if ("episode" in record && record.episode?.rerun)
          sandbox ??= await import("../from-sandbox");
        yield record;
      }
    }
    return Object.assign(watched(), { unread: records.unread });
  }
  const [wins, rewritten]: [Win[], Rewritten[]] = [[], []];
  const onWin: CompareOptions["onWin"] = (win, trace, assessment) => {
    wins.push(win);
    if (out !== undefined) rewritten.push({ ...win, trace, assessment });
  };
  // With a frozen threshold, --test needs nothing to choose on.
  const isFrozen = test && (options.policy ?? options.threshold) !== undefined;
  const records = inputs.length
    ? watching(read(inputs, options))
    : isFrozen
      ? []
      : watching(bundledCorpus());
  const save =
    options.saveAttacks === undefined ? undefined : await attackSaver(options.saveAttacks);
  const settings: CompareOptions = {
    ...givenToLibrary(command),
    ...(await scoringOptions(options, command)),
    attacker: await loadAttacker(options),
    onWin: (options.adaptive ?? options.saveAttacks) === undefined ? undefined : onWin,
    test: test && watching(readInputs(test, options).traces),
    rerunFor: (trace) => sandbox?.rerunFor(trace),
    onProgress: (done, total) => progress("Scoring", done, total),
    onRated: out === undefined ? undefined : (trace, outcomes) => rated.set(trace, outcomes),
    onTimings: (measured) => {
      timings = measured;
    },
  };
  if (options.dryRun) {
    const workloads = await compare(records, defense, { ...settings, dryRun: true });
    await publish(workloadPublication("compare", workloads), { json: options.json });
    return 0;
  }
  const report = await compare(records, defense, settings);
  const document = compareDocument(report);
  await publish(
    {
      kind: "compare",
      report,
      document,
      pageTraces: () => compareTraces(report, rated, rewritten),
      budgets: () => atOtherBudgets(report),
    },
    { ...options, seed: report.method.seed },
  );
  await save?.(wins);
  if (out !== undefined) await writePaperFiles(report, out);
  await showTimings(timings, report, out);
  return report.gate?.passed === false ? 1 : 0;
}

/** The options that the user typed and that are not the command's own. The library has the defaults. */
function givenToLibrary(command: Command): CompareOptions {
  const models = withModelOptions(new Command()).options.map((option) => option.attributeName());
  const own = [
    ...models,
    "defense",
    "timeout",
    "from",
    "skipDamaged",
    "json",
    "embed",
    "saveAttacks",
  ];
  return Object.fromEntries(
    Object.entries(command.opts()).filter(
      ([key]) => command.getOptionValueSource(key) === "cli" && !own.includes(key),
    ),
  );
}

/** The inputs' traces, then their saved outcomes. */
function read(inputs: string[], options: Options): Stream<Trace | Outcome> {
  const [given, own]: [Outcome[], Outcome[]] = [[], []];
  const keptFile = options.out && resolve(options.out, KEPT_FILE);
  const { traces, summary } = readInputs(inputs, {
    ...options,
    onOutcome: (row, { path, named }) =>
      (!named && resolve(path) === keptFile ? own : given).push(row),
  });
  async function* records(): AsyncGenerator<Trace | Outcome> {
    yield* traces;
    yield* given;
    // With --out inside an input folder, what was compared there before is no input.
    if (summary.traces === 0) yield* own;
  }
  return Object.assign(records(), { unread: traces.unread });
}

async function writePaperFiles(report: CompareReport, out: string): Promise<void> {
  const { paperFiles } = await import("../../views/compare/paper");
  for (const [name, text] of paperFiles(report)) {
    // One that an earlier run left would pass for this run's.
    if (text === undefined) await rm(join(out, name), { force: true });
    else await writeFile(join(out, name), text);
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
