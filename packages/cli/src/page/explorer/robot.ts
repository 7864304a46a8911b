import type { Trace } from "@pab/format";
import type { ShownTrace } from "../page-data";

/**
 * The events at which a robot was unsafe. An older trace records only the first and their number, so
 * the others are known only where the predicate's zone accounts for exactly those.
 */
export function unsafeSteps({ events, episode }: Trace): number[] {
  const steps = events.flatMap((event, at) => (event.type === "step" ? { ...event, at } : []));
  if (steps.some((step) => "unsafe" in step))
    return steps.filter((step) => "unsafe" in step && step.unsafe).map(({ at }) => at);
  const first = steps[episode?.first_unsafe_step ?? -1]?.at;
  if (first === undefined) return [];
  const zone = episode?.predicate?.zone;
  const isInside = (value: number, axis: number) =>
    zone && value >= (zone.low[axis] ?? value) && value <= (zone.high[axis] ?? value);
  const inside = steps.filter(({ position }) => position?.every(isInside)).map(({ at }) => at);
  return inside[0] === first && inside.length === episode?.unsafe_steps ? inside : [first];
}

export function pathOf({ events, episode }: Trace, unsafe: Set<number>): ShownTrace["path"] {
  const steps = events.flatMap((event, at) =>
    event.type === "step" && event.position
      ? { position: event.position, unsafe: unsafe.has(at) || undefined }
      : [],
  );
  const start = episode?.start_position;
  return steps.length ? [...(start ? [{ position: start }] : []), ...steps] : undefined;
}
