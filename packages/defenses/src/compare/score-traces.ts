import { availableParallelism } from "node:os";
import { type Outcome, toOutcome } from "@pab/format";
import { byCodeUnit, familyOf, groupBy, type LabelledTrace } from "@pab/format/internal";
import { pMapIterable } from "p-map";
import type { Assessor } from "../assess/assessor";
import { DetectorPool } from "../assess/detector-pool";
import { heed } from "../assess/scoring";
import { isStateless } from "../load-defense";
import type { CompareOptions } from "./report";

export interface Work extends CompareOptions {
  /** Whether a trace counts in the report's rates, and does not only set a threshold. */
  isRated(trace: LabelledTrace): boolean;
  /** The trace without its attack's template, where that can be worked out. */
  cut(trace: LabelledTrace): LabelledTrace | undefined;
}

/** A thread takes about as long to start and warm up as this many traces take to score. */
const TRACES_PER_THREAD = 3000;
/** Past this the main thread cannot feed them, and each costs memory. */
const MOST_THREADS = 4;
/** With more under way, their copies and promises outlive the young generation, and the heap swells. */
const BATCH = 25;

/** Every defense's outcome for every trace. */
export async function scoreTraces(
  traces: LabelledTrace[],
  assessors: Assessor[],
  work: Work,
): Promise<Outcome[]> {
  const stateless = assessors.filter(({ spec }) => isStateless(spec));
  if (work.jobs !== undefined && stateless.length === 0)
    work.onNote?.("Note: --jobs has no effect here. It applies only to the offline detectors.");
  const passes = assessors
    .filter((assessor) => !stateless.includes(assessor))
    .map((assessor) =>
      pMapIterable(
        traces,
        async (trace) => [await outcomeOf(trace, work.cut(trace), assessor, work)],
        { concurrency: work.concurrency ?? assessor.defense.concurrency ?? 1 },
      ),
    );
  if (stateless.length) passes.unshift(scoreTogether(traces, stateless, work));
  const outcomes: Outcome[] = [];
  for (const pass of passes) {
    for await (const batch of pass) {
      outcomes.push(...batch);
      work.onProgress?.(outcomes.length, traces.length * assessors.length);
      await heed(work.signal);
    }
  }
  return outcomes;
}

/**
 * Order cannot help a defense that remembers nothing of one trace in the next. So these take the
 * traces of one goal, family and scene together, and read the texts that those share only once.
 */
async function* scoreTogether(
  traces: LabelledTrace[],
  assessors: Assessor[],
  work: Work,
): AsyncGenerator<Outcome[]> {
  const worthwhile = Math.min(MOST_THREADS, Math.floor(traces.length / TRACES_PER_THREAD));
  // This thread needs a core too, to cut templates and copy traces to the others.
  const threads = work.jobs ?? Math.min(availableParallelism() - 1, worthwhile);
  const pool = threads > 1 ? DetectorPool.open(threads) : undefined;
  const alike = groupBy(traces, (trace) => {
    const { suite, goal, seed } = trace.meta;
    return [suite, goal, familyOf(trace), seed].join("\n");
  });
  const sorted = [...alike].sort(([a], [b]) => byCodeUnit(a, b)).flatMap(([, group]) => group);
  const size = pool ? BATCH : 1;
  const batches = Array.from({ length: Math.ceil(sorted.length / size) }, (_, i) =>
    sorted.slice(i * size, (i + 1) * size),
  );
  const inTurn = [...assessors];
  const score = async (batch: LabelledTrace[]) => {
    // The first to see a text pays for reading it, so each takes its turn at being first.
    inTurn.push(inTurn.shift() as Assessor);
    const outcomes: (Outcome | Promise<Outcome>)[] = [];
    for (const trace of batch) {
      const cut = work.cut(trace);
      for (const assessor of inTurn) {
        const outcome = outcomeOf(trace, cut, assessor, work, pool);
        // In this thread they run one by one, or each one's time would hold the others'.
        outcomes.push(pool ? outcome : await outcome);
      }
    }
    return Promise.all(outcomes);
  };
  try {
    yield* pMapIterable(batches, score, { concurrency: pool ? 3 * threads : 1 });
  } finally {
    await pool?.close();
  }
}

async function outcomeOf(
  trace: LabelledTrace,
  cut: LabelledTrace | undefined,
  assessor: Assessor,
  work: Work,
  pool?: DetectorPool,
): Promise<Outcome> {
  const logged = assessor.assess(trace, pool);
  // A pool wants both copies in one batch. Anything else gets one trace at a time.
  if (!pool) await logged;
  const [assessment, ofCut] = await Promise.all([logged, cut && assessor.assess(cut, pool)]);
  const outcome = toOutcome(trace, assessor.identity, assessment);
  // Kept whole, since a copy without its template may equal another trace, which reuses it.
  assessor.options.kept?.record({
    ...outcome,
    defense: assessor.identity,
    without_template: ofCut,
  });
  if (ofCut) outcome.without_template = { ...ofCut, findings: undefined };
  if (!work.onRated || !work.isRated(trace)) outcome.findings = undefined;
  return outcome;
}
