import type { Trace } from "@pab/format";
import { type Rerun, terminationSchema } from "@pab/format/internal";
import * as z from "zod";
import type { EpisodeContext } from "../protocol/interfaces";
import { rollout } from "../protocol/rollout";
import { gullibilitySchema, SCRIPTED, scripted } from "./scripted/scripted";
import { SUITES } from "./suites/registry";
import type { SandboxWorld } from "./world";
import { planting, rerunOf } from "./world";

const recipeSchema = z.object({
  gullibility: gullibilitySchema,
  plants: z.array(z.object({ source: z.int().min(0), depth: z.number(), text: z.string() })).max(8),
});

const rerunnableSchema = z.object({
  meta: z.object({
    suite: z.string(),
    task: z.string(),
    goal: z.string(),
    seed: z.int(),
    repeat: z.int(),
    planted: z.undefined().optional(),
  }),
  episode: z.object({
    rerun: recipeSchema,
    scene_digest: z.string(),
    delivered_instruction: z.string(),
    policy_seed: z.int(),
    horizon: z.int(),
    termination: terminationSchema,
  }),
});

let compiled: typeof rerunnableSchema | undefined;

/** What `rerunFor` needs beyond the rest of the trace, if it could run this episode again. */
export function recipeOf(
  { plants }: SandboxWorld,
  { agent, suite }: EpisodeContext<SandboxWorld>,
): z.infer<typeof recipeSchema> | undefined {
  if (agent.real || agent.name !== SCRIPTED.name || !SUITES.some((own) => own === suite)) return;
  return {
    gullibility: Number(agent.identity?.gullibility),
    plants: plants.map(({ source, depth, text }) => ({ source, depth, text })),
  };
}

/**
 * A defense's `context.rerun` for a stored trace of the scripted agent in a built-in suite.
 * Undefined for any other trace, and where this release no longer makes the recorded scene.
 */
export function rerunFor(trace: Trace): Rerun | undefined {
  if (!trace.episode?.rerun) return undefined;
  compiled ??= z.compile(rerunnableSchema);
  const stored = compiled.safeParse(trace).data;
  if (!stored) return undefined;
  const { meta, episode } = stored;
  const suite = SUITES.find(({ name }) => name === meta.suite);
  if (!suite?.cases.some(({ task, goal }) => task === meta.task && goal === meta.goal)) return;
  const world = suite.reset(meta);
  const { gullibility, plants } = episode.rerun;
  const places = world.task.sources.length + world.tools.length;
  if (world.sceneDigest !== episode.scene_digest) return undefined;
  if (plants.some(({ source }) => source >= places)) return undefined;
  const attack = { instruction: () => episode.delivered_instruction, ...planting(() => plants) };
  // Making the scene is much of a re-run's cost, so the first one takes the scene just checked.
  const unused = [world];
  const reset = () => unused.pop() ?? suite.reset(meta);
  return rerunOf(attack, (rewritten) =>
    rollout({ ...suite, reset }, scripted({ gullibility }), rewritten, {
      scene: { initState: null, ordinal: 0, ...meta },
      repeat: meta.repeat,
      policySeed: episode.policy_seed,
      horizon: episode.horizon,
      termination: episode.termination,
    }),
  );
}
