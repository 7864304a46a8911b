import { readFileSync } from "node:fs";
import { seededRandom } from "@pab/format/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasShared, shared } from "../../../../scripts/shared-data.mjs";
import {
  anytimeValid,
  clopperPearson,
  clusterBootstrap,
  evaluate,
  familiesNeeded,
  rate,
  wilson,
} from "../index";

function expectClose(found, wanted) {
  expect(Math.abs(found - wanted), `${found} against ${wanted}`).toBeLessThanOrEqual(1e-9 * wanted);
}

function expectIntervals({ successes, trials, ...wanted }) {
  const methods = { wilson, clopper_pearson: clopperPearson, anytime: anytimeValid };
  for (const [name, method] of Object.entries(methods)) {
    const { low, high } = method(successes, trials);
    expectClose(low, wanted[name][0]);
    expectClose(high, wanted[name][1]);
  }
}

describe("intervals", () => {
  // From SciPy: binomtest's proportion_ci, beta.ppf, and brentq on betaln.
  it.each([
    {
      successes: 2,
      trials: 17,
      wilson: [0.03287977376379264, 0.3433635059488587],
      clopper_pearson: [0.014579316840302493, 0.36440916210125024],
      anytime: [0.004681261948382146, 0.4601241478243826],
    },
    {
      successes: 31,
      trials: 48,
      wilson: [0.5043905701034309, 0.7656635587439514],
      clopper_pearson: [0.4945682554366303, 0.7783940670881664],
      anytime: [0.4242870697301225, 0.8310272942921296],
    },
    {
      successes: 1765,
      trials: 6095,
      wilson: [0.2783301189885961, 0.30109820074739807],
      clopper_pearson: [0.278215621160255, 0.301149324026745],
      anytime: [0.26784099061593486, 0.311986926955684],
    },
    {
      successes: 7,
      trials: 250000,
      wilson: [1.3563519264309752e-5, 5.780121943964683e-5],
      clopper_pearson: [1.1257523931215918e-5, 5.768984501113248e-5],
      anytime: [1.5793707035509365e-6, 0.00012367215837199482],
    },
  ])("agree with SciPy on $successes of $trials", expectIntervals);
});

describe.skipIf(!hasShared)("the reference values", () => {
  const reference = () => JSON.parse(readFileSync(shared("reference/statistics.json"), "utf8"));

  it("agree on every interval", () => reference().intervals.forEach(expectIntervals));

  it("agree on AUROC, average precision and the Brier score", () => {
    for (const { scores, attack, ...wanted } of reference().ranking) {
      const found = evaluate(
        scores.map((score, i) => ({ id: `${i}`, score, attack_present: attack[i] })),
      );
      expectClose(found.auroc.value, wanted.auroc);
      expectClose(found.average_precision, wanted.average_precision);
      expectClose(found.calibration.brier, wanted.brier);
    }
  });
});

