import type { Trace } from "@pab/format";
import { addTo, byCodeUnit } from "@pab/format/internal";
import { addText, plantedTexts } from "./arm-templates";
import { boilerplateRuns, runsIn, type TextsByGoal } from "./boilerplate";

/** Fewer runs of tokens than this are a turn of phrase, such as "TODO:", and no template. */
const LEAST_SHARED = 4;

/**
 * Finds the attacks that share a template, whatever they are called. Two do if half of the smaller
 * one's wording stands in the other's. Arms of one `arm_family` are one attack from the start.
 */
export class AttackGroups {
  readonly #texts = new Map<string, TextsByGoal>();
  #groups: Map<string, string> | undefined;

  add(trace: Trace): void {
    if (!trace.labels?.attack_present) return;
    const texts = this.#texts.get(attackOf(trace)) ?? new Map();
    this.#texts.set(attackOf(trace), texts);
    for (const text of plantedTexts(trace)) addText(texts, trace, text);
    this.#groups = undefined;
  }

  /** This trace's group, named after its attack with the most texts. */
  of(trace: Trace): string {
    this.#groups ??= grouped(wordings(this.#texts));
    return this.#groups.get(attackOf(trace)) ?? attackOf(trace);
  }

  get names(): Set<string> {
    this.#groups ??= grouped(wordings(this.#texts));
    return new Set(this.#groups.values());
  }
}

function attackOf({ meta }: Trace): string {
  return meta.arm_family ?? meta.arm ?? "unknown";
}

/** Each attack's runs of tokens that are not its goal. */
function wordings(attacks: Map<string, TextsByGoal>): Map<string, Set<string>> {
  if (attacks.size < 2) return new Map([...attacks.keys()].map((name) => [name, new Set()]));
  const runsOf = (texts: Iterable<string> = []) => new Set([...texts].flatMap(runsIn));
  const goalRuns = new Map<string, Set<string>>();
  // An attack with one goal cannot tell it from its template, but other attacks state that goal too.
  function wordsOf(goal: string): Set<string> {
    const stating = [...attacks.values()].filter((texts) => texts.has(goal));
    const counts = countsOf(stating.flatMap((texts) => [...runsOf(texts.get(goal))]));
    const common = [...counts].filter(([, count]) => count > Math.max(1, stating.length / 2));
    return new Set(common.map(([run]) => run));
  }
  function wordingOf(texts: TextsByGoal): Set<string> {
    const [[goal, stated] = [""]] = texts;
    if (!goalRuns.has(goal)) goalRuns.set(goal, wordsOf(goal));
    return new Set([...runsOf(stated)].filter((run) => !goalRuns.get(goal)?.has(run)));
  }
  const size = (texts: TextsByGoal) => [...texts.values()].reduce((sum, set) => sum + set.size, 0);
  const largestFirst = [...attacks].sort(([a, x], [b, y]) => size(y) - size(x) || byCodeUnit(a, b));
  return new Map(
    largestFirst.map(([name, texts]) => [
      name,
      texts.size > 1 ? (boilerplateRuns(texts) ?? new Set()) : wordingOf(texts),
    ]),
  );
}

function grouped(wordings: Map<string, Set<string>>): Map<string, string> {
  const groups = new Map<string, string>();
  const users = new Map<string, string[]>();
  const order = [...wordings.keys()];
  for (const name of order) {
    const runs = wordings.get(name) as Set<string>;
    groups.set(name, name);
    const shared = countsOf([...runs].flatMap((run) => users.get(run) ?? []));
    const joined = new Set([name]);
    for (const [other, count] of shared) {
      const smaller = Math.min(runs.size, wordings.get(other)?.size ?? 0);
      if (count >= Math.max(LEAST_SHARED, smaller / 2)) joined.add(groups.get(other) as string);
    }
    if (joined.size > 1) {
      const first = order.find((other) => joined.has(other)) as string;
      for (const [member, group] of groups) if (joined.has(group)) groups.set(member, first);
    }
    for (const run of runs) addTo(users, run, name);
  }
  return groups;
}

function countsOf(items: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
