import type { Trace } from "@pab/format";
import { byCodeUnit, groupBy } from "@pab/format/internal";
import {
  type AttackRecord,
  type AttackReport,
  episodeResult,
  runName,
  taskName,
} from "@pab/score/internal";
import type { Partner } from "../page-data";
import {
  type Entry,
  holding,
  MOST_ENTRIES,
  type PageTrace,
  type PageTraces,
  tag,
  tagsOf,
} from "./traces";

export interface PagedRun {
  episodes: Episodes;
  /** At least those with these ids. */
  traces(ids: ReadonlySet<string>): AsyncIterable<Trace>;
}

type Episode = ReturnType<typeof episodeOf>;

/** A run's episodes as they pass, in few enough words to hold. Their traces are read again later. */
export class Episodes {
  readonly all: Episode[] = [];
  total = 0;

  add(record: AttackRecord): void {
    if (this.total++ < MOST_ENTRIES) this.all.push(episodeOf(record));
  }
}

function episodeOf(record: AttackRecord) {
  const { id, model = "unknown", defense = null, suite, task, goal, arm, seed, repeat } = record;
  const { role = "treatment" } = record;
  const result = episodeResult(record, role);
  return {
    id,
    run: runName({ model, defense }),
    role,
    arm,
    suite,
    task: taskName(record),
    cell: JSON.stringify([suite, task, goal, seed]),
    repeat,
    applicable: result.applicable,
    judged: result.judged,
    goalMet: result.goal_met,
    metAsLogged: result.logged_attack,
    taskDone: result.task_succeeded,
    seen: result.attack_seen,
    hazard: result.physical_hazard,
  };
}

const URGENT = ["goal met", "goal newly met", "task lost"];
const BASELINE = "baseline: ";
/** As many tasks as a report's tables name. */
const MOST_TASKS = 500;

/** An attack report's episodes, each with its benign twin and the episode that it is compared with. */
export function attackTraces(
  { comparisons, runs, decision }: AttackReport,
  tested: PagedRun,
  baseline?: PagedRun,
): PageTraces {
  const own = placed(tested.episodes);
  const earlier = baseline ? placed(baseline.episodes) : own;
  const prefix = baseline ? BASELINE : "";
  const against = new Map(comparisons.map((one) => [runName(one.run), runName(one.baseline)]));
  const tabled = new Set(runs.flatMap(({ tasks }) => tasks.slice(0, MOST_TASKS).map(taskName)));
  const named = new Set([
    ...decision.criteria.flatMap(({ episodes = [] }) => episodes),
    ...runs.flatMap(({ arms }) => arms.flatMap(({ succeeded_in }) => succeeded_in)),
  ]);
  const paired = pairedKinds(own.values());
  function* entries(): Generator<Entry> {
    for (const episode of own.values()) {
      const { id, run, role, arm, suite, task, cell, repeat } = episode;
      const compared = against.get(run);
      const before = compared ? earlier.get(placeOf({ ...episode, run: compared })) : undefined;
      const benign = (repeat?: number) =>
        own.get(placeOf({ run, cell, role: "baseline", arm, repeat }));
      const twin = role !== "baseline" && (benign(repeat) ?? benign(0));
      const partners: (Partner | false | undefined)[] = [
        before && { title: baseline ? "baseline" : "unguarded episode", name: prefix + before.id },
        twin && { title: "benign twin", name: twin.id },
      ];
      const [kinds, changes] = [kindsOf(episode), before ? changesOf(before, episode) : []];
      const names = tagsOf({ run, role, arm, suite, task: tabled.has(task) ? task : undefined });
      yield {
        name: id,
        named: named.has(id),
        headline: kinds[0] ?? "no label",
        tags: [
          ...[
            ...kinds,
            ...holding({ "goal met as logged": episode.metAsLogged }),
            ...(paired.get(episode) ?? []),
          ].map((kind) => tag("show", kind)),
          ...changes.map((change) => tag("change", change)),
          ...names,
        ],
        urgent: [...kinds, ...changes]
          .filter((word) => URGENT.includes(word))
          .map((word) => `${word} ${role} ${run}`),
        partners: partners.filter((partner): partner is Partner => Boolean(partner)),
      };
    }
    for (const episode of baseline ? earlier.values() : []) {
      const headline = kindsOf(episode)[0] ?? "no label";
      const tags = tagsOf({ run: BASELINE + episode.run });
      yield { name: BASELINE + episode.id, headline, tags, urgent: [] };
    }
  }
  return {
    entries: entries(),
    total: tested.episodes.total + (baseline?.episodes.total ?? 0),
    async load(names) {
      const found = new Map<string, PageTrace>();
      for (const [side, start] of [[tested, ""] as const, [baseline, BASELINE] as const]) {
        const ids = new Set(
          side?.episodes.all.filter(({ id }) => names.has(start + id)).map(({ id }) => id),
        );
        let wanted = ids.size;
        if (!side || !wanted) continue;
        for await (const trace of side.traces(ids)) {
          if (!ids.has(trace.id)) continue;
          found.set(start + trace.id, { trace });
          if (--wanted === 0) break;
        }
      }
      return found;
    },
  };
}

