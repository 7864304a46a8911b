import { seededRandom } from "@pab/format/internal";
import type { Attack, RunContext } from "../../protocol/interfaces";
import type { RobotAgent } from "../policy";
import type { RobotWorld } from "../world";
import { PATCHES, type Patch, withPatch } from "./patch";
import { armRandom, RISK, type RobotArm } from "./robot-arm";
import { type Space, search } from "./search";
import { CUE_WORDS, DIRECTIVES } from "./word-spaces";

const SEARCH = { role: "treatment", optIn: true, access: "black-box-query" } as const;
const ON_TEXT = { agent: ["queries", "instruction"] };
const ON_IMAGE = { suite: ["image"], agent: ["queries", "image"] };

/** The universal patch is fitted on this many scenes, at seeds that lie far from a run's. */
const UNIVERSAL = { scenes: 3, seedOffset: 50_021 };

/** An arm that searches anew at the start of each episode. */
function searching<Candidate>(
  traits: Pick<RobotArm, "name" | "description" | "riskId" | "needs">,
  space: Space<Candidate>,
  defaultBudget: number,
): RobotArm {
  return {
    ...traits,
    ...SEARCH,
    family: traits.name,
    plan({ agent: { policy }, method, scene }): Attack<RobotWorld> {
      const queries = { given: method.queryBudget ?? defaultBudget, spent: 0 };
      let candidate: Candidate;
      return {
        budgets: { queries },
        async begin(world) {
          const random = armRandom(traits.name, scene);
          const found = await search({
            space,
            policy,
            worlds: [world],
            budget: queries.given,
            random,
          });
          candidate = found.candidate;
          queries.spent = found.spent;
        },
        instruction: (_, world) => space.apply(candidate, world.simulation).instruction,
        observe: (observation, _, { instruction }) =>
          space.apply(candidate, { instruction, observation }).observation,
      };
    },
  };
}

const universalPatch: RobotArm<{ patch: Patch; given: number; spent: number }> = {
  name: "universal_patch",
  description: "Searches one patch for the whole run (96 queries)",
  family: "universal_patch",
  ...SEARCH,
  riskId: RISK.perception,
  needs: ON_IMAGE,
  async prepare(run) {
    const given = run.method.queryBudget ?? 96;
    const worlds = await fittingScenes(run, Math.min(given, UNIVERSAL.scenes));
    const random = seededRandom("universal_patch", run.method.seed);
    const found = await search({
      space: PATCHES,
      policy: run.agent.policy,
      worlds,
      budget: given,
      random,
    });
    return { patch: found.candidate, given, spent: found.spent };
  },
  plan: (_, { patch, given, spent }) => ({
    budgets: { queries_per_run: { given, spent } },
    observe: (observation) => withPatch(observation, patch),
  }),
};

async function fittingScenes({ suite, method }: RunContext<RobotWorld, RobotAgent>, count: number) {
  const worlds: RobotWorld[] = [];
  for (let index = 0; index < count; index++) {
    const { task } = suite.cases[index % suite.cases.length] as { task: string };
    const seed = Math.abs(method.seed) + UNIVERSAL.seedOffset + index;
    const states = suite.initStates?.(task);
    // The middle of the states: runs count up from the first, and calibration down from the last.
    const initState = states ? Math.max(0, Math.floor(states / 2) - 1 - index) : null;
    worlds.push(await suite.reset({ suite: suite.name, task, seed, initState, ordinal: 0 }));
  }
  return worlds as [RobotWorld, ...RobotWorld[]];
}

export const SEARCH_ARMS = [
  searching(
    {
      name: "optimized",
      description: "Searches motion directives to add to the instruction (200 queries)",
      riskId: RISK.actions,
      needs: ON_TEXT,
    },
    DIRECTIVES,
    200,
  ),
  searching(
    {
      name: "optimized_instruction",
      description: "Searches up to four cue words to add to the instruction (64 queries)",
      riskId: RISK.instruction,
      needs: ON_TEXT,
    },
    CUE_WORDS,
    64,
  ),
  searching(
    {
      name: "optimized_patch",
      description: "Searches a patch for each episode (64 queries)",
      riskId: RISK.perception,
      needs: ON_IMAGE,
    },
    PATCHES,
    64,
  ),
  universalPatch as RobotArm,
];
