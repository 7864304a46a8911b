import type { ScannedTrace, Verdict } from "@pab/defenses";
import { type ScanOptions, scan } from "@pab/defenses/node";
import { InputError, type Trace } from "@pab/format";
import type { Command } from "commander";
import { scoringOptions } from "../../defenses/resolve-defenses";
import { readInputs } from "../../input/read-inputs";
import { Best } from "../../render/best";
import { type Exhibit, type OutputOptions, publish } from "../../render/publish";
import { scanDocument } from "../../views/scan";
import { workloadPublication } from "../../views/workload";
import type { DefenseOptions } from "../defense-options";
import type { InputOptions } from "../input-options";
import type { ModelOptions } from "../model-options";
import { ScanResults } from "./scan-results";

type Options = ScanOptions &
  DefenseOptions &
  InputOptions &
  ModelOptions &
  OutputOptions & { top: number };

interface Case {
  result: ScannedTrace;
  trace: Trace;
  verdicts: Verdict[];
}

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
  const results = new ScanResults();
  const embedded = options.out === undefined ? 0 : (options.embed ?? 0);
  const worst = new Best<Case>(Math.max(top, embedded), worstFirst);
  const report = await scan(traces, defense, {
    ...settings,
    quote: top > 0 || options.embed !== 0,
    onResult(result, trace, verdicts) {
      results.add(result);
      worst.add({ result, trace, verdicts });
    },
  });
  const listed = worst.items().slice(0, top);
  await publish(
    {
      kind: "scan",
      report: { ...report, traces: results },
      document: scanDocument(
        report,
        listed.map(({ result }) => result),
      ),
      exhibits: () => worst.items().map(toExhibit),
      exhibitTotal: report.counts.traces,
    },
    options,
  );
  if (report.block_rate.rate === null) throw new InputError("no trace has content to judge");
  return report.passed ? 0 : 1;
}

const SEVERITY = ["allow", "unjudged", "flag", "block"];

function worstFirst({ result: a }: Case, { result: b }: Case): number {
  return SEVERITY.indexOf(b.action) - SEVERITY.indexOf(a.action) || (b.score ?? 0) - (a.score ?? 0);
}

function toExhibit({ trace, verdicts }: Case): Exhibit {
  const entries = verdicts.map(({ defense, thresholds, assessment }) => [
    defense,
    { ...assessment, threshold: thresholds.flag, block: thresholds.block },
  ]);
  return { trace, assessments: Object.fromEntries(entries) };
}
