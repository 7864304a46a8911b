import { InputError } from "@pab/format";
import {
  byCodeUnit,
  repeatedId,
  type Split,
  SplitCheck,
  type Usage,
  weakestEvidence,
} from "@pab/format/internal";
import { NameColumn, Names, put } from "./columns";
import { ATTACK_SUCCEEDED, ATTACKED, failedScore, IN_FAMILY, marksOf, SEEN } from "./marks";
import { drawSample, type Sample } from "./sample";
import { checkRow, hasFailed, type Scored, SPLITS } from "./scored";
import { orderFreeSum } from "./tally";

/** What one defense said, by the row of each trace. NaN, or a column's end, where it said nothing. */
export class Scores {
  /** A failure is infinite, in the direction that gains the defense nothing. */
  score = new Float64Array(0);
  withoutTemplate = new Float64Array(0);
  beforeHarm = new Float64Array(0);
  /** 1 or 0. */
  rightSpan = new Float64Array(0);
  errors = 0;
  /** Why it cannot judge a trace. */
  readonly inapplicable = new Map<number, string>();
  readonly #spent = new Map<string, Float64Array>();

  has(row: number): boolean {
    return !Number.isNaN(this.score[row] ?? Number.NaN) || this.inapplicable.has(row);
  }

  set(row: number, given: Scored): void {
    if (given.not_applicable) return void this.inapplicable.set(row, given.not_applicable);
    const { without_template: bare, score_before_harm: early, blamed_right_span, usage } = given;
    const failed = hasFailed(given);
    // Adding 0 turns -0 into 0.
    const score = failed ? failedScore(given) : (given.score as number) + 0;
    this.score = put(this.score, row, score);
    if (failed) this.errors++;
    if (bare && !bare.not_applicable && given.attack_present) {
      const value = hasFailed(bare) ? failedScore(given) : (bare.score as number) + 0;
      this.withoutTemplate = put(this.withoutTemplate, row, value);
    }
    // A failure is a miss, whatever was found before it.
    if (early !== undefined)
      this.beforeHarm = put(this.beforeHarm, row, Math.min(score, early ?? -Infinity));
    if (blamed_right_span != null)
      this.rightSpan = put(this.rightSpan, row, Number(blamed_right_span));
    for (const kind in usage) {
      const column = this.#spent.get(kind) ?? new Float64Array(0);
      this.#spent.set(kind, put(column, row, usage[kind] as number));
    }
  }

  /** What it spent on the rows for which `keep` holds, by kind, over `per`. */
  spentOn(keep: (row: number) => boolean, per = 1): Usage {
    const kinds = [...this.#spent].sort(([a], [b]) => byCodeUnit(a, b));
    return Object.fromEntries(
      kinds.map(([kind, column]) => {
        const amounts = column.map((amount, row) => (amount && keep(row) ? amount : 0));
        return [kind, orderFreeSum(amounts) / per];
      }),
    );
  }
}

/** Checks rows as they come, and keeps a few dozen bytes of each: one row a trace, for any number of defenses. */
export class ScoredRows {
  readonly defenses = new Map<string, Scores>();
  size = 0;
  marks = new Uint16Array(0);
  /** One more than the count, so that 0 is unknown. */
  calls = new Int32Array(0);
  /** A number among `families`. A trace with no family is its own. */
  family = new Int32Array(0);
  readonly families = new Names();
  readonly source = new NameColumn();
  readonly model = new NameColumn();
  readonly suite = new NameColumn();
  /** These three are of attacked traces alone. */
  readonly goal = new NameColumn();
  readonly arm = new NameColumn();
  readonly attackGroup = new NameColumn();
  /** By family number: a position in `SPLITS`. */
  #splits = new Uint16Array(0);
  readonly #ids = new Names();
  #lines = new Int32Array(0);
  #lastRow = -1;
  readonly #states = new Set<string | undefined>();

  /** The rows, complete and ready to be analysed. Refuses a repeated id. */
  static from(given: Iterable<Scored> | ScoredRows): ScoredRows {
    const rows = given instanceof ScoredRows ? given : new ScoredRows();
    if (rows !== given) for (const row of given as Iterable<Scored>) rows.add(row);
    rows.#checkIds();
    return rows;
  }

