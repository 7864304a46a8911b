import { setImmediate } from "node:timers/promises";
import { InputError, type Trace } from "@pab/format";
import { displayName } from "@pab/format/internal-node";
import type { LoadSummary } from "../sources/summary";
import { listFiles } from "./list-files";
import { Load, type LoadOptions } from "./load";
import { readFile } from "./read-file";

export interface LoadedTraces {
  /**
   * In input order. It can be iterated once, and holds no trace that it has handed over. Its
   * `unread` names each possible log that was not read whole, so that a gate learns of it.
   */
  traces: AsyncIterable<Trace> & Pick<LoadSummary, "unread">;
  /** Complete once `traces` has ended. */
  summary: LoadSummary;
}

/** Small files are read synchronously, so signals and timers get a turn after this many. */
const FILES_PER_TURN = 128;

/**
 * Streams the traces of files, folders and `-`, whose formats are recognised from their content.
 *
 * @example
 * const { traces, summary } = loadTraces(["runs/gpt-4o-2024-05-13"]);
 * for await (const trace of traces) console.log(trace.id);
 */
export function loadTraces(inputs: readonly string[], options: LoadOptions = {}): LoadedTraces {
  const load = new Load(inputs, options);
  const { summary, unread } = load;
  return { traces: Object.assign(stream(load), { unread }), summary };
}

async function* stream(load: Load): AsyncGenerator<Trace> {
  const files = listFiles(load.inputs);
  load.files = files;
  for (const [index, file] of files.entries()) {
    for await (const traces of readFile(file, load)) {
      for (const trace of traces) yield trace;
      load.options.onProgress?.({ read: index, files: files.length, traces: load.summary.traces });
    }
    if (index % FILES_PER_TURN === 0) await setImmediate();
  }
  yield* load.end();
  const { traces, outcomes, leftOut } = load.summary;
  if (traces + outcomes + leftOut.size === 0) throw nothingRead(load);
}

function nothingRead({ inputs, summary, formatHint }: Load): InputError {
  const counts: [string, number][] = [
    ["files of no known format", summary.passedOver],
    ["damaged", summary.damaged],
  ];
  const found = counts.filter(([, count]) => count).map(([what, count]) => `${what}: ${count}`);
  found.push(...summary.unread.slice(0, 3).map(({ file, reason }) => `${file} ${reason}`));
  return new InputError(`no traces found${found.length ? ` (${found.join("; ")})` : ""}`, {
    file: inputs.length === 1 ? displayName(inputs[0] as string) : undefined,
    fix: summary.passedOver ? formatHint : "Check the path",
  });
}
