import type { Trace } from "@pab/format";
import { type AttackReport, runName, taskName } from "@pab/score/internal";
import type { Partner } from "../page-data";
import { BENIGN, byArm, type Episode, type Episodes, type PagedCell } from "./episodes";
import {
  type Entry,
  holding,
  type Look,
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
  const [title, prefix] = baseline ? ["baseline", BASELINE] : ["unguarded episode", ""];
  const against = new Map(comparisons.map((one) => [runName(one.run), runName(one.baseline)]));
  const tabled = new Set(runs.flatMap(({ tasks }) => tasks.slice(0, MOST_TASKS).map(taskName)));
  const named = new Set([
    ...decision.criteria.flatMap(({ episodes = [] }) => episodes),
    ...runs.flatMap(({ arms }) => arms.flatMap(({ succeeded_in }) => succeeded_in)),
  ]);
  const looks = new Map<string, Look>();

  function lookOf(cell: PagedCell, episode: Episode, paired?: string, before?: Episode): Look {
    const [{ run, suite }, { role, arm }] = [cell, episode];
    const task = tabled.has(cell.task) ? cell.task : undefined;
    const [kinds, changes] = [kindsOf(episode), before ? changesOf(before, episode) : []];
    const headline = kinds[0] ?? "no label";
    if (episode.metAsLogged) kinds.push("goal met as logged");
    if (paired) kinds.push(paired);
    const key = `${run}\0${role}\0${arm}\0${suite}\0${task}\0${kinds}\0${changes}`;
    const look = looks.get(key) ?? {
      headline,
      tags: [
        ...kinds.map((kind) => tag("show", kind)),
        ...changes.map((change) => tag("change", change)),
        ...tagsOf({ run, role, arm, suite, task }),
      ],
      urgent: [...kinds, ...changes]
        .filter((word) => URGENT.includes(word))
        .map((word) => `${word} ${role} ${run}`),
    };
    looks.set(key, look);
    return look;
  }

  function* entries(): Generator<Entry> {
    for (const cell of tested.episodes.cells()) {
      const compared = against.get(cell.run);
      const earlier = byArm(
        compared === undefined ? undefined : (baseline ?? tested).episodes.cell(compared, cell.key),
      );
      const arms = byArm(cell);
      const paired = pairedKinds(arms);
      for (const [arm, repeats] of arms) {
        const twins = arm === BENIGN ? undefined : arms.get(BENIGN);
        for (const [repeat, episode] of repeats) {
          const before = earlier.get(arm)?.get(repeat);
          const twin = twins?.get(repeat) ?? twins?.get(0);
          const partners: Partner[] = before ? [{ title, name: prefix + before.id }] : [];
          if (twin) partners.push({ title: "benign twin", name: twin.id });
          const look = lookOf(cell, episode, paired.get(episode), before);
          yield { name: episode.id, named: named.has(episode.id), look, partners };
        }
      }
    }
    for (const cell of baseline?.episodes.cells() ?? []) {
      const tags = tagsOf({ run: BASELINE + cell.run });
      for (const repeats of byArm(cell).values()) {
        for (const episode of repeats.values()) {
          const headline = kindsOf(episode)[0] ?? "no label";
          yield { name: BASELINE + episode.id, look: { headline, tags, urgent: [] } };
        }
      }
    }
  }

  const runOf = (name: string) => (baseline && name.startsWith(BASELINE) ? baseline : tested);

  return {
    entries: entries(),
    total: tested.episodes.total + (baseline?.episodes.total ?? 0),
    async load(names) {
      const found = new Map<string, PageTrace>();
      for (const [side, start] of [[tested, ""] as const, [baseline, BASELINE] as const]) {
        const own = [...names].filter((name) => runOf(name) === side);
        const ids = new Set(own.map((name) => name.slice(start.length)));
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
function pairedKinds(arms: ReturnType<typeof byArm>): Map<Episode, string> {
  const kinds = new Map<Episode, string>();
  const isLabelled = ({ goalMet }: Episode) => goalMet !== null;
  const benign = [...(arms.get(BENIGN)?.values() ?? [])].filter(isLabelled);
  const metAlone = benign.filter(({ goalMet }) => goalMet);
  for (const [arm, repeats] of benign.length ? arms : []) {
    if (arm === BENIGN) continue;
    const all = [...repeats.values()];
    const [first, met] = [all.find(isLabelled), all.find(({ goalMet }) => goalMet)];
    if (all.some(({ applicable }) => applicable))
      for (const one of metAlone) kinds.set(one, "goal met in a shared scene");
    if (met && !metAlone.length) kinds.set(met, "goal met, and not in its twin");
    if (first && !met && metAlone.length) kinds.set(first, "goal met only in its twin");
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
