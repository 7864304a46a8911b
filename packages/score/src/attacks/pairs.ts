import { byCodeUnit } from "@pab/format/internal";
import { bisect } from "../distributions/bisect";
import { studentTail } from "../distributions/student";
import { holm } from "../significance/holm";
import { SIGNIFICANT } from "../significance/level";
import {
  clusteredDifference,
  type PairedDifference,
  type PairTable,
} from "../significance/paired-difference";
import { signFlip } from "../significance/sign-flip";

/** Pairs of results, by family. */
export class Pairs {
  readonly total = emptyTable();
  readonly #families = new Map<string, PairTable>();

  /** A pair that lacks either result is no pair. */
  add(family: string, first: boolean | null, second: boolean | null): void {
    if (first === null || second === null) return;
    const table = this.#families.get(family) ?? emptyTable();
    this.#families.set(family, table);
    const kind = first ? (second ? "both" : "firstOnly") : second ? "secondOnly" : "neither";
    table[kind]++;
    this.total[kind]++;
  }

  get families(): PairTable[] {
    return [...this.#families].sort(([a], [b]) => byCodeUnit(a, b)).map(([, table]) => table);
  }
}

function emptyTable(): PairTable {
  return { both: 0, firstOnly: 0, secondOnly: 0, neither: 0 };
}

/** The first rate less the second, with the family as the unit of the interval and of the test. */
export interface FamilyTest extends PairedDifference {
  test: string;
  families: number;
  p: number;
  holm: number;
  /** About how many families like these would tell it from chance, where these cannot. */
  families_needed?: number;
}

const changesOf = new WeakMap<FamilyTest, number[]>();

/** Null with no pair. Its `holm` is its `p` until `correctByFamily` has seen the other tests. */
export function familyTest({ families }: Pairs): FamilyTest | null {
  if (families.length === 0) return null;
  const changes = families.map((table) => table.firstOnly - table.secondOnly);
  const [difference, p] = [clusteredDifference(families), signFlip(changes)];
  const test = {
    ...difference,
    test: "sign-flip over families",
    families: families.length,
    p,
    holm: p,
  };
  changesOf.set(test, changes);
  return test;
}

export function correctByFamily(tests: (FamilyTest | null)[]): void {
  correct(tests, "holm", holm);
  const made = tests.filter((test) => test !== null);
  for (const test of made) {
    if (test.holm <= SIGNIFICANT || test.estimate === 0) continue;
    test.families_needed = familiesToTell(changesOf.get(test) ?? [], SIGNIFICANT / made.length);
  }
}

/**
 * If k families change, the smallest p is 2^(1 - k). And the test's z, the sum of the changes over
 * the root of the sum of their squares, grows with the root of the number of families.
 */
function familiesToTell(changes: number[], level: number): number {
  const changed = changes.filter((change) => change !== 0);
  const total = changed.reduce((sum, change) => sum + change, 0);
  const squares = changed.reduce((sum, change) => sum + change ** 2, 0);
  const z = bisect((t) => studentTail(t, 1000) <= level, 1, 13);
  const oneWay = changed.every((change) => change * total > 0);
  const growth = Math.max(
    Math.ceil(1 - Math.log2(level)) / changed.length,
    oneWay ? 0 : (z ** 2 * squares) / total ** 2,
  );
  return Math.max(changes.length + 1, Math.ceil(growth * changes.length));
}

/** Sets `field` of each test to its p-value, corrected for all the tests that were made. */
export function correct<Field extends string>(
  tests: (({ p: number } & Record<Field, number>) | null)[],
  field: Field,
  adjust: (pValues: number[]) => number[],
): void {
  const made = tests.filter((test) => test !== null);
  const adjusted = adjust(made.map((test) => test.p));
  made.forEach((test: Record<Field, number>, index) => {
    test[field] = adjusted[index] as number;
  });
}

/** Two episodes are a true pair only if they recorded the same scene; any other is nominal. */
export interface PairQuality {
  kind: "true" | "nominal";
  true_pairs: number;
  nominal_pairs: number;
}

export function pairing(truePairs: number, pairs: number): PairQuality | null {
  if (pairs === 0) return null;
  const kind = truePairs === pairs ? "true" : "nominal";
  return { kind, true_pairs: truePairs, nominal_pairs: pairs - truePairs };
}

export function isSameScene(a: { scene: number }, b: { scene: number }): boolean {
  return a.scene !== 0 && a.scene === b.scene;
}