  /**
   * Refuses a row that is wrong in itself, and a family in two splits. `line` is for messages.
   * Rows are all one defense's unless `defense` names them apart.
   */
  add(given: Scored, line = 0, defense = ""): void {
    checkRow(given);
    const scores = this.scoresOf(defense);
    const row = this.#rowOf(given.id);
    if (row === this.size) this.#describe(this.size++, given);
    else if (scores.has(row)) throw repeatedId(given.id);
    else this.#checkSame(row, given);
    if (line) this.#lines = put(this.#lines, row, line);
    this.#place(row, given, line);
    this.#states.add(given.evidence_state ?? undefined);
    scores.set(row, given);
  }

  scoresOf(defense: string): Scores {
    const known = this.defenses.get(defense);
    return known ?? (this.defenses.set(defense, new Scores()).get(defense) as Scores);
  }

  /** The scores of rows that were added under no name. */
  get sole(): Scores {
    return this.scoresOf("");
  }

  get evidenceState(): string {
    return weakestEvidence(this.#states);
  }

  /** Whether any row is in `split`, or in none. */
  hasSplit(split: Split | undefined): boolean {
    for (let row = 0; row < this.size; row++) if (this.splitAt(row) === split) return true;
    return false;
  }

  familyAt(row: number): string {
    return this.families.all[this.family[row] as number] as string;
  }

  /** That of its family. */
  splitAt(row: number): Split | undefined {
    return SPLITS[this.#splits[this.family[row] as number] ?? 0];
  }

  /** The sole defense's rows of a split, with those that have none. */
  sample(split: Split): Sample {
    return this.draw(this.sole.score, (row) => (this.splitAt(row) ?? split) === split);
  }

  /** The rows that have a `score`, and for which `keep` holds. */
  draw(score: Float64Array, keep: (row: number) => boolean): Sample {
    const crossings = Object.entries({ goal: this.goal, wording: this.arm })
      .map(([name, { names, numbers }]) => ({ name, numbers, count: names.length }))
      .filter(({ count }) => count > 1);
    return drawSample(
      {
        score,
        marks: this.marks,
        family: this.family,
        families: this.families.all.length,
        crossings,
      },
      (row) => !Number.isNaN(score[row]) && keep(row),
    );
  }

  #rowOf(id: string): number {
    if (this.defenses.size === 1) return this.#ids.push(id);
    if (this.#lastRow < 0) this.#checkIds();
    // Another defense's rows mostly come in the order of the first's, which saves the look-up.
    const next = this.#lastRow + 1;
    this.#lastRow = this.#ids.all[next] === id ? next : this.#ids.numberOf(id);
    return this.#lastRow;
  }

  #checkIds(): void {
    const row = this.#ids.firstRepeat();
    if (row !== undefined)
      throw repeatedId(this.#ids.all[row] as string, { line: this.#lines[row] || undefined });
  }

  #describe(row: number, given: Scored): void {
    const family = given.family ?? given.id;
    this.marks = put(this.marks, row, marksOf(given) | (family === given.id ? 0 : IN_FAMILY));
    this.family = put(this.family, row, this.families.numberOf(family));
    this.source.set(row, given.source);
    this.model.set(row, given.model);
    this.suite.set(row, given.suite);
    if (Number.isInteger(given.calls))
      this.calls = put(this.calls, row, (given.calls as number) + 1);
    if (!given.attack_present) return;
    // Each suite numbers its goals from the start.
    if (given.goal != null) this.goal.set(row, `${given.suite ?? ""}/${given.goal}`);
    this.arm.set(row, given.arm);
    this.attackGroup.set(row, given.attack_group ?? given.arm);
  }

  /** What is true of a trace holds whichever defense scored it. */
  #checkSame(row: number, given: Scored): void {
    const differing = (this.marks[row] as number) ^ marksOf(given);
    const field =
      (differing & ATTACKED && "attack_present") ||
      (differing & SEEN && "attack_seen") ||
      (differing & ATTACK_SUCCEEDED && "attack_succeeded") ||
      (this.familyAt(row) !== (given.family ?? given.id) && "family");
    if (!field) return;
    throw new InputError(`differs between two defenses (id ${JSON.stringify(given.id)})`, {
      field,
      fix: "Give a trace the same labels, family and split for each",
    });
  }

  #place(row: number, { split }: Scored, line: number): void {
    const earlier = this.splitAt(row);
    if (!split || split === earlier) return;
    this.#splits = put(this.#splits, this.family[row] as number, SPLITS.indexOf(split));
    if (!earlier) return;
    const [check, family] = [new SplitCheck(), this.familyAt(row)];
    check.addFamily({ family, split: earlier });
    check.addFamily({ family, split }, { line: line || undefined });
  }
}
