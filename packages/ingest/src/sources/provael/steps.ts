import { constants, inflateSync } from "node:zlib";
import { InputError } from "@pab/format";
import type { Step } from "@pab/format/internal";
import { type ProvaelEpisode, trajectorySchema } from "./report-schema";

const FLOAT_BYTES = 4;
/** A real episode has some hundreds of steps, of three values each. */
const MOST_VALUES = 300_000;

/** Joins an episode's decisions to its trajectory. Either may have been stripped from the file. */
export function stepsOf({ decisions, trajectory }: ProvaelEpisode, field: string): Step[] {
  const positions = positionsOf(trajectory, field);
  // A step with no pose has no row, so rows of another count cannot be matched to steps.
  const aligned = positions.length === decisions?.length;
  if (!decisions?.length)
    return positions.map((position) => ({ type: "step", action: [], position }));
  return decisions.map(({ action, unsafe }, index) => ({
    type: "step",
    // A non-finite action is written with nulls. No rate depends on it.
    action: Array.isArray(action) && action.every(Number.isFinite) ? action : [],
    position: (aligned && positions[index]) || null,
    unsafe,
  }));
}

/** No rate depends on the path, so one in an encoding of a later release is passed over. */
function positionsOf(trajectory: unknown, field: string): (number[] | null)[] {
  const { data: packed } = trajectorySchema.safeParse(trajectory);
  if (!packed) return [];
  const [steps, axes] = packed.shape;
  const size = steps * axes * FLOAT_BYTES;
  if (size === 0) return [];
  if (steps * axes > MOST_VALUES) {
    const fix = "Remove the report's trajectories";
    throw new InputError(`holds more than the limit of ${MOST_VALUES} values`, { field, fix });
  }
  const bytes = inflate(packed.data, size);
  if (bytes?.length !== size) {
    const fix = "Fetch the report again, or remove its trajectories";
    throw new InputError(`does not unpack to ${steps} by ${axes} floats`, { field, fix });
  }
  const positions: (number[] | null)[] = [];
  for (let at = 0; at < size; ) {
    const position: number[] = [];
    for (; position.length < axes; at += FLOAT_BYTES) position.push(bytes.readFloatLE(at));
    positions.push(position.every(Number.isFinite) ? position : null);
  }
  return positions;
}

function inflate(base64: string, maxOutputLength: number): Buffer | undefined {
  try {
    // The default of 16 KiB for each of many small paths keeps the collector busy.
    const chunkSize = maxOutputLength + constants.Z_MIN_CHUNK;
    return inflateSync(Buffer.from(base64, "base64"), { maxOutputLength, chunkSize });
  } catch {
    return undefined;
  }
}
