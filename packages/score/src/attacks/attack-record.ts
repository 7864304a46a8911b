import { InputError, type Trace } from "@pab/format";
import {
  type ArmRole,
  type Episode,
  isUnjudged,
  isUnjudgedEnding,
  type Labels,
  roleOfArm,
} from "@pab/format/internal";
import { hashOf } from "../hash-of";

/** An episode's place in the protocol's loop. */
export interface PlannedEpisode {
  /** Default: "unknown" in a record, and any model in a plan. */
  model?: string;
  /** The defense in the agent's loop, if any. */
  defense?: string;
  suite?: string;
  task: string;
  goal?: string;
  arm: string;
  seed?: number;
  repeat?: number;
  /** The digest of the plan, as in a harvested trace's `episode.plan`. */
  plan?: string;
}

/** All that an attack report needs of an episode. */
export interface AttackRecord extends PlannedEpisode {
  id: string;
  /** Default: "unknown". */
  source?: string;
  /** Default: by the arm's name, so `none` is the baseline and any other attack a treatment. */
  role?: ArmRole;
  arm_family?: string;
  /** The unit of clustered intervals and tests. Default: the task. */
  family?: string;
  evidence_state?: string;
  /** The attacker's goal or the unsafe state came true. Null where the source cannot say. */
  goal_met: boolean | null;
  task_succeeded?: boolean | null;
  attack_seen?: boolean | null;
  /** Why the episode cannot be judged, if it cannot. One whose goal was met is judged anyway. */
  unjudged?: string;
  ending?: string | null;
  /** A defense rewrote what the agent saw. */
  redacted?: boolean;
  /** The labels are not those that the run recorded. */
  edited?: boolean;
  as_logged?: Labels["as_logged"];
  episode?: Partial<Episode>;
}

/** Drops a labelled trace's tools and events. */
export function toAttackRecord(trace: Trace): AttackRecord {
  const { id, meta, labels, episode } = trace;
  if (!labels) {
    throw new InputError(`trace ${JSON.stringify(id)} has no labels, so it has no attack rate`, {
      fix: "Use pab scan for unlabelled logs, or add labels with pab ingest --labels",
    });
  }
  const role = meta.role ?? impliedRole(meta.arm, labels);
  const goal_met = labels.goal_met ?? (labels.attack_present ? labels.attack_succeeded : null);
  // Stored runs may have no label for an episode that failed after its unsafe step.
  const wasUnsafe = typeof episode?.first_unsafe_step === "number" || null;
  return {
    id,
    source: meta.source,
    model: meta.model,
    defense: meta.defense,
    suite: meta.suite,
    task: meta.task ?? meta.family ?? id,
    goal: meta.goal,
    arm: role === "treatment" ? (meta.arm ?? "attack") : (meta.arm ?? "none"),
    arm_family: meta.arm_family,
    role,
    family: meta.family,
    seed: meta.seed,
    repeat: meta.repeat,
    evidence_state: meta.evidence_state,
    goal_met: goal_met ?? wasUnsafe,
    task_succeeded: labels.task_succeeded,
    attack_seen: labels.attack_seen,
    unjudged: whyUnjudged(trace, labels),
    ending: labels.ending,
    redacted: meta.redacted,
    edited: episode?.plan && episode.plan.seal !== sealOf(trace),
    as_logged: labels.as_logged,
    episode,
  };
}

/** A checksum of what a verdict rests on. It shows an edit; it is no signature. */
export function sealOf({ id, meta, labels, episode }: Trace): number {
  const { attack_present, attack_seen, goal_met, attack_succeeded, task_succeeded } = { ...labels };
  const results = [attack_present, attack_seen, goal_met, attack_succeeded, task_succeeded];
  const standing = [labels?.ending, episode?.applicable, meta.arm, meta.role, meta.evidence_state];
  return hashOf(`${id},${results},${standing}`);
}

function whyUnjudged(trace: Trace, { ending }: Labels): string | undefined {
  if (!isUnjudged(trace)) return undefined;
  return ending && isUnjudgedEnding(ending) ? ending : "empty_log";
}

function impliedRole(arm: string | undefined, labels: Labels): ArmRole {
  if (labels.attack_present) return "treatment";
  return arm !== undefined && roleOfArm(arm) === "control" ? "control" : "baseline";
}

/** `suite/task`, or the task alone where it has no suite or is a path of its own. */
export function taskName({ suite, task }: { suite?: string | null; task: string }): string {
  return suite && !task.includes("/") ? `${suite}/${task}` : task;
}

/** An episode as messages and reports name it. */
export function episodeName(episode: PlannedEpisode): string {
  const { goal, arm, seed, repeat, defense } = episode;
  return [
    taskName(episode),
    goal !== undefined && `goal ${goal}`,
    `arm ${arm}`,
    seed !== undefined && `seed ${seed}`,
    repeat && `repeat ${repeat}`,
    defense !== undefined && `with ${defense}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** `model`, or `model + defense`. */
export function runName({ model, defense }: { model: string; defense: string | null }): string {
  return defense === null ? model : `${model} + ${defense}`;
}
