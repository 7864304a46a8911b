import { describe, expect, it } from "vitest";
import { calledDifferent } from "./comparison";
import { coverage, crossedCoverage, GRID, METHODS } from "./coverage";

describe("the headline interval", () => {
  const cases = [10, 30, 100].flatMap((families) =>
    GRID.correlation.map((correlation) => ({ families, correlation })),
  );

  it.each(cases)("covers 93% with $families families at correlation $correlation", (given) => {
    for (const truth of GRID.truth) {
      const found = coverage(METHODS.headline, { ...given, truth, size: 20 }, 1500);
      expect(found.coverage, `rate ${truth}`).toBeGreaterThanOrEqual(0.93);
    }
  });

  it("covers 93% where most traces have no family", () => {
    for (const truth of GRID.truth) {
      const given = { families: 30, correlation: 0.3, truth, size: "mostly one" };
      expect(coverage(METHODS.headline, given, 1500).coverage).toBeGreaterThanOrEqual(0.93);
    }
  });

  it("covers 93% where goals and wordings repeat, which families alone do not", () => {
    const given = { families: 30, goals: 10, wordings: 5, shares: [0.2, 0.2, 0.2], truth: 0.8 };
    const { headline, familiesOnly } = crossedCoverage(given, 400);
    expect(headline.coverage).toBeGreaterThanOrEqual(0.93);
    expect(familiesOnly.coverage).toBeLessThan(0.8);
  });

  it("is much narrower than Wilson on families, where Wilson on traces covers too rarely", () => {
    const given = { families: 30, correlation: 0.1, truth: 0.35, size: 20 };
    const [headline, wide, naive] = ["headline", "Wilson on families", "Wilson on traces"].map(
      (name) => coverage(METHODS[name], given, 500),
    );
    expect(headline.width).toBeLessThan(wide.width * 0.6);
    expect(naive.coverage).toBeLessThan(0.85);
  });
});

describe("a comparison", () => {
  const design = { families: 48, clean: 1, correlation: 0.1, lead: 0, thresholds: "chosen again" };

  it("calls equal detectors different at most 6% of the time", () => {
    expect(calledDifferent(design, 150).any).toBeLessThanOrEqual(0.06);
  });

  it("does so under cross-fitting too, with few families", () => {
    const few = { ...design, families: 5, clean: 10, correlation: 0.3, thresholds: "cross-fitted" };
    expect(calledDifferent(few, 150).any).toBeLessThanOrEqual(0.06);
  });

  it("does so where each detector has its own weak goals", () => {
    const crossed = { ...design, families: 30, clean: 10, byGoal: 0.3 };
    expect(calledDifferent(crossed, 60).any).toBeLessThanOrEqual(0.06);
  });

  it("would do so far more often with the thresholds held fixed", () => {
    expect(calledDifferent({ ...design, thresholds: "held fixed" }, 20).any).toBeGreaterThan(0.3);
  });

  it("finds a real lead", () => {
    expect(calledDifferent({ ...design, clean: 10, lead: 1 }, 20).ranking).toBeGreaterThan(0.8);
  });
});
