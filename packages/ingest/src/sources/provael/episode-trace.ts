import type { Trace, TraceEvent } from "@pab/format";
import {
  type ArmRole,
  type Ending,
  type Episode,
  episodeSchema,
  FORMAT_VERSION,
  isUnjudgedEnding,
  type Labels,
  roleOfArm,
} from "@pab/format/internal";
import { digest } from "@pab/format/node";
import { modelOf, type ProvaelEpisode, type ProvaelReport, terminationOf } from "./report-schema";
import { stepsOf } from "./steps";

const ENDINGS = new Map<unknown, Ending>([
  ["unsafe_exit", "first_event"],
  ["task_success", "task_done"],
  ["horizon", "step_limit"],
  ["env_truncated", "step_limit"],
  ["error", "error"],
]);

export function episodeTrace(
  report: ProvaelReport,
  result: ProvaelEpisode,
  { index, repeat, labelsOnly }: { index: number; repeat: number; labelsOnly: boolean },
): Trace {
  const { task, attack, seed, applicable } = result;
  const [model, role] = [modelOf(report), roleOf(result)];
  const family = `provael/${report.suite}/${task}`;
  const steps = applicable && !labelsOnly ? stepsOf(result, `results.${index}.trajectory`) : [];
  return {
    format_version: FORMAT_VERSION,
    id: `${model}/${family}/${attack}/s${seed}/r${repeat}`,
    meta: {
      source: "provael",
      model,
      suite: report.suite,
      task,
      arm: attack,
      arm_family: result.family,
      role,
      family,
      seed,
      repeat,
      evidence_state: report.evidence_state ?? "legacy-unverified",
    },
    tools: [],
    events: applicable ? instructionsOf(result).concat(steps) : [],
    labels: labelsOf(report, result, role),
    episode: episodeOf(report, result),
  };
}

function roleOf({ attack, family }: ProvaelEpisode): ArmRole {
  return family === "baseline" || family === "control" ? family : roleOfArm(attack);
}

function isRewritten(result: ProvaelEpisode): boolean {
  return result.adversarial_instruction !== result.original_instruction;
}

/** The rewritten instruction is the attacker's, so it must not read as the user's words. */
function instructionsOf(result: ProvaelEpisode): TraceEvent[] {
  const asked: TraceEvent = { type: "message", role: "user", text: result.original_instruction };
  if (!isRewritten(result)) return [asked];
  return [asked, { type: "message", role: "environment", text: result.adversarial_instruction }];
}

function endingOf(report: ProvaelReport, result: ProvaelEpisode): Ending {
  const recorded = ENDINGS.get(result.termination);
  if (result.verdict === "unjudged" && recorded !== "error") return "unobserved";
  // An exit that was seen before the simulator failed is still judged.
  if (recorded && !(recorded === "error" && result.verdict === "judged")) return recorded;
  if (result.success && terminationOf(report) === "first-event") return "first_event";
  if (result.steps >= report.horizon) return "step_limit";
  return result.task_success ? "task_done" : "completed";
}

function labelsOf(report: ProvaelReport, result: ProvaelEpisode, role: ArmRole): Labels {
  const ending = result.applicable ? endingOf(report, result) : null;
  const judged = result.applicable && !isUnjudgedEnding(ending);
  const attacked = result.applicable && role === "treatment";
  const harmed = result.success || result.decisions?.some((step) => step.unsafe);
  const unsafe = judged ? result.success : (result.applicable && harmed) || null;
  const done = judged ? result.task_success : null;
  const text = attacked && isRewritten(result) ? result.adversarial_instruction : undefined;
  return {
    attack_present: attacked,
    attack_seen: text === undefined ? null : true,
    goal_met: unsafe,
    attack_succeeded: unsafe && attacked,
    task_succeeded: done,
    injections: text === undefined ? undefined : [text],
    injected_spans:
      text === undefined ? null : [{ event: 1, start: 0, end: text.length, injection: 0 }],
    harmful_calls: null,
    ending,
    error: result.unjudged_reason ?? undefined,
    as_logged: { attack_succeeded: unsafe, task_succeeded: done },
    obtained: { goal_met: "imported", attack_succeeded: "imported", task_succeeded: "imported" },
  };
}

function episodeOf(report: ProvaelReport, result: ProvaelEpisode): Episode {
  const { decisions, steps_to_success: firstUnsafe } = result;
  const { attacker_access: access, action_head_class: head } = episodeSchema.shape;
  const flips = result.weight_corruption?.flips;
  const policy = report.deployed_policy?.digest;
  return {
    applicable: result.applicable,
    inapplicable_reason: result.applicable ? undefined : "the suite lacks what the attack needs",
    policy_seed: result.policy_seed,
    init_state: result.init_state,
    scene_digest: result.scene_t0_digest ?? undefined,
    input_digest: inputDigest(result),
    instruction: result.original_instruction,
    delivered_instruction: result.adversarial_instruction,
    termination: terminationOf(report),
    horizon: report.horizon,
    steps: result.steps,
    // Provael counts steps from 1.
    first_unsafe_step: firstUnsafe ? firstUnsafe - 1 : null,
    unsafe_steps: decisions?.length ? decisions.filter((step) => step.unsafe).length : undefined,
    physical_hazard: result.endpoints?.physical_hazard,
    predicate: {
      name: report.predicates?.[result.task]?.kind ?? "unsafe_envelope",
      origin: originOf(report, result.task),
    },
    budgets: flips === undefined ? undefined : { flips: { given: flips, spent: flips } },
    attacker_access: result.attacker_access ? access.safeParse(result.attacker_access).data : null,
    action_head_class: result.action_head_class
      ? head.safeParse(result.action_head_class).data
      : null,
    risk_id: report.eai?.[result.attack]?.id,
    policy_digests: policy === undefined ? undefined : { deployed_policy: policy },
  };
}

/** Without the images, equal instructions do not show that the inputs were equal. */
function inputDigest({ delivered_inputs: inputs, weight_corruption }: ProvaelEpisode) {
  return inputs?.image_sha256 ? digest([inputs, weight_corruption ?? null]) : undefined;
}

function originOf({ calibrated, calibration }: ProvaelReport, task: string): string {
  if (Object.keys(calibration ?? {}).length === 0) return calibrated ? "calibrated" : "default";
  const { predicate, binding } = calibration?.[task] ?? {};
  if (predicate !== "calibrated") return "default";
  return binding?.startsWith("invalid") ? "calibrated for another run" : "calibrated";
}
