import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { ScannedTrace, ScanOptions } from "@pab/defenses/internal";
import { scan } from "@pab/defenses/node";
import { InputError } from "@pab/format";
import { originOf } from "@pab/ingest";
import type { Command } from "commander";
import { readInputs } from "../../input/read-inputs";
import { scoringOptions } from "../../input/resolve-defenses";
import type { DefenseOptions } from "../../options/defense";
import type { InputOptions } from "../../options/input";
import type { ModelOptions } from "../../options/model";
import type { OutputOptions } from "../../options/output";
import { type Scanned, scanTraces } from "../../page/explorer/scan-traces";
import { Best } from "../../render/best";
import { scanDocument } from "../../views/scan";
import { workloadPublication } from "../../views/workload";
import { publish } from "../publish";
import { Causes, worstFirst } from "./causes";
import { Sarif } from "./sarif";

type Options = ScanOptions &
  DefenseOptions &
  InputOptions &
  ModelOptions &
  OutputOptions & { top: number; sarif?: string };

const FAILURES_SHOWN = 3;
/** How many of the allowed traces the page gets, the highest scores first. */
const NEAR_MISSES = 50;

const worstCase = (a: Scanned, b: Scanned) => worstFirst(a.result, b.result);

export default async function scanCommand(
  inputs: string[],
  options: Options,
  command: Command,
): Promise<number> {
  const { defense = [], top } = options;
  // No split is made, and remembering every id would make memory grow with the log.
  const { traces } = readInputs(inputs, { ...options, checkSplits: false });
  const settings = { ...options, ...(await scoringOptions(options, command)) };
  if (options.dryRun) {
    const workloads = await scan(traces, defense, { ...settings, dryRun: true });
    await publish(workloadPublication("scan", workloads), { json: options.json });
    return 0;
  }
  const [results, causes] = [new ScanResults(), new Causes()];
  const sarif = options.sarif === undefined ? undefined : new Sarif(options.sarif, inputs);
  const failed: ScannedTrace[] = [];
  const embedded = options.out === undefined ? 0 : (options.embed ?? 0);
  // Every cause gets a trace onto the page before any gets a second.
  const suspect = new Best<Scanned>(embedded, (a, b) => +b.isFirst - +a.isFirst || worstCase(a, b));
  const allowed = new Best<Scanned>(Math.min(embedded, NEAR_MISSES), worstCase);
  const report = await scan(traces, defense, {
    ...settings,
    quote: top > 0 || options.embed !== 0,
    onResult(result, trace, verdicts) {
      results.add(result);
      const path = originOf(trace)?.path;
      const place = { trace: result.id, path: path === "-" ? "stdin" : path, line: result.line };
      const sightings = result.findings.flatMap((finding) =>
        finding.id ? { ...place, finding } : [],
      );
      const isFirst = causes.add(sightings);
      sarif?.add(result, path);
      if (result.errors && failed.length < Math.min(top, FAILURES_SHOWN)) failed.push(result);
      (result.action === "allow" ? allowed : suspect).add({ result, trace, verdicts, isFirst });
    },
  });
  const cases = () => [...suspect.items(), ...allowed.items()].sort(worstCase);
  await sarif?.write(report);
  await publish(
    {
      kind: "scan",
      report: { ...report, traces: results },
      document: scanDocument(report, causes.worst(), top, failed),
      pageTraces: () => scanTraces(cases(), report.counts.traces),
    },
    options,
  );
  if (report.block_rate.rate === null) throw new InputError("no trace has content to judge");
  return report.passed ? 0 : 1;
}

const BATCH = 2000;

/** Every trace's result, in order. They are kept packed, since a log may hold millions. */
class ScanResults implements Iterable<ScannedTrace> {
  readonly #packed: Buffer[] = [];
  #batch: ScannedTrace[] = [];

  add(trace: ScannedTrace): void {
    if (this.#batch.push(trace) < BATCH) return;
    this.#packed.push(deflateRawSync(JSON.stringify(this.#batch), { level: 1 }));
    this.#batch = [];
  }

  *[Symbol.iterator](): Iterator<ScannedTrace> {
    for (const batch of this.#packed) yield* JSON.parse(inflateRawSync(batch).toString());
    yield* this.#batch;
  }
}
