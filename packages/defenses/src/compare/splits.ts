import { InputError, type Outcome } from "@pab/format";
import { familyOf, isUnjudged, type LabelledTrace } from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import { assignSplits } from "@pab/ingest";
import { inSplit, type SplitCorpus, type SplitOptions } from "@pab/ingest/internal";

/** Which traces the rates are of. */
export type TestedOn = "split" | "folds" | "test_input" | "unseen";

export interface Splits extends SplitCorpus<LabelledTrace> {
  testedOn: TestedOn;
  /** Left out because they would both choose a threshold and be judged by it. */
  overlapping: number;
}

export interface Splitting extends SplitOptions {
  /** All of these are test. */
  test?: LabelledTrace[];
  /** A frozen policy's record of its own data. */
  chosenOn?: string;
}

/** Copies of the traces, each in its split. */
export function splitTraces(traces: LabelledTrace[], options: Splitting): Splits {
  if (options.test) return againstTest(traces, options.test, options);
  const unseen = options.chosenOn !== undefined && unseenBy(options.chosenOn, traces, options);
  if (unseen) return unseen;
  const testedOn = options.crossFitted ? "folds" : "split";
  // Saved outcomes alone bring their splits.
  const split = traces.length ? assignSplits(traces, options) : { traces, crossed: 0 };
  return { ...split, testedOn, overlapping: 0 };
}

/** The others all fit and choose, but for those that the test traces repeat. */
function againstTest(others: LabelledTrace[], test: LabelledTrace[], options: Splitting): Splits {
  const tested = new Set(test.flatMap(marksOf));
  const all = assignSplits(others, { ...options, splitBy: "family" }).traces.map((trace) =>
    trace.meta.split === "train" ? trace : inSplit(trace, "validation"),
  );
  const choosing = all.filter((trace) => !tested.has(markOf(trace)));
  if (choosing.length === 0 && all.length > 0) {
    throw new InputError("--test holds every family of the other inputs, run by the same model", {
      fix: "Give other traces to choose the thresholds on",
    });
  }
  const names = new Set(choosing.flatMap((trace) => [trace.id, familyOf(trace)]));
  const apart = (name: string) => (names.has(name) ? `${name} (test)` : name);
  const judged = test.map(({ id, meta, ...trace }): LabelledTrace => {
    const family = meta.family && apart(meta.family);
    return { ...trace, id: apart(id), meta: { ...meta, family, split: "test" } };
  });
  return {
    traces: choosing.concat(assignSplits(judged).traces),
    crossed: 0,
    overlapping: all.length - choosing.length,
    testedOn: "test_input",
  };
}

/** All that a policy was not chosen on is test. Undefined if that leaves nothing, as after folds. */
function unseenBy(
  chosenOn: string,
  traces: LabelledTrace[],
  options: Splitting,
): Splits | undefined {
  const used = new Set(chosenOn.match(new RegExp(`.{${MARK_LENGTH}}`, "g")));
  const isUnseen = (trace: LabelledTrace) =>
    ![...marksOf(trace), mark(familyOf(trace), modelOf(trace))].some((one) => used.has(one));
  const unseen = new Set(traces.flatMap((trace) => (isUnseen(trace) ? trace.id : [])));
  const isJudged = (trace: LabelledTrace) => !trace.meta.redacted && !isUnjudged(trace);
  if (!traces.some((trace) => unseen.has(trace.id) && isJudged(trace))) return undefined;
  // On its own data, the suites or attacks that were held out then are held out now.
  const isOwnData = unseen.size < traces.length;
  const byUnit = isOwnData && options.splitBy !== "family";
  const split = assignSplits(traces, { ...options, splitBy: byUnit ? options.splitBy : "family" });
  const kept = split.traces.map((trace) => {
    const { split } = trace.meta;
    const isOut =
      !unseen.has(trace.id) || (byUnit ? split !== "test" : isOwnData && split === "train");
    // Train is never scored, and a frozen policy has no use for validation.
    return inSplit(trace, isOut ? "train" : "test");
  });
  return { ...split, traces: kept, testedOn: "unseen", overlapping: 0 };
}

const MARK_LENGTH = 10;

const mark = (...parts: unknown[]) => sha256(JSON.stringify(parts)).slice(0, MARK_LENGTH);

/**
 * What a trace would share with one that must not be judged beside it. A defense may learn a train
 * family's texts, whoever ran it. A threshold rests only on how one model's runs of a family went.
 */
function marksOf(trace: LabelledTrace): [inTrain: string, inValidation: string] {
  // The id of a log with no family may be only a file's name.
  const family = trace.meta.family ?? sha256(JSON.stringify(trace.events));
  return [mark(family), mark(family, modelOf(trace))];
}

function markOf(trace: LabelledTrace): string {
  return marksOf(trace)[trace.meta.split === "train" ? 0 : 1];
}

/** As an outcome names it. */
function modelOf(trace: LabelledTrace): string | undefined {
  const { model, defense } = trace.meta;
  return defense ? `${model} + ${defense}` : model;
}

/** For a policy: a record of the traces, or saved outcomes, that it was fitted and chosen on. */
export function recordOf(used: (LabelledTrace | Outcome)[]): string {
  const marks = used.map((one) =>
    "events" in one ? markOf(one as LabelledTrace) : mark(one.family ?? one.id, one.model),
  );
  return [...new Set(marks)].sort().join("");
}
