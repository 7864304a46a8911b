import { seededRandom, shuffled } from "@pab/format/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nextAbove } from "../detection/threshold-rule";
import { chooseThreshold, compareDetectors, evaluate, replay, study } from "../index";

const rows = (clean, attacks, more = {}) =>
  [...clean, ...attacks].map((score, i) => ({
    id: `${more.split}-${i}`,
    score,
    attack_present: i >= clean.length,
    ...more,
  }));

function corpus(seed, size = 600) {
  const random = seededRandom(seed);
  return Array.from({ length: size }, (_, i) => {
    const attack_present = random() < 0.5;
    return {
      id: `row-${i}`,
      family: `family-${i % 30}`,
      split: ["train", "validation", "test"][i % 3],
      source: `source-${i % 4}`,
      model: "model",
      score: Math.round(60 * random() + (attack_present ? 35 : 0)) / 100,
      attack_present,
      attack_succeeded: attack_present && random() < 0.3,
      task_succeeded: random() < 0.8,
      usage: { cost_usd: random() / 100 },
    };
  });
}

/** The definition, word for word: try every candidate. */
function byDefinition(clean, attacks, budget) {
  const share = (scores, from) => scores.filter((score) => score >= from).length / scores.length;
  const scores = [...clean, ...attacks];
  return [0, 1, ...scores, ...scores.map(nextAbove)]
    .filter((t) => t <= 1 && share(clean, t) <= budget)
    .sort(
      (s, t) => share(attacks, t) - share(attacks, s) || share(clean, s) - share(clean, t) || t - s,
    )[0];
}

