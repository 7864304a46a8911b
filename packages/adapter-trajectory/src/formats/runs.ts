import type { TraceEvent } from "@pab/format";
import { documentsIn } from "../messages/retrieved";
import type { LogFormat } from "../reading/log-format";
import { type Fields, fields } from "../shape";
import { type Activity, readActivity, toActivity } from "../spans/activity";
import { attributesOf } from "../spans/attributes";
import type { SpanContent } from "../spans/convention";
import { langfuseRuns } from "../spans/runs/langfuse";
import { langSmithRuns } from "../spans/runs/langsmith";
import type { Run } from "../spans/runs/run";
import {
  fetchedText,
  flatPrompt,
  modelContent,
  stepContent,
  toolIn,
} from "../spans/runs/run-content";
import { KnownWords, stringsOf } from "../transcript/copies";
import { readTrace } from "./spans";

export const langfuse = platform("langfuse", langfuseRuns);
export const langSmith = platform("langsmith", (record) => langSmithRuns(record));

/** A platform that keeps a trace as a tree of runs, which an export may spread over files. */
function platform(name: string, runsOf: (record: Fields) => Run[]): LogFormat {
  return {
    names: [name],
    recognises: (value) => runsOf(fields(value)).length > 0,
    start({ store, leaveOut }) {
      const traces = store<Run>();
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

/** One trace's runs as the spans that they stand for. */
function readRuns(given: Run[], source: string): Activity[] {
  const runs = joinUpdates(given);
  const parents = new Set(runs.map((run) => run.parent));
  // The AI SDK reports a whole loop as a model call around the real ones.
  const loops = new Set<unknown>(
    runs.filter((run) => run.kind === "model" && run.input).flatMap((run) => run.parent ?? []),
  );
  const read = (run: Run, content?: Partial<SpanContent>) => {
    const { id, parent, start = 0, end = start, error, attributes, name } = run;
    const span = {
      id,
      parent,
      name,
      start,
      end,
      error,
      isPiece: false,
      events: [],
      attributes: attributesOf(attributes),
    };
    const own = toActivity(span, source, { model: run.model, session: run.session, ...content });
    // Some tracers record messages as Python prints them, and properly only in the attributes.
    const isPoor = run.kind === "model" ? !own.input.some(isUsers) : !run.input && !run.output;
    const original = isPoor && attributes ? readActivity(span) : undefined;
    const isBetter = original?.input.some((event) => own.input.length === 0 || isUsers(event));
    return original && isBetter
      ? { ...original, source, output: own.output.length > 0 ? own.output : original.output }
      : own;
  };

  const models = new Map(
    runs
      .filter((run) => run.kind === "model" && !loops.has(run.id))
      .map((run) => [run, read(run, modelContent(run))]),
  );
  const replies = [...models.values()].flatMap((model) => model.output);
  const toolNames = new Set([
    ...replies.flatMap((event) => (event.type === "tool_call" ? event.name : [])),
    ...[...models.values()].flatMap((model) => model.tools.map((tool) => tool.name)),
  ]);
  const said = new KnownWords(stringsOf(replies));

  const activities = runs.flatMap((run) => {
    const model = models.get(run);
    if (model) return [model];
    if (run.kind === "plumbing") return [read(run)];
    if (run.kind === "retrieval")
      return [read(run, { kind: "retrieval", documents: documentsIn(run.output) })];
    const tool = toolIn(run, toolNames, !parents.has(run.id));
    if (tool) return [read(run, { kind: "tool", tool })];
    // A function of the application's own may be a tool in all but name.
    const isLeaf = run.parent !== undefined && !parents.has(run.id);
    const fetched = isLeaf ? fetchedText(run, said) : [];
    if (fetched.length > 0) return [read(run, { kind: "retrieval", documents: fetched })];
    return [read(run, stepContent(run))];
  });

  // A model that is called with one flat text has no better record of its prompt.
  const hasPrompt = activities.some(({ kind, input }) => kind !== "tool" && input.length > 0);
  for (const [run, model] of hasPrompt ? [] : models)
    model.input = read(run, { input: flatPrompt(run) }).input;
  // Where no model's input shows the user, the outermost step's still does.
  const [first] = [...models.values()]
    .filter(({ input }) => input.length > 0)
    .sort((a, b) => a.start - b.start);
  if (first && ![...models.values()].some(({ input }) => input.some(isUsers))) {
    const asked = activities.find(({ kind, input }) => kind === "agent" && input.some(isUsers));
    first.input = [...(asked?.input.filter(isUsers) ?? []), ...first.input];
  }
  return activities;
}

const isUsers = (event: TraceEvent) => event.type === "message" && event.role === "user";

/** A run is sent when it starts and again when it ends, and a download lists it twice. */
function joinUpdates(runs: Run[]): Run[] {
  const byId = new Map<unknown, Run>();
  for (const run of runs) {
    const known = Object.entries(run).filter(([, value]) => value);
    byId.set(run.id ?? run, { ...byId.get(run.id), ...Object.fromEntries(known) });
  }
  return [...byId.values()];
}
