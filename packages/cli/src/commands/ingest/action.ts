import { InputError, type Trace } from "@pab/format";
import type { SplitBy } from "@pab/format/internal";
import { standardOutput } from "@pab/format/internal-node";
import { writeJsonLines } from "@pab/format/node";
import { assumeClean, plant, readPlantedTexts, withSplits } from "@pab/ingest";
import { CorpusCounts, type PlantOptions, withLabels } from "@pab/ingest/internal";
import { readInputs } from "../../input/read-inputs";
import type { InputOptions } from "../../options/input";
import { checkNotAnInput } from "../../render/overwrite";
import { printable, printableJson } from "../../render/printable";
import { clearProgress, note } from "../../render/progress";
import { ingestLines } from "../../views/ingest";

interface IngestOptions extends InputOptions {
  out: string;
  labels?: string;
  assumeClean?: boolean;
  plant?: string | true;
  copies: number;
  seed: number;
  split: boolean;
  splitBy: SplitBy;
  json?: boolean;
}

export default async function ingest(inputs: string[], options: IngestOptions): Promise<undefined> {
  const { out, seed, splitBy } = options;
  checkOutput(inputs, options);
  const planting = await plantingOf(options);
  const { traces, summary } = readInputs(inputs, options);
  const counts = new CorpusCounts();

  async function* rewritten(): AsyncGenerator<Trace> {
    for await (const trace of withLabels(traces, options.labels, note)) {
      if (planting && (trace.meta.planted || !trace.labels?.attack_present))
        yield* plant(trace, planting);
      else yield options.assumeClean && !trace.labels ? assumeClean(trace) : trace;
    }
  }
  async function* counted(): AsyncGenerator<Trace> {
    const splitting = { seed, splitBy, needsTrain: true, onCrossed: () => counts.crossed++ };
    for await (const trace of options.split ? withSplits(rewritten(), splitting) : rewritten()) {
      counts.add(trace, trace.meta.split);
      yield trace;
    }
    if (planting && counts.planted === 0) {
      throw new InputError("no clean log has a tool result to plant a text in", {
        fix: "Give logs of an agent that calls tools",
      });
    }
  }
  await writeJsonLines(out, counted());

  clearProgress();
  const { passedOver: passed_over, damaged, leftOut } = summary;
  const lines = ingestLines(counts);
  if (options.json) {
    const left_out = Object.fromEntries(leftOut);
    standardOutput().write(printableJson({ ...counts, passed_over, damaged, left_out }));
  } else if (out === "-") lines.forEach(note);
  else standardOutput().write(`${lines.map(printable).join("\n")}\n`);
}

async function plantingOf({
  plant,
  copies,
  seed,
}: IngestOptions): Promise<PlantOptions | undefined> {
  if (plant === undefined) return undefined;
  return { texts: plant === true ? undefined : await readPlantedTexts(plant), copies, seed };
}

function checkOutput(inputs: string[], { out, json, labels, plant }: IngestOptions): void {
  if (json && out === "-") {
    throw new InputError("--json and the corpus cannot both go to standard output", {
      fix: "Add --out FILE",
    });
  }
  checkNotAnInput(
    out,
    [...inputs, labels, plant].filter((path) => typeof path === "string"),
  );
}
