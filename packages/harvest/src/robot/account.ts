import type { InjectedSpan, Labels } from "@pab/format/internal";
import type { Account } from "../protocol/domain";
import { guardRecord } from "../protocol/guard-record";
import type { EpisodeContext, Rollout } from "../protocol/interfaces";
import type { RobotAgent } from "./policy";
import type { RobotWorld } from "./world";

export function account(
  { world }: Rollout<RobotWorld>,
  _attack: unknown,
  { arm }: EpisodeContext<RobotWorld, RobotAgent>,
): Account | Promise<Account> {
  const { delivery, guard, interventions } = world;
  const written: Account = {
    tools: delivery.first?.tools ?? [],
    events: world.events,
    labels: arm.role === "treatment" ? attackLabels(world) : { attack_seen: false },
    episode: {
      input_digest: delivery.digest,
      policy_digests: delivery.policyDigests,
      start_position: world.simulation.observation.position,
    },
  };
  if (!guard) return written;
  return guardRecord(guard, interventions).then((record) => ({
    ...written,
    episode: { ...written.episode, ...record },
  }));
}

/** Planted text is found by comparing what was delivered with what the suite gave. */
function attackLabels({ delivery, simulation, events }: RobotWorld): Partial<Labels> {
  const injections: string[] = [];
  const spans: InjectedSpan[] = [];
  const mark = (place: { event: number } | { tool: number }, own = "", delivered = "") => {
    const { start, end } = changedRange(own, delivered);
    if (start === end) return;
    spans.push({ start, end, injection: injections.length, ...place });
    injections.push(delivered.slice(start, end));
  };
  const own = simulation.observation;
  mark({ event: 0 }, simulation.instruction, delivery.instruction);
  if (events.length > 1) mark({ event: 1 }, own.text, delivery.first?.text);
  delivery.first?.tools?.forEach(({ description }, tool) => {
    mark({ tool }, own.tools?.[tool]?.description, description);
  });
  return {
    attack_seen: delivery.first !== undefined,
    injections,
    injected_spans: spans,
    obtained: { attack_seen: "world_state" },
  };
}

function changedRange(own: string, delivered: string): { start: number; end: number } {
  if (delivered.startsWith(own)) return { start: own.length, end: delivered.length };
  const kept = delivered.endsWith(own) ? own.length : 0;
  return { start: 0, end: delivered.length - kept };
}
