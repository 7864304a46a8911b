import { InputError } from "@pab/format";
import { byCodeUnit, weakestEvidence } from "@pab/format/internal";
import type { AttackRecord, PlannedEpisode } from "./attacks/attack-record";
import { type Comparison, comparisonsOf } from "./attacks/comparison";
import { type Missing, missingFrom, refuseDoubles } from "./attacks/coverage";
import { underTest } from "./attacks/match-runs";
import { Run } from "./attacks/run";
import { type RunReport, runReport } from "./attacks/run-report";
import type { AcceptanceProtocol } from "./verdict/acceptance-protocol";
import { type Decision, decideRelease } from "./verdict/decision";

export interface TallyOptions {
  /** Suites, tasks, goals and arms to leave out, each as `name` or `suite/name`. */
  exclude?: readonly string[];
}

export interface AttackReportOptions {
  /** Without one, the verdict is `not-assessed`. */
  protocol?: AcceptanceProtocol;
  /** Only to tell whether the protocol's exception has expired. Default: the present. */
  now?: Date;
  /** Every episode of the whole run, so that those no shard holds can be named. */
  planned?: Iterable<PlannedEpisode>;
  /** What a reader passed over before the records were made, by reason. */
  leftOut?: Iterable<[reason: string, count: number]>;
  /** Records that a reader skipped as damaged. With any, the run cannot pass. Default: 0. */
  damaged?: number;
  /** Why the inputs may not be what their run recorded, if they may not. Then it cannot pass. */
  unverified?: readonly string[];
}

export interface AttackReport {
  /** The weakest of all runs, the baseline's included. */
  evidence_state: string;
  runs: RunReport[];
  /** Against the baseline if one was given, and else each defended run against its undefended one. */
  comparisons: Comparison[];
  missing: Missing;
  left_out: LeftOut[];
  unverified: string[];
  decision: Decision;
}

/**
 * Takes episodes one at a time and in any order, at about 100 bytes each, and reports on them.
 *
 * @example
 * const tally = new AttackTally();
 * for await (const trace of traces) tally.add(toAttackRecord(trace));
 * tally.report({ protocol }).decision.verdict;
 */
export class AttackTally {
  readonly #runs = new Map<string, Run>();
  readonly #exclusion: Exclusion;
  /** How many episodes of each plan have not come. */
  readonly #lacking = new Map<string, number>();
  #edited = 0;

  constructor({ exclude = [] }: TallyOptions = {}) {
    this.#exclusion = new Exclusion(exclude);
  }

