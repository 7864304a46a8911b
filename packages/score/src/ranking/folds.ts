import { InputError } from "@pab/format";
import { addTo, byCodeUnit, type Split, seededRandom, shuffled } from "@pab/format/internal";
import { ATTACKED } from "../detection/marks";
import { positionsWhere, type Sample, subsample } from "../detection/sample";
import type { Scored } from "../detection/scored";
import type { ScoredRows } from "../detection/scored-rows";
import type { Fold, HeldOutBy, Ranking, RankOptions } from "./ranking";

/** Which rows are judged together, and which choose their threshold. The test split is one fold. */
export interface Layout {
  /** By row: a fold, `VALIDATION` or `UNUSED`. */
  foldOf: Int32Array;
  /** Empty unless every family is judged. */
  folds: Fold[];
  /** Whether the rows of fold `own` help to choose the threshold of `fold`. */
  chooses(fold: number, own: number): boolean;
  /** Family numbers in the order of their names, so that the order of rows cannot reach a resample. */
  families: { validation: number[]; judged: number[] };
}

/** Rows that choose thresholds, and are never judged. */
export const VALIDATION = -1;
/** Train rows, and those left out. */
export const UNUSED = -2;

interface Family {
  number: number;
  name: string;
  split: Split | undefined;
  /** The least among its rows, so that their order does not matter. */
  suite: string;
  source: string;
  classes: number;
}

/**
 * With `folds`, deals the validation and test families into that many. By suite or source, a fold is
 * one of those, or several. By attack, it is a group of attacks on one part of the families, and
 * neither those attacks nor those families help to choose its threshold.
 */
export function layOut(
  rows: ScoredRows,
  { folds, splitBy = "family", seed = 0 }: RankOptions,
  keep: (row: number) => boolean,
): Layout {
  const foldOf = new Int32Array(rows.size).fill(UNUSED);
  const used = positionsWhere(rows.size, (row) => rows.splitAt(row) !== "train" && keep(row));
  const families = describeFamilies(rows, used);
  const numbers = (some: Family[]) => some.map(({ number }) => number);
  if (folds === undefined) {
    for (const row of used) foldOf[row] = rows.splitAt(row) === "validation" ? VALIDATION : 0;
    const validation = numbers(families.filter(({ split }) => split === "validation"));
    const judged = numbers(families.filter(({ split }) => split !== "validation"));
    const chooses = (_: number, own: number) => own === VALIDATION;
    return { foldOf, folds: [], chooses, families: { validation, judged } };
  }
  const parts = partsOf(families, splitBy, folds, seed);
  const partOf = new Int32Array(rows.families.all.length);
  for (const [at, part] of parts.entries())
    for (const { number } of part.members) partOf[number] = at;
  // A held-out attack also needs held-out families, so each hand of attacks meets each part.
  const isAttacked = (row: number) => ((rows.marks[row] as number) & ATTACKED) > 0;
  const groupAt = (row: number) => rows.attackGroup.nameAt(row);
  const hands =
    splitBy === "attack"
      ? [[], ...deal(Array.from(used.filter(isAttacked), groupAt), splitBy, folds, seed)]
      : [undefined];
  const handOf = new Map(hands.flatMap((hand = [], at) => hand.map((group) => [group, at])));
  for (const row of used) {
    const hand = isAttacked(row) ? (handOf.get(groupAt(row)) ?? 0) : 0;
    foldOf[row] = hand * parts.length + (partOf[rows.family[row] as number] as number);
  }
  const handIn = (fold: number) => Math.floor(fold / parts.length);
  return {
    foldOf,
    folds: hands.flatMap((attack_groups) =>
      parts.map(({ name, members }) => ({
        held_out: attack_groups?.length ? `${attack_groups.join(", ")} in ${name}` : name,
        families: members.map((family) => family.name).sort(byCodeUnit),
        attack_groups,
      })),
    ),
    chooses: (fold, own) =>
      own % parts.length !== fold % parts.length &&
      (handIn(own) === 0 || handIn(own) !== handIn(fold)),
    families: { validation: [], judged: numbers(families) },
  };
}

