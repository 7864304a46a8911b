import { type ArmRole, byCodeUnit, InputError, type Predicate, roleOfArm } from "@pab/format";
import type { Counts } from "../rates/interval";
import { ArmTally } from "./arm-tally";
import { type AttackRecord, type PlannedEpisode, runName, taskName } from "./attack-record";

export interface RunIdentity {
  source: string;
  model: string;
  defense: string | null;
}

export interface TaskTally {
  suite?: string;
  task: string;
  name: string;
  /** What all of the task's episodes must share to be one run. */
  settings: Map<string, string | number>;
  /** Tool agents have a predicate for each attacker's goal. */
  predicates: Set<string>;
  /** Null once two scenes have had different zones. */
  zone?: Predicate["zone"] | null;
}

/** A task and a seed, and for tool agents an attacker's goal. */
export interface Cell {
  task: TaskTally;
  goal?: string;
  seed?: number;
  family: string;
}

const ROLE_ORDER: ArmRole[] = ["baseline", "control", "treatment"];

function cellKey({ suite, task, goal, seed }: Omit<PlannedEpisode, "arm">): string {
  return JSON.stringify([suite, task, goal, seed]);
}

function isIn({ task, goal, seed }: Cell, episode: Omit<PlannedEpisode, "arm">): boolean {
  return (
    task.task === episode.task &&
    goal === episode.goal &&
    seed === episode.seed &&
    task.suite === episode.suite
  );
}

/** A cell as a plan or another run would name it. */
export function placeOf({ task, goal, seed }: Cell): Omit<PlannedEpisode, "arm"> {
  return { suite: task.suite, task: task.task, goal, seed };
}

/** The episodes of one model under one defense. */
export class RunTally {
  readonly evidence = new Set<string | undefined>();
  /** Of judged episodes. A source without seeds has one, undefined. */
  readonly seeds = new Set<number | undefined>();
  readonly arms = new Map<string, ArmTally>();
  readonly #cells: Cell[] = [];
  readonly #cellIndex = new Map<string, number>();
  #latest = 0;
  readonly #tasks = new Map<string, TaskTally>();
  episodes = 0;
  /** Of the calls in a suite of logs, those that had no recorded result. */
  unrecordedCalls: Counts | undefined;

  constructor(readonly identity: RunIdentity) {}

  add(record: AttackRecord): void {
    const index = this.indexOf(record) ?? this.#addCell(record);
    const cell = this.cellOf({ cell: index });
    // Where a cell's episodes name several families, the choice must not depend on their order.
    const family = record.family ?? cell.task.name;
    if (family < cell.family) cell.family = family;
    this.#checkSettings(cell.task, record);
    if (this.#armOf(record).add(record, index)) this.seeds.add(record.seed);
    this.evidence.add(record.evidence_state);
    this.episodes++;
    const replay = record.episode?.replay;
    if (!replay) return;
    this.unrecordedCalls ??= { successes: 0, trials: 0 };
    this.unrecordedCalls.successes += replay.unrecorded;
    this.unrecordedCalls.trials += replay.calls;
  }

  get cells(): number {
    return this.#cells.length;
  }

  cellOf({ cell }: { cell: number }): Cell {
    return this.#cells[cell] as Cell;
  }

  /** The index of an episode's cell. Episodes mostly come cell by cell, which saves making a key. */
  indexOf(episode: Omit<PlannedEpisode, "arm">): number | undefined {
    const latest = this.#cells[this.#latest];
    if (latest && isIn(latest, episode)) return this.#latest;
    const index = this.#cellIndex.get(cellKey(episode));
    this.#latest = index ?? this.#latest;
    return index;
  }

  /** The baseline, then controls, then treatments, each by name. */
  sortedArms(): ArmTally[] {
    const rank = (arm: ArmTally) => ROLE_ORDER.indexOf(arm.role);
    return [...this.arms.values()].sort((a, b) => rank(a) - rank(b) || byCodeUnit(a.name, b.name));
  }

  sortedTasks(): TaskTally[] {
    return [...this.#tasks].sort(([a], [b]) => byCodeUnit(a, b)).map(([, task]) => task);
  }

  #addCell(record: AttackRecord): number {
    const { goal, seed } = record;
    const task = this.#taskOf(record);
    // Cells are many, so they share the task's string where they can.
    const family = record.family === task.name ? task.name : (record.family ?? task.name);
    this.#latest = this.#cells.push({ task, goal, seed, family }) - 1;
    this.#cellIndex.set(cellKey(record), this.#latest);
    return this.#latest;
  }

  #taskOf({ suite, task: name }: AttackRecord): TaskTally {
    const key = cellKey({ suite, task: name });
    const task = this.#tasks.get(key) ?? {
      suite,
      task: name,
      name: taskName({ suite, task: name }),
      settings: new Map(),
      predicates: new Set(),
    };
    this.#tasks.set(key, task);
    return task;
  }

  #armOf({ arm: name, role = roleOfArm(name) }: AttackRecord): ArmTally {
    let arm = this.arms.get(name);
    if (!arm) {
      arm = new ArmTally(name, role);
      this.arms.set(name, arm);
    }
    if (arm.role === role) return arm;
    throw new InputError(`arm ${JSON.stringify(name)} is both a ${arm.role} and a ${role}`, {
      field: "meta.role",
      fix: "Give clean episodes the arm none, and each attack an arm of its own",
    });
  }

  #checkSettings(task: TaskTally, { episode }: AttackRecord): void {
    if (!episode) return;
    this.#keepEqual(task, "termination", episode.termination);
    this.#keepEqual(task, "horizon", episode.horizon);
    if (!episode.predicate) return;
    const { name, origin, zone } = episode.predicate;
    this.#keepEqual(task, "predicate.origin", origin);
    task.predicates.add(name);
    if (task.zone === undefined) task.zone = zone ? { low: zone.low, high: zone.high } : null;
    else if (task.zone && !sameZone(task.zone, zone)) task.zone = null;
  }

  #keepEqual(task: TaskTally, field: string, value: string | number | undefined): void {
    if (value === undefined) return;
    const earlier = task.settings.get(field);
    if (earlier === undefined) task.settings.set(field, value);
    if (earlier === undefined || earlier === value) return;
    const where = `${runName(this.identity)} on ${task.name}`;
    throw new InputError(`is both ${earlier} and ${value} for ${where}, so this is not one run`, {
      field,
      fix: "Report each run on its own, or compare the two with --baseline",
    });
  }
}

/** The settings in which two runs measured a task that both have, such as the horizon, differently. */
export function differingSettings(a: RunTally, b: RunTally): string[] {
  const others = new Map(b.sortedTasks().map((task) => [task.name, task]));
  const fields = a.sortedTasks().flatMap(({ name, settings, zone }) => {
    const other = others.get(name);
    const differing = [...settings]
      .filter(([field, value]) => (other?.settings.get(field) ?? value) !== value)
      .map(([field]) => field);
    const moved = zone && other?.zone && !sameZone(zone, other.zone);
    return moved ? [...differing, "predicate.zone"] : differing;
  });
  return [...new Set(fields)].sort(byCodeUnit);
}

function sameZone(a: NonNullable<Predicate["zone"]>, b: Predicate["zone"]): boolean {
  return (
    b !== undefined &&
    a.low.every((end, axis) => end === b.low[axis]) &&
    a.high.every((end, axis) => end === b.high[axis])
  );
}