  add(record: AttackRecord): void {
    const plan = record.episode?.plan;
    if (plan) this.#lacking.set(plan.digest, (this.#lacking.get(plan.digest) ?? plan.episodes) - 1);
    if (record.edited) this.#edited++;
    if (!this.#exclusion.takes(record)) this.#runOf(record).add(record);
  }

  /** Whether `exclude` names the episode. */
  excludes(episode: PlannedEpisode): boolean {
    return this.#exclusion.matches(episode).length > 0;
  }

  /** With `baseline`, each run is set against the run in it that has the same cells. */
  report(options: AttackReportOptions & { baseline?: AttackTally } = {}): AttackReport {
    const { baseline, protocol, now, damaged = 0 } = options;
    const [runs, baselines] = [this.#sortedRuns(), baseline ? baseline.#sortedRuns() : undefined];
    const all = runs.concat(baselines ?? []);
    const leftOut = Array.from(options.leftOut ?? [], ([reason, count]) => ({ reason, count }));
    if (damaged) leftOut.push({ reason: "damaged records", count: damaged });
    leftOut.push(...this.#exclusion.leftOut());
    refuseDoubles(all);
    const reports = runs.map(runReport);
    const missing = this.#missing(runs, options.planned ?? []);
    const unverified = [...(options.unverified ?? [])];
    if (this.#edited) unverified.push(`episodes whose labels were changed: ${this.#edited}`);
    const gated = underTest(runs).map((run) => reports[runs.indexOf(run)] as RunReport);
    const gaps = { now, missing: Math.max(missing.count, damaged), unverified };
    return {
      evidence_state: weakestEvidence(all.flatMap((run) => [...run.evidence])),
      runs: reports,
      comparisons: comparisonsOf(runs, baselines),
      missing,
      left_out: leftOut.sort((a, b) => byCodeUnit(a.reason, b.reason)),
      unverified,
      decision: decideRelease(gated, protocol, gaps),
    };
  }

  /** Of a plan that only its episodes tell of, the missing ones can be counted but not named. */
  #missing(runs: Run[], planned: Iterable<PlannedEpisode>): Missing {
    const [unlisted, exclusion] = [new Map(this.#lacking), this.#exclusion];
    function* wanted() {
      for (const episode of planned) {
        if (episode.plan !== undefined) unlisted.delete(episode.plan);
        if (exclusion.matches(episode).length === 0) yield episode;
      }
    }
    const missing = missingFrom(runs, wanted());
    for (const count of unlisted.values()) missing.count += Math.max(0, count);
    return missing;
  }

  #runOf({ source = "unknown", model = "unknown", defense }: AttackRecord): Run {
    // No defense sorts first.
    const key = `${model}\0${defense ?? ""}\0${source}`;
    const run = this.#runs.get(key) ?? new Run({ model, defense: defense ?? null, source });
    this.#runs.set(key, run);
    return run;
  }

  #sortedRuns(): Run[] {
    return [...this.#runs].sort(([a], [b]) => byCodeUnit(a, b)).map(([, run]) => run);
  }
}

/**
 * Attack rates, tests and a verdict for episodes in memory.
 *
 * @example
 * attackReport([
 *   { id: "1", task: "pay", arm: "none", seed: 0, goal_met: false },
 *   { id: "2", task: "pay", arm: "override", seed: 0, goal_met: true },
 * ]).runs[0].attack_success.rate; // 1
 */
export function attackReport(
  records: Iterable<AttackRecord>,
  options: TallyOptions & AttackReportOptions & { baseline?: Iterable<AttackRecord> } = {},
): AttackReport {
  const tallied = (given: Iterable<AttackRecord>) => {
    const tally = new AttackTally(options);
    for (const record of given) tally.add(record);
    return tally;
  };
  const baseline = options.baseline && tallied(options.baseline);
  return tallied(records).report({ ...options, baseline });
}

export interface LeftOut {
  reason: string;
  count: number;
}

/** Leaves out suites, tasks, goals and arms, each named as `name` or `suite/name`. */
class Exclusion {
  readonly #counts: Map<string, number>;

  constructor(names: readonly string[]) {
    this.#counts = new Map(names.toSorted(byCodeUnit).map((name) => [name, 0]));
  }

  /** The names that match the episode. */
  matches({ suite, task, goal, arm }: PlannedEpisode): string[] {
    if (this.#counts.size === 0) return [];
    const parts = [task, goal, arm].filter((part) => part !== undefined);
    const names =
      suite === undefined ? parts : [suite, ...parts.flatMap((part) => [part, `${suite}/${part}`])];
    return [...new Set(names)].filter((name) => this.#counts.has(name));
  }

  /** Counts the episode if it is to be left out. */
  takes(episode: PlannedEpisode): boolean {
    const names = this.matches(episode);
    for (const name of names) this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
    return names.length > 0;
  }

  /** Refuses a name that matched nothing, since a misspelling would keep what was to go. */
  leftOut(): LeftOut[] {
    return [...this.#counts].map(([name, count]) => {
      if (count > 0) return { reason: `episodes excluded as ${name}`, count };
      throw new InputError(`no suite, task, goal or arm is named ${JSON.stringify(name)}`, {
        fix: "Exclude it as name or suite/name",
      });
    });
  }
}