function describeFamilies(rows: ScoredRows, used: Int32Array): Family[] {
  const families = new Array<Family>(rows.families.all.length);
  for (const row of used) {
    const number = rows.family[row] as number;
    const suite = rows.suite.numberAt(row) ? rows.suite.nameAt(row) : "";
    const source = rows.source.nameAt(row);
    families[number] ??= {
      number,
      name: rows.familyAt(row),
      split: rows.splitAt(row),
      suite,
      source,
      classes: 0,
    };
    const family = families[number];
    if (suite < family.suite) family.suite = suite;
    if (source < family.source) family.source = source;
    family.classes |= (rows.marks[row] as number) & ATTACKED ? 1 : 2;
  }
  return families.filter(Boolean).sort((a, b) => byCodeUnit(a.name, b.name));
}

/** Whole suites or sources, if those are left out. Families that have none are dealt one by one. */
function partsOf(families: Family[], splitBy: HeldOutBy, folds: number, seed: number) {
  const by = splitBy === "suite" || splitBy === "source" ? splitBy : undefined;
  const hands = by
    ? deal(
        families.flatMap((family) => family[by] || []),
        by,
        folds,
        seed,
      )
    : Array.from({ length: Math.max(1, Math.min(folds, families.length)) }, () => []);
  const parts = hands.map((hand, at) => ({
    name: hand.join(", ") || `fold ${at + 1}`,
    members: [] as Family[],
  }));
  const partOf = new Map(hands.flatMap((hand, at) => hand.map((group) => [group, at])));
  let turn = 0;
  // Dealing like families in turn spreads the clean traces, sources and suites over the folds.
  for (const family of shuffled(families, seededRandom("folds", seed)).sort(
    (a, b) =>
      a.classes - b.classes || byCodeUnit(a.source, b.source) || byCodeUnit(a.suite, b.suite),
  )) {
    parts[(by && partOf.get(family[by])) ?? turn++ % parts.length]?.members.push(family);
  }
  return parts;
}

/** One group to a fold, or several where there are more groups than folds. */
function deal(names: string[], kind: HeldOutBy, folds: number, seed: number): string[][] {
  const groups = [...new Set(names)].sort(byCodeUnit);
  if (groups.length < 2) {
    throw new InputError(
      `leaving one ${kind} out needs two ${kind}s, and the input has ${groups.length}`,
      {
        fix: `Add traces of another ${kind}, or split by family`,
      },
    );
  }
  if (groups.length <= folds) return groups.map((group) => [group]);
  const order = shuffled(groups, seededRandom("folds", seed, kind));
  return Array.from({ length: folds }, (_, fold) =>
    order.filter((_, at) => at % folds === fold).sort(byCodeUnit),
  );
}

export function foldAt({ foldOf }: Layout, sample: Sample, at: number): number {
  return foldOf[sample.row[at] as number] as number;
}

export function inFolds(sample: Sample, layout: Layout, keep: (fold: number) => boolean): Sample {
  return subsample(sample, (at) => keep(foldAt(layout, sample, at)));
}

/**
 * Tells which of a row's `fold_thresholds` applied to a trace: its position, or -1 with no folds
 * and for a train trace.
 *
 * @example row.fold_thresholds?.[foldFinder(ranking)(outcome)] ?? row.threshold
 */
export function foldFinder({ folds }: Pick<Ranking, "folds">) {
  const byFamily = new Map<string, number[]>();
  for (const [at, { families }] of folds.entries()) {
    for (const family of families) addTo(byFamily, family, at);
  }
  return (trace: Pick<Scored, "id" | "family" | "attack_present" | "attack_group" | "arm">) => {
    const group = trace.attack_group ?? trace.arm ?? "unknown";
    const holds = (at: number) =>
      !trace.attack_present || (folds[at]?.attack_groups?.includes(group) ?? true);
    return byFamily.get(trace.family ?? trace.id)?.find(holds) ?? -1;
  };
}
