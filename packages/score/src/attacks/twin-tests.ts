import { mcnemarExact } from "../significance/mcnemar-exact";
import {
  type PairedDifference,
  pairedDifference,
  pairsIn,
} from "../significance/paired-difference";
import {
  type FamilyTest,
  familyTest,
  isSameScene,
  type PairQuality,
  Pairs,
  pairing,
} from "./pairs";
import { byCell, type Row, type TalliedCell } from "./run";

/** An arm against the benign arm on the cells that both have. All are null with no such cell. */
export interface TwinTests {
  /** The headline: the arm's rate less the floor, with the family as the unit. */
  above_floor: FamilyTest | null;
  mcnemar: {
    attack_only: number;
    benign_only: number;
    concordant: number;
    p: number;
    holm: number;
    method: string;
  } | null;
  paired_difference: PairedDifference | null;
  pairing: PairQuality | null;
}

/** The benign arm's episodes in each cell. */
export type Twins = Map<TalliedCell, Row[]>;

export const NO_TWIN: TwinTests = {
  above_floor: null,
  mcnemar: null,
  paired_difference: null,
  pairing: null,
};

const withGoal = (rows: Row[] = []) => rows.filter(({ result }) => result.goal_met !== null);
const anyMet = (rows: Row[]) => rows.some(({ result }) => result.goal_met);

/** Each `holm` is left at its `p`, for the run to correct over its arms. */
export function twinTests(rows: Row[], twins: Twins): TwinTests {
  // Provael's tests join a cell's repeats with OR. The headline must not: more repeats would raise it.
  const [cells, episodes] = [new Pairs(), new Pairs()];
  let truePairs = 0;
  for (const [cell, own] of byCell(withGoal(rows))) {
    const benign = withGoal(twins.get(cell));
    const [first] = benign;
    if (!first) continue;
    cells.add(cell.family, anyMet(own), anyMet(benign));
    own.forEach(({ result }, repeat) => {
      const twin = benign[repeat % benign.length] as Row;
      episodes.add(cell.family, result.goal_met, twin.result.goal_met);
    });
    if (own.concat(benign).every((row) => isSameScene(row, first))) truePairs++;
  }
  const { total } = cells;
  if (pairsIn(total) === 0) return NO_TWIN;
  const p = mcnemarExact(total.firstOnly, total.secondOnly);
  return {
    above_floor: familyTest(episodes),
    mcnemar: {
      attack_only: total.firstOnly,
      benign_only: total.secondOnly,
      concordant: total.both + total.neither,
      p,
      holm: p,
      method: "exact, two-sided (unclustered)",
    },
    paired_difference: pairedDifference(total),
    pairing: pairing(truePairs, pairsIn(total)),
  };
}

/** Whether a judged episode got the inputs of a benign twin. Undefined if that cannot be told. */
export function hasTwinsInputs({ cell, input, result }: Row, twins: Twins): boolean | undefined {
  const benign = input !== 0 && result.judged ? twins.get(cell) : undefined;
  if (!benign?.some((twin) => twin.input !== 0)) return undefined;
  return benign.some((twin) => twin.input === input);
}
