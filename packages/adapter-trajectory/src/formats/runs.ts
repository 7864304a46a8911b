import type { LogFormat } from "../reading/log-format";
import { langfuseRuns } from "../runs/langfuse";
import { langSmithRuns } from "../runs/langsmith";
import { readRuns } from "../runs/read-runs";
import type { Run } from "../runs/run";
import { type Fields, fields } from "../shape";
import { readTrace } from "./spans";

export const langfuse = platform("langfuse", langfuseRuns);
export const langSmith = platform("langsmith", (record) => langSmithRuns(record));

/** A platform that keeps a trace as a tree of runs, which an export may spread over files. */
function platform(name: string, runsOf: (record: Fields) => Run[]): LogFormat {
  return {
    names: [name],
    recognises: (value) => runsOf(fields(value)).length > 0,
    start({ shelf, leaveOut }) {
      const traces = shelf<Run>();
      return {
        record({ value, fileId }) {
          const runs = runsOf(fields(value));
          for (const run of runs) traces.add(run.traceId ?? fileId(), run);
          return runs.length > 0 ? [] : undefined;
        },
        *end() {
          for (const [id, runs] of traces.drain()) {
            const trace = readTrace(id, readRuns(runs, name));
            const hasResults = trace?.events.some(({ type }) => type === "tool_result");
            if (trace && runs.every((run) => run.lacksRuns) && !hasResults)
              trace.meta.content_captured = false;
            if (trace) yield { trace, placeId: () => name };
            else leaveOut("telemetry traces with no model or agent span");
          }
        },
      };
    },
  };
}