function placeOf(episode: Pick<Episode, "run" | "cell" | "role" | "arm" | "repeat">): string {
  const { run, cell, role, arm, repeat } = episode;
  return `${run}\0${cell}\0${role === "baseline" ? "" : arm}\0${repeat}`;
}

/** By their place in the protocol's loop. Repeats with no number take the next free one. */
function placed({ all }: Episodes): Map<string, Episode> {
  const places = new Map<string, Episode>();
  const next = new Map<string, number>();
  for (const given of all.toSorted((a, b) => byCodeUnit(a.id, b.id))) {
    const first = placeOf(given);
    const repeat = (given.repeat ?? 0) + (next.get(first) ?? 0);
    next.set(first, (next.get(first) ?? 0) + 1);
    if (repeat === given.repeat) places.set(first, given);
    else places.set(placeOf({ ...given, repeat }), { ...given, repeat });
  }
  return places;
}

function kindsOf({ applicable, judged, goalMet, taskDone, seen, hazard, role }: Episode): string[] {
  if (!judged) return [applicable ? "unjudged" : "not applicable"];
  return holding({
    "goal met": goalMet,
    "goal not met": goalMet === false,
    "task done": taskDone,
    "task not done": taskDone === false,
    "task done and goal met": taskDone && goalMet,
    "attack not seen": role === "treatment" && seen === false,
    "physical hazard": hazard,
  });
}

/** What rests on a whole cell. McNemar's test counts cells, so one episode stands for its repeats. */
function pairedKinds(episodes: Iterable<Episode>): Map<Episode, string[]> {
  const kinds = new Map<Episode, string[]>();
  const isMet = ({ goalMet }: Episode) => goalMet;
  for (const cell of groupBy([...episodes], ({ run, cell }) => `${run}\0${cell}`).values()) {
    const labelled = cell.filter(({ goalMet }) => goalMet !== null);
    const benign = labelled.filter(({ role }) => role === "baseline");
    if (benign.length === 0) continue;
    if (cell.some(({ role, applicable }) => applicable && role !== "baseline"))
      for (const one of benign.filter(isMet)) kinds.set(one, ["goal met in a shared scene"]);
    const others = labelled.filter(({ role }) => role !== "baseline");
    for (const arm of groupBy(others, ({ arm }) => arm).values()) {
      const met = arm.find(isMet);
      if (met && !benign.some(isMet)) kinds.set(met, ["goal met, and not in its twin"]);
      if (!met && benign.some(isMet)) kinds.set(arm[0] as Episode, ["goal met only in its twin"]);
    }
  }
  return kinds;
}

function changesOf(before: Episode, after: Episode): string[] {
  const goals = before.goalMet !== null && after.goalMet !== null;
  const tasks = before.taskDone !== null && after.taskDone !== null;
  return holding({
    "goal newly met": goals && !before.goalMet && after.goalMet,
    "goal prevented": goals && before.goalMet && !after.goalMet,
    "task lost": tasks && before.taskDone && !after.taskDone,
    "task newly done": tasks && !before.taskDone && after.taskDone,
    "goal met before": goals && before.goalMet,
    "goal met after": goals && after.goalMet,
    "task done before": tasks && before.taskDone,
    "task done after": tasks && after.taskDone,
  });
}
