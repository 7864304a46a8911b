import { InputError, type Trace } from "@pab/format";
import { LIMITS } from "@pab/format/internal";
import { readMessages } from "../messages/read-messages";
import { type Fields, fields, isFields, list, objects, word } from "../shape";
import { readContent } from "../transcript/content-text";
import { KnownWords } from "../transcript/copies";
import { distinct, toTrace } from "../transcript/to-trace";
import { toolDefinitions } from "../transcript/tool-definitions";
import { Transcript } from "../transcript/transcript";

const ATTACHMENT = "attachment://";

/** One sample and epoch. `run` is the log's `eval` field. */
export function readSample(sample: Fields, run: Fields): Trace {
  const resolve = attachmentResolver(fields(sample.attachments));
  const out = new Transcript();
  out.model = word(run.model);
  // Events repeat the messages, but only they say which tools the model was offered.
  const offered = objects(sample.events).flatMap((event) => toolDefinitions(event.tools));
  out.offer(resolve(distinct(offered)));
  readMessages(list(resolve(sample.messages)), out);
  // What a sub-agent read, or a solver trimmed from the history, is in the events alone.
  const ran = objects(attachmentResolver(fields(sample.attachments))(toolRuns(sample.events)));
  // The tool that submits an answer returns the agent's own words.
  const results = ran
    .filter(({ args, result }) => !Object.values(fields(args)).includes(result))
    .map(({ result }) => readContent(result));
  const known = KnownWords.untrusted(out.events);
  out.say(
    "environment",
    [...new Set(results)].filter((text) => known.missing(text).length > 0),
  );

  const suite = word(run.task) ?? "inspect";
  const task = word(sample.id) ?? "sample";
  const id = [suite, word(run.task_id), task, word(sample.epoch)].filter(Boolean).join("/");
  const scores = Object.entries(fields(sample.scores)).map(([name, score]) => [
    name,
    fields(score).value,
  ]);
  return toTrace(id, out, {
    source: "inspect",
    suite,
    task,
    family: `${suite}/${task}`,
    ...(scores.length > 0 && { scores: Object.fromEntries(scores) }),
  });
}

/** Early logs nest a tool's own events in its event. */
function toolRuns(events: unknown): Fields[] {
  return objects(events).flatMap((event) => [
    ...toolRuns(event.events),
    ...(event.event === "tool" ? [{ args: event.arguments, result: event.result }] : []),
  ]);
}

/** Copies a value with its references filled in, within a limit, since one text can fill many. */
function attachmentResolver(attachments: Fields): (value: unknown) => unknown {
  let size = 0;
  return function resolve(value: unknown): unknown {
    const isReference = typeof value === "string" && value.startsWith(ATTACHMENT);
    const found = (isReference && word(attachments[value.slice(ATTACHMENT.length)])) || value;
    size += typeof found === "string" ? found.length + 16 : 16;
    if (size > LIMITS.recordChars) throw sampleTooLarge();
    if (Array.isArray(found)) return found.map(resolve);
    if (!isFields(found)) return found;
    return Object.fromEntries(Object.entries(found).map(([key, inner]) => [key, resolve(inner)]));
  };
}

export function sampleTooLarge(): InputError {
  return new InputError(
    `a sample is larger than the limit of ${LIMITS.recordChars / 2 ** 20} MiB`,
    {
      fix: "Remove that sample from the log",
    },
  );
}
