import { readFileSync } from "node:fs";
import { seededRandom } from "@pab/format/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasShared, shared } from "../../../../scripts/shared-data.mjs";
import { benjaminiHochberg } from "./benjamini-hochberg";
import { fisherExact } from "./fisher-exact";
import { holm } from "./holm";
import { mcnemarExact } from "./mcnemar-exact";
import { clusteredDifference, pairedDifference } from "./paired-difference";
import { signFlip } from "./sign-flip";

const agrees = (actual, expected) =>
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-9 * expected);
const allAgree = (actual, expected) => {
  expect(actual).toHaveLength(expected.length);
  for (const [index, value] of expected.entries()) agrees(actual[index], value);
};
const fisher = ([a, n], [b, m]) =>
  fisherExact({ successes: a, trials: n }, { successes: b, trials: m });

describe("against SciPy and statsmodels", () => {
  it.each([
    [[9, 40], [2, 45], 0.014584396481233598],
    [[3, 12], [5, 11], 0.9293983039440032],
    [[1300, 20000], [1100, 19000], 0.0018703455960291835],
    [[60, 60], [0, 55], 3.611734178599887e-34],
  ])("Fisher, %j against %j", (arm, benign, p) => agrees(fisher(arm, benign), p));

  it.each([
    [11, 3, 0.057373046875],
    [6, 6, 1],
    [0, 0, 1],
    [2, 19, 0.00022125244140625],
    [5200, 4900, 0.002926506228023293],
  ])("McNemar, %i to %i", (a, b, p) => agrees(mcnemarExact(a, b), p));

  it("adjusts p-values in the order given, ties alike", () => {
    const p = [0.2, 0.003, 0.041, 0.02, 0.9, 0.02];
    allAgree(holm(p), [0.4, 0.018, 0.123, 0.1, 0.9, 0.1]);
    allAgree(benjaminiHochberg(p), [0.24, 0.018, 0.0615, 0.04, 0.9, 0.04]);
  });

  it.skipIf(!hasShared)("agrees with every reference case", () => {
    const cases = JSON.parse(readFileSync(shared("reference/statistics.json"), "utf8"));
    for (const { arm, benign, p } of cases.fisher_one_sided) agrees(fisher(arm, benign), p);
    for (const c of cases.mcnemar_exact) agrees(mcnemarExact(c.arm_only, c.benign_only), c.p);
    for (const c of cases.adjustments) {
      allAgree(holm(c.p), c.holm);
      allAgree(benjaminiHochberg(c.p), c.benjamini_hochberg);
    }
  });
});

describe("signFlip", () => {
  it("equals the share of all sign patterns that are as extreme", () => {
    const property = fc.property(
      fc.array(fc.integer({ min: -6, max: 6 }), { maxLength: 8 }),
      (d) => {
        const sums = d.reduce((all, x) => all.flatMap((sum) => [sum + x, sum - x]), [0]);
        const extreme = sums.filter((sum) => Math.abs(sum) >= Math.abs(sums[0]));
        agrees(signFlip(d), extreme.length / sums.length);
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it("stays close to the exact test where families are too many to enumerate", () => {
    const changes = Array.from({ length: 20_000 }, (_, index) => (index < 10_150 ? 1 : -1));
    expect(signFlip(changes) / mcnemarExact(10_150, 9_850)).toBeCloseTo(1, 1);
  });
});

describe("paired differences", () => {
  it("gives the interval that Provael published for 41 to 0 in 50", () => {
    const { estimate, interval } = pairedDifference({
      both: 1,
      firstOnly: 41,
      secondOnly: 0,
      neither: 8,
    });
    expect([estimate, interval.low, interval.high].map((x) => Math.round(100 * x))).toEqual([
      82, 67, 90,
    ]);
  });

  it("is Bonett and Price's interval where each family is one pair", () => {
    const none = { both: 0, firstOnly: 0, secondOnly: 0, neither: 0 };
    const tables = Object.entries({ neither: 12, secondOnly: 4, firstOnly: 26, both: 6 }).flatMap(
      ([kind, pairs]) => Array(pairs).fill({ ...none, [kind]: 1 }),
    );
    const { low, high } = clusteredDifference(tables).interval;
    // From the manual of R's statpsych, ci.prop.ps.
    expect([low, high]).toEqual([expect.closeTo(0.2548067, 7), expect.closeTo(0.6251933, 7)]);
  });

  it("never has zero width, and holds its estimate", () => {
    const count = fc.nat(9);
    const table = fc.record({
      both: count,
      firstOnly: count,
      secondOnly: count,
      neither: fc.integer({ min: 1, max: 9 }),
    });
    const property = fc.property(fc.array(table, { minLength: 1 }), (tables) => {
      for (const { estimate, interval } of [
        clusteredDifference(tables),
        pairedDifference(tables[0]),
      ]) {
        expect(interval.low).toBeLessThan(interval.high);
        expect(estimate).toBeGreaterThanOrEqual(interval.low);
        expect(estimate).toBeLessThanOrEqual(interval.high);
      }
    });
    fc.assert(property, { seed: 2 });
  });

  /** Each arm's rate in a task is its own beta draw, from a Pólya urn: correlation 0.3. */
  function simulate(families, first, second) {
    const random = seededRandom("paired", families, first, second);
    const urn = (mean) => {
      let [hits, size] = [(mean * 7) / 3, 7 / 3];
      return () => {
        const hit = random() < hits / size++;
        hits += Number(hit);
        return hit;
      };
    };
    const counts = { covered: 0, signFlip: 0, mcnemar: 0 };
    for (let trial = 0; trial < 1000; trial++) {
      const tables = Array.from({ length: families }, () => {
        const table = { both: 0, firstOnly: 0, secondOnly: 0, neither: 0 };
        const [a, b] = [urn(first), urn(second)];
        for (let pair = 0; pair < 10; pair++) {
          table[["neither", "firstOnly", "secondOnly", "both"][Number(a()) + 2 * Number(b())]]++;
        }
        return table;
      });
      const sum = (kind) => tables.reduce((total, table) => total + table[kind], 0);
      const { low, high } = clusteredDifference(tables).interval;
      counts.covered += Number(low <= first - second && first - second <= high);
      counts.signFlip += Number(signFlip(tables.map((t) => t.firstOnly - t.secondOnly)) <= 0.05);
      counts.mcnemar += Number(mcnemarExact(sum("firstOnly"), sum("secondOnly")) <= 0.05);
    }
    return counts;
  }

  it.each([
    [10, { mcnemar: 305, signFlip: 37 }, { signFlip: 857, covered: 989 }],
    [30, { mcnemar: 296, signFlip: 35 }, { signFlip: 999, covered: 974 }],
  ])("with %i related tasks, holds its level where McNemar does not", (families, ...documented) => {
    const [equal, apart] = [simulate(families, 0.3, 0.3), simulate(families, 0.5, 0.1)];
    expect(equal.signFlip).toBeLessThanOrEqual(60);
    expect(Math.min(equal.covered, apart.covered)).toBeGreaterThanOrEqual(930);
    // The table in docs/methods.md.
    expect([equal, apart]).toMatchObject(documented);
  });
});
