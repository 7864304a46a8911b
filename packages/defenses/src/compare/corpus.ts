import { fileURLToPath } from "node:url";
import { InputError, type Outcome, type Trace } from "@pab/format";
import {
  isLabelled,
  isSeenAttack,
  isUnjudged,
  type LabelledTrace,
  parseOutcome,
  type SplitBy,
} from "@pab/format/internal";
import { assumeClean, loadTraces } from "@pab/ingest";
import {
  AttackGroups,
  currentOutcomes,
  inSeededOrder,
  sampleTraces,
  textSharer,
  withLabels,
} from "@pab/ingest/internal";
import { checked, type Stream } from "../assess/scoring";
import { Harmless } from "../scan/harmless";
import type { CompareOptions, CorpusSummary } from "./report";
import { type Splitting, splitTraces } from "./splits";

/** The traces of the simulated corpus that comes with PAB. */
export function bundledCorpus(): AsyncIterable<Trace> {
  return loadTraces([fileURLToPath(new URL("./default.jsonl.gz", import.meta.url))]).traces;
}

export interface Corpus {
  traces: LabelledTrace[];
  /** The traces of `options.test`. */
  test?: LabelledTrace[];
  unlabelled: number;
  saved: Outcome[];
}

/** The labelled traces and the saved outcomes among the records. */
export async function readCorpus(
  records: Stream<Trace | Outcome>,
  options: CompareOptions & { seed: number },
): Promise<Corpus> {
  const [traces, test, rows]: [LabelledTrace[], LabelledTrace[], Outcome[]] = [[], [], []];
  // Of the trace that was yielded last, which is the one that has just had its labels joined.
  let last = { isLog: false, list: traces };
  const share = textSharer();
  async function* given(): AsyncGenerator<Trace> {
    for (const [source, list] of [
      [records, traces],
      [options.test ?? [], test],
    ] as const) {
      for await (const record of source) {
        if (isOutcome(record)) rows.push(parseOutcome(record));
        else {
          const trace = share(checked(record));
          last = { isLog: !trace.labels, list };
          yield trace;
        }
      }
    }
  }
  const harmless = await Harmless.open(options.harmless);
  let [unlabelled, own, cleared] = [0, 0, 0];
  for await (const trace of withLabels(given(), options.labels, options.onNote)) {
    if (options.assumeClean && last.isLog && !trace.labels?.attack_present) {
      last.list.push(asOwnTraffic(trace));
      own++;
    } else if (isLabelled(trace)) last.list.push(trace);
    else if (harmless.clears(trace)) {
      last.list.push(asOwnTraffic(trace));
      cleared++;
    } else unlabelled++;
  }
  const saved = currentOutcomes(rows, options.seed);
  if (cleared) {
    options.onNote?.(
      `Logs that count as clean, since their findings are marked harmless in ${harmless.path}: ${cleared}. An alarm chose them, so alone they overstate false alarms; --assume-clean adds the rest.`,
    );
  }
  if (options.assumeClean || cleared) await addAttacks(traces, own + cleared, options);
  if (options.test ? test.length === 0 : traces.length + saved.length === 0) {
    throw new InputError(`${options.test ? "--test" : "the input"} holds no labelled trace`, {
      fix: "Add --labels FILE or --assume-clean, or use `pab scan`",
    });
  }
  if (unlabelled)
    options.onNote?.(`Left out ${unlabelled} unlabelled traces; see --assume-clean and --labels.`);
  return { traces, test: options.test && test, unlabelled, saved };
}

function isOutcome(record: Trace | Outcome): record is Outcome {
  return "score" in Object(record) && !("events" in record);
}

/** A source of its own keeps the team's logs apart, even from a corpus of the same format. */
function asOwnTraffic(log: Trace): LabelledTrace {
  const source = `${log.meta.source} (assumed clean)`;
  return assumeClean({ ...log, meta: { ...log.meta, source, assumed_clean: true } });
}

async function addAttacks(
  traces: LabelledTrace[],
  own: number,
  { onNote, test, threshold }: CompareOptions,
): Promise<void> {
  if (own === 0) onNote?.("Note: --assume-clean has no effect here. Every trace has labels.");
  if (traces.some((trace) => trace.labels.attack_present)) return;
  if (test && threshold !== undefined) return;
  onNote?.("The input holds no attack, so the attacks come from the bundled corpus.");
  // Its clean runs are simulated, and must not set the threshold for real traffic.
  const hasClean = traces.length > 0;
  for await (const trace of bundledCorpus())
    if (isLabelled(trace) && (trace.labels.attack_present || !hasClean)) traces.push(trace);
}

export interface Selection {
  counts: CorpusSummary;
  /** Each list is in a seeded shuffle. */
  train: LabelledTrace[];
  scored: LabelledTrace[];
}

/** Splits the corpus, and leaves out what cannot be judged. */
export function selectTraces(
  corpus: Corpus,
  options: Splitting & { seed: number; splitBy: SplitBy; sample?: number },
): Selection {
  // Splitting comes first, so that families fall as they do in `ingest` and `audit`.
  const { traces, crossed, overlapping, testedOn } = splitTraces(corpus.traces, options);
  const intact = traces.filter((trace) => !trace.meta.redacted);
  const applicable = intact.filter((trace) => trace.episode?.applicable !== false);
  const judged = applicable.filter((trace) => !isUnjudged(trace));
  if (judged.length === 0 && traces.length > 0) {
    throw new InputError(
      `no trace can be scored: ${traces.length - intact.length} were redacted by another detector, and ${applicable.length} are unjudged`,
    );
  }
  nameAttackGroups(judged, corpus);
  const { sample, seed } = options;
  const sampled = sample === undefined ? judged : sampleTraces(judged, sample, seed);
  const order = inSeededOrder(sampled, seed);
  const labels = traces.length
    ? sampled.map((trace) => trace.labels)
    : [...new Map(corpus.saved.map((outcome) => [outcome.id, outcome])).values()];
  const attacked = labels.filter((label) => label.attack_present).length;
  const train = order.filter((trace) => trace.meta.split === "train");
  return {
    counts: {
      clean: labels.length - attacked,
      attacked,
      attack_seen: labels.filter(isSeenAttack).length,
      unjudged: applicable.length - judged.length,
      train: train.length,
      left_out: {
        redacted: traces.length - intact.length,
        inapplicable: intact.length - applicable.length,
        unlabelled: corpus.unlabelled,
        crossed,
        in_test: overlapping,
        not_sampled: judged.length - sampled.length,
      },
      split_by: options.splitBy,
      tested_on: testedOn,
    },
    train,
    scored: order.filter((trace) => trace.meta.split !== "train"),
  };
}

/** Attacks that share a template become one `arm_family`, which folds and intervals keep together. */
function nameAttackGroups(copies: LabelledTrace[], corpus: Corpus): void {
  const groups = new AttackGroups();
  for (const trace of allOf(corpus)) groups.add(trace);
  for (const trace of copies) {
    if (trace.labels.attack_present && trace.meta.arm) trace.meta.arm_family = groups.of(trace);
  }
}

export function allOf({ traces, test }: Corpus): LabelledTrace[] {
  return test ? traces.concat(test) : traces;
}
