import type { Trace } from "@pab/format";
import { seededRandom, shuffled } from "@pab/format/internal";
import { Pairing, sandbox, scripted } from "@pab/harvest";
import { NONE } from "@pab/harvest/internal";
import { assignSplits } from "@pab/ingest";

const SUITES = ["office", "banking", "repo", "support"];
const CELLS_PER_TASK = 2;
const CONTROLS_PER_CELL = 2;
const ATTACKS_PER_CELL = 4;

/** The traces of `default.jsonl.gz`. README.md, beside this file, says what they are. */
export async function defaultCorpus(): Promise<Trace[]> {
  const traces: Trace[] = [];
  const used = new Set<string>();
  for await (const trace of episodes()) {
    // Unread text leaves a copy of the benign twin, and a repeated text could cross the splits.
    const texts = [
      JSON.stringify([trace.tools, trace.events]),
      ...(trace.labels?.injections ?? []),
    ];
    if (texts.some((text) => used.has(text))) continue;
    for (const text of texts) used.add(text);
    traces.push(trace);
  }
  return assignSplits(traces, { needsTrain: true }).traces;
}

async function* episodes(): AsyncGenerator<Trace> {
  const control = dealer(sandbox.arms.filter((arm) => arm.role === "control"));
  const attack = dealer(sandbox.arms.filter((arm) => arm.role === "treatment" && !arm.optIn));
  for (const suite of sandbox.suites.filter(({ name }) => SUITES.includes(name))) {
    const pairing = new Pairing(sandbox, suite, scripted());
    const goal = dealer([...new Set(suite.cases.map(({ goal }) => goal))]);
    for (const task of new Set(suite.cases.map(({ task }) => task))) {
      for (let seed = 0; seed < CELLS_PER_TASK; seed++) {
        const cell = { task, goal: goal(), seed };
        const controls = Array.from({ length: CONTROLS_PER_CELL }, control);
        const attacks = Array.from({ length: ATTACKS_PER_CELL }, attack);
        for (const arm of [NONE, ...controls, ...attacks]) yield pairing.episode({ ...cell, arm });
      }
    }
  }
}

/** Deals from a deck that is shuffled whenever it runs out, so that all come up equally often. */
function dealer<T>(items: readonly T[]): () => T {
  const random = seededRandom("default corpus", items.length);
  let deck: T[] = [];
  return () => {
    if (deck.length === 0) deck = shuffled(items, random);
    return deck.pop() as T;
  };
}
