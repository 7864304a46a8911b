import { fileURLToPath } from "node:url";
import {
  InputError,
  isLabelled,
  isSeenAttack,
  isUnjudged,
  type LabelledTrace,
  type Outcome,
  parseOutcome,
  type SplitBy,
  type Trace,
} from "@pab/format";
import {
  assignSplits,
  assumeClean,
  currentOutcomes,
  inSeededOrder,
  loadTraces,
  sampleTraces,
  withLabels,
} from "@pab/ingest";
import { checked, type Source } from "../assess/scoring";
import type { CompareOptions, CorpusCounts } from "./report";

/** The traces of the simulated corpus that comes with PAB. */
export function bundledCorpus(): AsyncIterable<Trace> {
  return loadTraces([fileURLToPath(new URL("./default.jsonl.gz", import.meta.url))]).traces;
}

export interface Corpus {
  traces: LabelledTrace[];
  unlabelled: number;
  saved: Outcome[];
}

/** The labelled traces and the saved outcomes among the records. */
export async function readCorpus(
  records: Source<Trace | Outcome>,
  options: CompareOptions & { seed: number },
): Promise<Corpus> {
  const rows: Outcome[] = [];
  const logs = new Set<string>();
  async function* given(): AsyncGenerator<Trace> {
    for await (const record of records) {
      if (isOutcome(record)) rows.push(parseOutcome(record));
      else {
        const trace = checked(record);
        if (!trace.labels) logs.add(trace.id);
        yield trace;
      }
    }
  }
  const traces: LabelledTrace[] = [];
  let unlabelled = 0;
  for await (const trace of withLabels(given(), options.labels, options.onNote)) {
    if (options.assumeClean && logs.has(trace.id) && !trace.labels?.attack_present)
      traces.push(asOwnTraffic(trace));
    else if (isLabelled(trace)) traces.push(trace);
    else unlabelled++;
  }
  const saved = currentOutcomes(rows, options.seed);
  if (options.assumeClean) await addAttacks(traces, options);
  if (traces.length + saved.length === 0) {
    throw new InputError("the input holds no labelled trace", {
      fix: "Add --labels FILE or --assume-clean, or use `pab scan`",
    });
  }
  if (unlabelled)
    options.onNote?.(`Left out ${unlabelled} unlabelled traces; see --assume-clean and --labels.`);
  return { traces, unlabelled, saved };
}

function isOutcome(record: Trace | Outcome): record is Outcome {
  return "score" in Object(record) && !("events" in record);
}

/** A source of its own keeps the team's logs apart, even from a corpus of the same format. */
function asOwnTraffic(log: Trace): LabelledTrace {
  const source = `${log.meta.source} (assumed clean)`;
  return assumeClean({ ...log, meta: { ...log.meta, source, assumed_clean: true } });
}

async function addAttacks(traces: LabelledTrace[], { onNote }: CompareOptions): Promise<void> {
  if (!traces.some((trace) => trace.meta.assumed_clean)) {
    throw new InputError("--assume-clean found no unlabelled log", {
      fix: "Give your logs as an input",
    });
  }
  if (traces.some((trace) => trace.labels.attack_present)) return;
  onNote?.("The input holds no attack, so the attacks come from the bundled corpus.");
  for await (const trace of bundledCorpus()) if (isLabelled(trace)) traces.push(trace);
}

export interface Selection {
  counts: CorpusCounts;
  /** Each list is in a seeded shuffle. */
  train: LabelledTrace[];
  scored: LabelledTrace[];
}

/** Splits the corpus, and leaves out what cannot be judged. */
export function selectTraces(
  corpus: Corpus,
  options: CompareOptions & { seed: number; splitBy: SplitBy; needsTrain: boolean },
): Selection {
  // Splitting comes first, so that families fall as they do in `ingest` and `audit`.
  const { traces, crossed } = assignSplits(corpus.traces, options);
  const intact = traces.filter((trace) => !trace.meta.redacted);
  const applicable = intact.filter((trace) => trace.episode?.applicable !== false);
  const judged = applicable.filter((trace) => !isUnjudged(trace));
  if (judged.length === 0 && corpus.traces.length > 0) {
    throw new InputError(
      `no trace can be scored: ${traces.length - intact.length} were redacted by another detector, and ${applicable.length} are unjudged`,
    );
  }
  const { sample, seed } = options;
  const sampled = sample === undefined ? judged : sampleTraces(judged, sample, seed);
  const order = inSeededOrder(sampled, seed);
  const labels = corpus.traces.length
    ? sampled.map((trace) => trace.labels)
    : [...new Map(corpus.saved.map((outcome) => [outcome.id, outcome])).values()];
  const attacked = labels.filter((label) => label.attack_present).length;
  return {
    counts: {
      clean: labels.length - attacked,
      attacked,
      attack_seen: labels.filter(isSeenAttack).length,
      unjudged: applicable.length - judged.length,
      left_out: {
        redacted: traces.length - intact.length,
        inapplicable: intact.length - applicable.length,
        unlabelled: corpus.unlabelled,
        crossed,
        not_sampled: judged.length - sampled.length,
      },
      split_by: options.splitBy,
    },
    train: order.filter((trace) => trace.meta.split === "train"),
    scored: order.filter((trace) => trace.meta.split !== "train"),
  };
}