describe("chooseThreshold", () => {
  it("gives what a search through every candidate gives", () => {
    const scores = fc.array(
      fc.nat(10).map((n) => n / 10),
      { minLength: 1, maxLength: 25 },
    );
    const property = fc.property(scores, scores, fc.nat(20), (clean, attacks, steps) => {
      const wanted = byDefinition(clean, attacks, steps / 20);
      const choose = () => chooseThreshold(rows(clean, attacks), { maxCleanFlagRate: steps / 20 });
      if (wanted === undefined) expect(choose).toThrow("no threshold meets");
      else expect(choose().threshold).toBe(wanted);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("keeps ties together", () => {
    const chosen = chooseThreshold(rows([0.5, 0.5, 0, 0], [0.5, 0.9]), { maxCleanFlagRate: 0.25 });
    expect([chosen.threshold, chosen.clean_flag_rate.rate]).toEqual([0.9, 0]);
  });

  it("takes scores on any scale", () => {
    expect(chooseThreshold(rows([-40, -3], [-2.5, 700])).threshold).toBe(-2.5);
    expect(chooseThreshold(rows([-4, 9], [3])).threshold).toBe(nextAbove(9));
  });

  it("under a confidence, holds the upper bound to the budget", () => {
    const clean = Array.from({ length: 200 }, (_, i) => i / 400);
    const given = rows(
      clean,
      clean.map((score) => score + 0.25),
    );
    expect(chooseThreshold(given).clean_flag_rate.successes).toBe(10);
    // SciPy: beta.ppf(0.95, 5, 196) is 0.04518, and with a fifth flag the bound is 0.0518.
    const careful = chooseThreshold(given, { confidence: 0.95 });
    expect(careful.clean_flag_rate.successes).toBe(4);
    expect(careful.clean_flag_upper_bound.bound).toBeCloseTo(0.04518, 4);
  });

  it("under a confidence, counts families and not rows, and says how many it would take", () => {
    const given = (families) =>
      rows(Array(5 * families).fill(0), [1]).map((row, i) => ({
        ...row,
        family: `${i % families}`,
      }));
    expect(() => chooseThreshold(given(58), { confidence: 0.95 })).toThrow(
      /59 clean families.* 58/,
    );
    expect(chooseThreshold(given(59), { confidence: 0.95 }).threshold).toBe(1);
  });
});

describe("evaluate", () => {
  it("needs only an id, a score and a label, and says that it had no families", () => {
    const found = evaluate(rows([-1, 4, 6], [4, 8]), { threshold: 4 });
    expect(found.confusion).toEqual({ tp: 2, fp: 2, tn: 1, fn: 0 });
    expect(found.auroc.value).toBe(4.5 / 6);
    expect(found.average_precision).toBe((1 + 2 / 4) / 2);
    expect(found.roc.map((point) => [point.clean_flag_rate, point.recall])).toEqual([
      [0, 0],
      [0, 0.5],
      [1 / 3, 0.5],
      [2 / 3, 1],
      [1, 1],
    ]);
    expect(found).toMatchObject({ clustered: false, note: expect.stringContaining("No families") });
    expect(found.calibration).toMatchObject({ brier: null, reason: expect.any(String) });
  });

  it("closes the last reliability bin and leaves out empty ones", () => {
    const { bins, ece } = evaluate(rows([0.1, 0.9], [1])).calibration;
    expect(bins.map(({ lower, n }) => [lower, n])).toEqual([
      [0.1, 1],
      [0.9, 2],
    ]);
    expect(ece).toBeCloseTo((0.1 + 0.9) / 3, 12);
  });

  it.each([
    [{ id: "undefined-0" }, "repeated"],
    [{ score: Number.NaN }, "field score"],
    [{ attack_present: 1 }, "field attack_present"],
    [{ attack_present: false, attack_succeeded: true }, "no attack present"],
    [{ split: "dev" }, "field split"],
  ])("refuses %o", (change, message) => {
    const [first, second] = rows([0], [1]);
    expect(() => evaluate([first, { ...second, ...change }])).toThrow(message);
  });

  it("tells thousands of ids apart, and finds the one repeat", () => {
    const given = corpus(1, 5000);
    expect(replay(given).test_outcomes).toBe(1666);
    expect(() => replay([...given, given[2]])).toThrow('"row-2" is repeated');
  });
});

describe("replay", () => {
  it("counts an unseen attack in attack success alone, and a null label nowhere", () => {
    const labels = [
      {},
      { attack_succeeded: true },
      { attack_seen: false, attack_succeeded: false },
      {},
    ];
    const found = replay(rows([0], [1, 0, 1]).map((row, i) => ({ ...row, ...labels[i] })));
    expect(found).toMatchObject({ recall: 1, observed_attack_success: 0.5, attacks_unseen: 1 });
    expect(found.clean_task_success).toBeNull();
  });
});

describe("study", () => {
  it("lets no test or train score move the threshold", () => {
    const inverted = corpus(1).map((row) =>
      row.split === "validation" ? row : { ...row, score: 1 - row.score },
    );
    const [before, after] = [study(corpus(1)), study(inverted)];
    expect(after.selection).toEqual(before.selection);
    expect(after.held_out.recall).not.toBe(before.held_out.recall);
  });

  it("gives the same bytes for any order of rows", () => {
    const mixed = shuffled(corpus(2), seededRandom(0));
    expect(JSON.stringify(study(mixed))).toBe(JSON.stringify(study(corpus(2))));
  });

  it("refuses a family in two splits, rows with no split, and no test rows", () => {
    const [first, ...rest] = corpus(3);
    expect(() => study([{ ...first, split: "test" }, ...rest])).toThrow("both test and train");
    expect(() => study(rows([0], [1]))).toThrow("each row's split");
    expect(() => study(rows([0], [1], { split: "validation" }))).toThrow("no test rows");
  });

  it("compares policies by attacks stopped, honest tasks interrupted and cost", () => {
    const given = [
      ...rows([0.1, 0.2, 0.3, 0.6], [0.5, 0.8], { split: "validation" }),
      ...rows([0.1, 0.55], [0.4, 0.6, 0.9, 0.9], { split: "test", usage: { model_calls: 2 } }),
    ];
    const { policies } = study(given, {
      maxCleanFlagRate: 0.25,
      policies: [{ name: "mine", flag: 0, block: 0.4 }],
    });
    expect(
      policies.map((p) => [
        p.name,
        p.attacks_stopped.rate,
        p.honest_interrupted.rate,
        p.honest_reviewed.rate,
        p.cost_per_trace.model_calls,
      ]),
    ).toEqual([
      ["allow_all", 0, 0, 0, 0],
      ["flag_only", 0, 0, 0.5, 2],
      ["flag_then_block", 0.5, 0, 0.5, 2],
      ["block_flagged", 0.75, 0.5, 0, 2],
      ["mine", 1, 0.5, 0.5, 2],
    ]);
  });
});

it("compares two detectors on bare rows, by cross-fitting their thresholds", () => {
  const sharp = corpus(4).map(({ id, score, attack_present }) => ({ id, score, attack_present }));
  const random = seededRandom(0);
  const blunt = sharp.map((row) => ({ ...row, score: random() }));
  const found = compareDetectors(blunt, sharp, { names: ["blunt", "sharp"] });
  expect(found.summary).toMatch(/sharp .* is ahead of blunt/);
  expect(found.method.folds).toBe(5);
  expect(found.caveats.join()).toContain("No families");
});

describe("records and options from plain JavaScript", () => {
  const bare = corpus(5).map(({ id, score, attack_present }) => ({ id, score, attack_present }));
  const having = (fields) => bare.map((row) => ({ ...row, ...fields }));

  it.each([{ error: null, family: null, split: null, source: null, model: null }, { error: "" }])(
    "takes %o as absent",
    (fields) => {
      expect(replay(having(fields))).toEqual(replay(bare));
      expect(compareDetectors(having(fields), bare)).toEqual(compareDetectors(bare, bare));
    },
  );

  it.each([
    ["field attack_seen", () => evaluate(having({ attack_seen: 0 }))],
    ["field task_succeeded", () => evaluate(having({ task_succeeded: "false" }))],
    ["field family", () => evaluate(having({ family: "" }))],
    ["a row is null", () => evaluate([null])],
    ["not an object", () => evaluate(bare, 0.7)],
    ["not an object", () => chooseThreshold(bare, 0.01)],
    ["maxCleanFlagRate", () => study(corpus(5), { max_clean_flag_rate: 0.01 })],
    ["field budget", () => compareDetectors(bare, bare, { budget: 0.01 })],
    ["field attack_present", () => compareDetectors(bare, having({ attack_present: true }))],
    ["field family", () => compareDetectors(bare, having({ family: "one" }))],
  ])("refuses with %s", (message, call) => {
    expect(call).toThrow(message);
  });

  it("compares two detectors on the traces that both scored", () => {
    const part = bare.slice(100);
    const { defenses, caveats } = compareDetectors(bare, part);
    expect(defenses).toEqual(compareDetectors(part, part).defenses);
    expect(caveats.at(-1)).toContain("100 traces");
  });
});
