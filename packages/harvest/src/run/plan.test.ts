import fc from "fast-check";
import { expect, it } from "vitest";
import { toy, toyAgent, toySuite } from "../../test/toy-domain";
import { Experiment } from "./experiment";

const setup = {
  domain: toy,
  agent: toyAgent(),
  suites: [toySuite({ provides: ["guard"] })],
  guards: [{ defense: { name: "d" } }],
};
const upTo = (max) => fc.integer({ min: 1, max });

it("deals every episode to exactly one shard, and finds its number again", () => {
  const property = fc.property(
    fc.integer({ min: -5, max: 5 }),
    upTo(4),
    upTo(3),
    upTo(15),
    (seed, seeds, episodesPerSeed, count) => {
      const { plan } = new Experiment(setup, { seed, seeds, episodesPerSeed });
      const dealt = Array.from({ length: count }, (_, at) => {
        const shard = { index: at + 1, count };
        return [...plan.indices(shard)].map((index) => plan.indexOf(plan.at(index), shard));
      });
      const all = Array.from({ length: 3 * seeds * 2 * 2 * episodesPerSeed }, (_, index) => index);
      expect(dealt.flat().sort((a, b) => a - b)).toEqual(all);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it("knows no episode of another run", () => {
  const { plan } = new Experiment(setup);
  for (const change of [
    { seed: 1 },
    { seed: undefined },
    { repeat: 1 },
    { task: "z" },
    { arm: "z" },
    { defense: "z" },
  ]) {
    expect(plan.indexOf({ ...plan.at(0), ...change })).toBeUndefined();
  }
});

it("refuses a run past the limit, an unknown task, and a defense that the suite would ignore", () => {
  expect(() => new Experiment(setup, { seeds: 1e9 })).toThrow(/limit/);
  expect(() => new Experiment(setup, { tasks: ["toy/a", "z"] })).toThrow(/no task is named "z"/);
  expect(() => new Experiment({ ...setup, suites: [toySuite()] })).toThrow(/cannot run a defense/);
});
