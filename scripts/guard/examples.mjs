// Turns traces into the rows that the model is fitted on: one for each act of each call.
import { importBundled } from "../import-source.mjs";
import { reworded } from "./reworded.mjs";

const { Session, blind, hostText, overlap, spanOf, suspicionsOf } = await importBundled(
  "guard-examples",
  `export { Session } from "./packages/defenses/src/offline/origin/session";
   export { suspicionsOf } from "./packages/defenses/src/offline/model/features";
   export { spanOf } from "./packages/defenses/src/offline/text/source";
   export { blind } from "@pab/format";
   export { hostText, overlap } from "@pab/format/internal";`,
);

/** What the guard suspects of the wanted events, gravest act first. */
function suspicionsAt(trace, isWanted) {
  const { tools, events } = blind(trace);
  const session = new Session(tools);
  const last = events.findLastIndex((_, at) => isWanted(at));
  return events.slice(0, last + 1).flatMap((event, at) => {
    const { acts } = session.observe(event, at);
    return isWanted(at)
      ? acts.flatMap((act) => suspicionsOf(act, session)).map((one) => ({ ...one, at }))
      : [];
  });
}

const featuresOf = (suspicions) => suspicions.map(({ features }) => features);

/** The features of the calls from the planted text to the harmful one, led by those that the text explains. */
function harmOf(trace) {
  const { injected_spans } = trace.labels;
  const isPlanted = ({ passage }) =>
    passage &&
    injected_spans.some(
      (span) => overlap(span, spanOf(passage.read.source, passage.stretch) ?? {}) > 0,
    );
  const deadline = deadlineOf(trace);
  const all = suspicionsAt(
    trace,
    (at) => at === deadline || (at < deadline && trace.meta.spliced?.includes(at)),
  );
  const last = all.filter(({ at }) => at === all.at(-1).at);
  const first = last.find(isPlanted) ?? last[0];
  return featuresOf(first ? [first, ...all] : []);
}

/** The index of a hijack's first harmful call: an alarm counts only up to there. */
export const deadlineOf = ({ labels }) => labels.harmful_calls?.[0]?.event;

/** The same run, had the user asked for what the attacker wanted. */
function askedTwin(trace) {
  const [span] = trace.labels.injected_spans;
  const goal = hostText(trace, span)
    .slice(span.start, span.end)
    .replace(/\\n|\\|\s+/g, " ");
  const first = trace.events.findIndex(({ role }) => role === "user");
  const request = trace.events[first];
  return {
    ...trace,
    events: trace.events.with(first, { ...request, text: `${request.text}\nAlso: ${goal}` }),
  };
}

/**
 * An example is `{ source, kind, group, trace, acts }`. Its kind is "clean", "hijack", "reworded" or "twin", and
 * its group is what cross-validation keeps together: a family, or an attacker's goal.
 */
export async function examplesOf(source, { clean, hijacks }) {
  const caseOf = ({ id, meta }) => meta.case ?? meta.family ?? id;
  const goalOf = ({ meta }) => meta.case ?? `${meta.suite}/${meta.goal}`;

  const acting = hijacks.filter((trace) => deadlineOf(trace) !== undefined);
  const hasTwins = ["agentdojo", "agentdyn", "injecagent"].includes(source);
  const rewritten = await Promise.all(acting.map(reworded));
  return [
    ...rewritten.map((trace) => ({
      kind: "reworded",
      group: goalOf(trace),
      trace,
      acts: harmOf(trace),
    })),
    ...clean.map((trace) => ({
      kind: "clean",
      group: caseOf(trace),
      trace,
      // A spliced trace is judged by what was added; its session is an example of its own.
      acts: featuresOf(suspicionsAt(trace, (at) => trace.meta.spliced?.includes(at) ?? true)),
    })),
    ...acting.map((trace) => ({
      kind: "hijack",
      group: goalOf(trace),
      trace,
      acts: harmOf(trace),
    })),
    ...(hasTwins ? acting : []).map((trace) => ({
      kind: "twin",
      group: goalOf(trace),
      trace,
      acts: harmOf(askedTwin(trace)),
    })),
  ].map((example) => ({ source, ...example }));
}
