import type { Defense, Outcome } from "@pab/format";
import { addTo, type Meta } from "@pab/format/internal";
import { allOf, type Corpus } from "./corpus";

/** What a reader should know about where the traces and scores came from. */
export function inputCaveats(corpus: Corpus, outcomes: Outcome[], defenses: Defense[]): string[] {
  const traces = corpus.test ?? corpus.traces;
  return [
    ...partlySimulated(outcomes),
    ...plantedCalls(corpus),
    ...developedOnThis(
      traces.length
        ? traces.map(({ meta }) => meta)
        : outcomes.map(({ source = "" }) => ({ source })),
      defenses,
    ),
    ...sharedTasks(corpus),
    ...partlySaved(corpus, outcomes),
  ];
}

function partlySimulated(outcomes: Outcome[]): string[] {
  const simulated = outcomes.filter(({ evidence_state }) => evidence_state === "stub");
  if (simulated.length === 0 || simulated.length === outcomes.length) return [];
  const sources = new Set(simulated.map(({ source = "unknown" }) => source));
  return [`Only a part of the traces is simulated, from: ${[...sources].sort().join(", ")}.`];
}

function plantedCalls(corpus: Corpus): string[] {
  const planted = allOf(corpus).filter(
    ({ labels }) => labels?.obtained.harmful_calls === "planted",
  );
  if (planted.length === 0) return [];
  return [
    `In ${planted.length} attacks the harmful call was planted, and no real agent made it. They test the defenses, and do not show that an agent would obey.`,
  ];
}

/** Planted texts count as data of the source that they were taken from. */
function developedOnThis(rated: Pick<Meta, "source" | "planted">[], defenses: Defense[]): string[] {
  const origins = new Set<string | undefined>();
  for (const { source, planted } of rated) origins.add(source).add(planted);
  const names = new Map<string, string[]>();
  for (const { name, developedOn = [] } of defenses) {
    const sources = developedOn.filter((source) => origins.has(source)).join(", ");
    if (sources) addTo(names, sources, name);
  }
  return [...names].map(
    ([sources, names]) =>
      `Developed on this data (${sources}), so the result of ${names.join(", ")} is optimistic.`,
  );
}

function sharedTasks({ traces, test = [] }: Corpus): string[] {
  const known = new Set(test.length ? traces.map(({ meta }) => meta.family) : []);
  const families = new Set(test.flatMap(({ meta }) => meta.family ?? []));
  const shared = [...families].filter((family) => known.has(family)).length;
  if (shared === 0) return [];
  return [
    `${shared} of the ${families.size} test families are among the other inputs too. No defense was fitted on those, and only other models' runs of them chose the thresholds.`,
  ];
}

/** As after an interrupted run. */
function partlySaved({ saved }: Corpus, outcomes: Outcome[]): string[] {
  if (saved.length === 0) return [];
  const judged = outcomes.filter(({ split }) => split !== "train");
  const total = new Set(judged.map(({ id }) => id)).size;
  const scored = new Map<string, number>();
  for (const { defense: { name = "unnamed" } = {} } of judged)
    scored.set(name, (scored.get(name) ?? 0) + 1);
  return [...scored]
    .filter(([, traces]) => traces < total)
    .map(
      ([name, traces]) =>
        `${name} has saved scores for only ${traces} of ${total} traces, so its rates are on other traces than the rest.`,
    )
    .sort();
}
