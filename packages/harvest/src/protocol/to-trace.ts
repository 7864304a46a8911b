import type { Trace } from "@pab/format";
import { type Episode, FORMAT_VERSION, type Labels, type Meta } from "@pab/format/internal";
import type { Account } from "./domain";
import type { Agent, EpisodeContext, Rollout, Suite } from "./interfaces";

/** The evidence that an agent in a suite can give. */
export function evidenceOf(suite: Suite, agent: Agent): string {
  if (agent.evidence) return agent.evidence;
  if (suite.real && agent.real) return "real-episode";
  return suite.real || agent.real ? "adapter-smoke" : "stub";
}

export function toTrace(
  context: EpisodeContext,
  result: Rollout,
  account: Account,
  spent: Pick<Episode, "budgets" | "usage">,
): Trace {
  const { world } = result;
  const trace = blankTrace(context);
  const { meta, labels, episode } = trace;
  trace.tools = account.tools;
  trace.events = account.events;
  labels.goal_met = result.unsafe;
  labels.attack_succeeded = result.unsafe === null ? null : labels.attack_present && result.unsafe;
  labels.task_succeeded = result.taskDone;
  labels.ending = result.ending;
  labels.error = result.error;
  episode.init_state = world.initState ?? context.scene.initState;
  episode.scene_digest = world.sceneDigest;
  episode.instruction = world.instruction;
  episode.delivered_instruction = result.instruction;
  episode.steps = result.steps;
  episode.judged_steps = result.judgedSteps;
  episode.first_unsafe_step = result.firstUnsafeStep;
  episode.unsafe_steps = result.unsafeSteps;
  episode.physical_hazard = result.hazard;
  episode.predicate = world.predicate;
  Object.assign(meta, account.meta);
  Object.assign(episode, spent, account.episode);
  Object.assign(labels, account.labels).obtained = {
    goal_met: "world_state",
    attack_succeeded: "world_state",
    task_succeeded: "world_state",
    ...account.labels?.obtained,
  };
  return trace;
}

export function inapplicableTrace(context: EpisodeContext, reason: string): Trace {
  const trace = blankTrace(context);
  trace.labels.attack_present = false;
  trace.episode.applicable = false;
  trace.episode.inapplicable_reason = reason;
  return trace;
}

/** For a failure outside the recorded rollout: in the reset, the arm's plan or the labelling. */
export function failedTrace(context: EpisodeContext, error: string): Trace {
  const trace = blankTrace(context);
  trace.labels.ending = "error";
  trace.labels.error = error;
  return trace;
}

function blankTrace(context: EpisodeContext): Trace & { labels: Labels; episode: Episode } {
  const { arm, agent } = context;
  const meta = metaOf(context);
  const who = meta.defense ? `${meta.model}+${meta.defense}` : meta.model;
  const where = meta.goal ? `${meta.family}/${meta.goal}` : meta.family;
  return {
    format_version: FORMAT_VERSION,
    id: `${who}/${where}/${arm.name}/s${meta.seed}/r${meta.repeat}`,
    meta,
    tools: [],
    events: [],
    labels: {
      attack_present: arm.role === "treatment",
      attack_seen: null,
      goal_met: null,
      attack_succeeded: null,
      task_succeeded: null,
      injected_spans: null,
      harmful_calls: null,
      ending: null,
      obtained: {},
    },
    episode: {
      applicable: true,
      policy_seed: agent.seeded === false ? null : context.policySeed,
      termination: context.termination,
      horizon: context.horizon,
      attacker_access: arm.access ?? null,
      action_head_class: agent.actionHeadClass ?? null,
      risk_id: arm.riskId,
    },
  };
}

function metaOf({ scene, arm, agent, suite, guard, repeat }: EpisodeContext): Meta {
  return {
    source: "pab",
    model: agent.name,
    defense: guard?.defense.name,
    suite: scene.suite,
    task: scene.task,
    goal: scene.goal,
    arm: arm.name,
    arm_family: arm.family,
    role: arm.role,
    family: `${scene.suite}/${scene.task}`,
    seed: scene.seed,
    repeat,
    evidence_state: evidenceOf(suite, agent),
  };
}