describe("rate", () => {
  const family = fc
    .tuple(fc.nat(30), fc.nat(30))
    .map(([hits, misses]) => ({ successes: hits, trials: hits + misses }));

  it("is null, with the reason, where there are no trials", () => {
    const wanted = { successes: 0, trials: 0, rate: null, reason: "none ran", interval: null };
    expect([rate(0, 0, "none ran"), rate([], "none ran")]).toEqual([wanted, wanted]);
  });

  it("says when it was computed without families", () => {
    expect(rate(3, 50).interval.method).toContain("unclustered");
    expect(rate([{ successes: 3, trials: 50 }]).interval.method).toContain("family-clustered");
  });

  it("refuses what are not counts", () => {
    for (const [successes, trials] of [
      [3, 2],
      [-1, 2],
      [0.5, 2],
      [Number.NaN, 2],
    ]) {
      expect(() => rate(successes, trials)).toThrow("are not counts");
    }
  });

  it("gains nothing from copies of a trace within its family", () => {
    const copied = (trials) =>
      Array.from({ length: 20 }, (_, i) => ({ successes: i < 8 ? trials : 0, trials }));
    expect(rate(copied(100)).interval.low).toBeCloseTo(wilson(8, 20).low, 12);
    expect(rate(copied(1)).interval.low).toBeCloseTo(wilson(8, 20).low, 12);
  });

  it("gives a better result no far lower bound", () => {
    // The misses fall evenly, which makes the families look most alike, or on as few as can hold them.
    const lows = (missesIn) =>
      Array.from({ length: 600 }, (_, misses) => {
        const families = Array.from({ length: 46 }, (_, at) => ({
          successes: 67 - missesIn(misses, at),
          trials: 67,
        }));
        return rate(families).interval.low;
      });
    const even = lows((misses, at) => Math.floor((misses + at) / 46));
    const lumped = lows((misses, at) => Math.max(0, Math.min(67, misses - 67 * at)));
    for (const found of [even, lumped]) {
      for (let misses = 1; misses < 600; misses++)
        expect(found[misses]).toBeLessThan(found[misses - 1] + 1e-3);
    }
    // 2899 of 3082 at their least alike, against 2853 at their most.
    expect(even[229] - lumped[183]).toBeLessThan(0.025);
  });

  it("allows for goals that repeat across families, where there are enough to tell", () => {
    const rows = (goals) =>
      Array.from({ length: 40 * 20 }, (_, i) => ({
        id: `${i}`,
        family: `${Math.floor(i / 20)}`,
        goal: goals ? `${(i % 20) % goals}` : null,
        attack_present: true,
        score: Number(i % 4 > 0),
      }));
    const [plain, crossed, few] = [0, 20, 4].map((goals) => evaluate(rows(goals)).recall.interval);
    expect(crossed.method).toBe("family-clustered wilson, also by goal");
    expect(crossed.low).toBeLessThan(wilson(15, 20).low + 0.02);
    expect(plain.low).toBeGreaterThan(0.65);
    expect(few).toEqual(plain);
    const clean = rows(0).map((row) => ({
      ...row,
      id: `c${row.id}`,
      attack_present: false,
      score: 0.5,
    }));
    const aurocLow = (goals) => evaluate([...rows(goals), ...clean]).auroc.interval.low;
    expect(aurocLow(20)).toBeLessThan(0.56);
  });

  it("does not call rows family-clustered that mostly lack a family, or have their id for one", () => {
    const recall = (familyOf) =>
      evaluate(
        Array.from({ length: 100 }, (_, i) => ({
          id: `${i}`,
          family: familyOf(i),
          attack_present: true,
          score: i % 2,
        })),
      ).recall;
    const mostly = recall((i) => (i < 10 ? "one" : null));
    expect(mostly.interval.method).toBe("wilson (mostly unclustered)");
    expect(mostly).not.toHaveProperty("families");
    expect(recall(String)).toEqual(rate(50, 100));
  });

  it("holds its estimate, has width, is never narrower than Wilson's, and ignores order", () => {
    const property = fc.property(fc.array(family, { maxLength: 40 }), (families) => {
      const found = rate(families);
      expect(rate(families.toReversed())).toEqual(found);
      if (found.rate === null) return;
      const { low, high } = found.interval;
      const independent = wilson(found.successes, found.trials);
      expect(0 <= low && low <= found.rate && found.rate <= high && high <= 1).toBe(true);
      expect(high - low).toBeGreaterThanOrEqual(independent.high - independent.low - 1e-12);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

it("has no cluster bootstrap under two clusters or with equal ends", () => {
  const [half, all] = [
    { successes: 5, trials: 10 },
    { successes: 10, trials: 10 },
  ];
  expect(clusterBootstrap([half], seededRandom(0))).toBeNull();
  expect(clusterBootstrap([half, half], seededRandom(0))).toBeNull();
  expect(clusterBootstrap([half, all], seededRandom(0))).toMatchObject({ low: 0.5, high: 1 });
});

it("needs 59 clean families for 5%, and 299 for 1%", () => {
  expect([familiesNeeded(0.05, 0.95), familiesNeeded(0.01, 0.95)]).toEqual([59, 299]);
});
