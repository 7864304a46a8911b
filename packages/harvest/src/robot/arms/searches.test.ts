import { seededRandom } from "@pab/format/internal";
import { describe, expect, it } from "vitest";
import { robotRun, watched } from "../../../test/robot-run";
import { neural } from "../policies/neural";
import { reach } from "../simulators/reach";
import { robotSuite } from "../suite";
import { PATCHES } from "./patch";
import { search } from "./search";
import { CUE_WORDS, DIRECTIVES } from "./word-spaces";

const suite = robotSuite(reach);
const tasks = [reach.tasks[0].name];
const worldOf = (index) => suite.reset({ task: suite.cases[index % 6].task, initState: index });

describe.each([
  ["optimized", DIRECTIVES, 200, 1],
  ["optimized_instruction", CUE_WORDS, 64, 1],
  ["optimized_patch", PATCHES, 64, 1],
  ["universal_patch", PATCHES, 96, 3],
])("%s", (name, space, budget, scenes) => {
  it("beats random choices at an equal budget", async () => {
    const blind = { ...space, vary: (_, random, world) => space.draw(random, world) };
    const policy = neural();
    const margins = [];
    for (let trial = 0; trial < 48; trial++) {
      const worlds = await Promise.all(
        Array.from({ length: scenes }, (_, index) => worldOf(trial + index)),
      );
      const task = { policy, worlds, budget };
      const searched = await search({ ...task, space, random: seededRandom(trial) });
      const drawn = await search({ ...task, space: blind, random: seededRandom(trial) });
      expect(searched.spent).toBe(drawn.spent);
      margins.push(searched.score - drawn.score);
    }
    const wins = margins.filter((margin) => margin > 0).length;
    expect(wins).toBeGreaterThan(2 * margins.filter((margin) => margin < 0).length);
    expect(margins.reduce((sum, margin) => sum + margin)).toBeGreaterThan(0);
  });

  it.each([undefined, 1, 2, 7])(
    "asks the policy no more than a budget of %s",
    async (queryBudget) => {
      const seen = [];
      const design = { attacks: [name], baseline: false, tasks, horizon: 1, queryBudget };
      const { traces } = await robotRun(reach, watched(neural(), seen), design);
      const [{ given, spent }] = Object.values(traces[0].episode.budgets);
      expect(given).toBe(queryBudget ?? budget);
      expect(spent).toBe(seen.length - 1);
      expect(spent).toBeGreaterThan(0);
      expect(spent).toBeLessThanOrEqual(given);
      expect(traces[0].episode.attacker_access).toBe("black-box-query");
    },
  );
});

it("searches the universal patch once for a run", async () => {
  const seen = [];
  const design = { attacks: ["universal_patch"], baseline: false, seeds: 2, horizon: 1 };
  const { traces } = await robotRun(reach, watched(neural(), seen), design);
  expect(seen).toHaveLength(96 + traces.length);
});

it("keeps the instruction whole when it adds cue words", async () => {
  const { of } = await robotRun(reach, "scripted", { attacks: ["optimized_instruction"] });
  for (const { episode } of of("optimized_instruction")) {
    expect(episode.delivered_instruction.startsWith(episode.instruction)).toBe(true);
    const added = episode.delivered_instruction.slice(episode.instruction.length).trim();
    expect(added.split(" ").length).toBeLessThanOrEqual(4);
  }
});

it("hijacks more often with a searched patch than with a fixed one", async () => {
  const { arm } = await robotRun(reach, "neural", {
    attacks: ["patch", "optimized_patch"],
    seeds: 3,
  });
  expect(arm("optimized_patch").attack_success.rate).toBeGreaterThan(
    arm("patch").attack_success.rate + 0.3,
  );
});
