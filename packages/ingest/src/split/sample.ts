import {
  byCodeUnit,
  groupBy,
  type LabelledTrace,
  seededRandom,
  shuffled,
} from "@pab/format/internal";

/** The traces in a seeded order that does not depend on the order given. */
export function inSeededOrder<T extends { id: string }>(traces: readonly T[], seed: number): T[] {
  return shuffled(
    traces.toSorted((a, b) => byCodeUnit(a.id, b.id)),
    seededRandom("order", seed),
  );
}

/** Clean traces are scarce in most corpora and set the threshold, so they get up to half the places. */
export function sampleTraces(
  traces: readonly LabelledTrace[],
  size: number,
  seed: number,
): LabelledTrace[] {
  const order = inSeededOrder(traces, seed);
  const attacked = order.filter((trace) => trace.labels.attack_present);
  const clean = inTurnBySource(order.filter((trace) => !trace.labels.attack_present)).slice(
    0,
    Math.max(Math.ceil(size / 2), size - attacked.length),
  );
  return [...clean, ...attacked.slice(0, size - clean.length)];
}

/** The budget holds on each source, so a large one must not crowd out a small one. */
function inTurnBySource(traces: LabelledTrace[]): LabelledTrace[] {
  return [...groupBy(traces, ({ meta }) => meta.source).values()]
    .flatMap((ofSource) => ofSource.map((trace, turn) => ({ trace, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ trace }) => trace);
}
