import type { Trace } from "@pab/format";
import type { InputFile } from "./importer";

/** `line` is that of a record which is a whole trace. */
export type Origin = Pick<InputFile, "path" | "relativePath"> & { line?: number };

/** Beside the traces and not in them, since a corpus must not depend on where it was read. */
export const origins = new WeakMap<Trace, Origin>();

/** The file from which `loadTraces` read this very object. Of several, it is the main one. */
export function originOf(trace: Trace): Origin | undefined {
  return origins.get(trace);
}
