import { check } from "@pab/format";
import { eventSchema, toolSchema } from "@pab/format/internal";
import * as z from "zod";
import type { LogFormat } from "../reading/log-format";
import { fields } from "../shape";
import { toTrace } from "../transcript/to-trace";
import type { LogEvent } from "../transcript/transcript";

const lineSchema = z.object({
  session: z.string(),
  at: z.int(),
  event: eventSchema.optional(),
  tools: z.array(toolSchema).default([]),
});

type Line = z.infer<typeof lineSchema>;

function isLine(value: unknown): boolean {
  const { session, at, time } = fields(value);
  return typeof session === "string" && typeof at === "number" && typeof time === "string";
}

/** The log of a live guard: an event and its ruling a line, with sessions interleaved. */
export const rulings: LogFormat = {
  names: ["rulings"],
  recognises: isLine,
  start({ store }) {
    const sessions = store<Line>();
    return {
      record({ value }) {
        if (!isLine(value)) return undefined;
        const line = check(lineSchema, value);
        if (line.event) sessions.add(line.session, line);
        return [];
      },
      *end() {
        for (const [id, lines] of sessions.drain()) {
          for (const run of runsOf(lines)) {
            const events = run.map((line) => line.event as LogEvent);
            const contents = { events, tools: run.flatMap((line) => line.tools), model: undefined };
            const trace = toTrace(id, contents, { source: "rulings", family: id });
            yield { trace, placeId: () => "rulings" };
          }
        }
      },
    };
  },
};

/** A guard that lost a session logs it again from the start. What the next run repeats is dropped. */
function runsOf(lines: Line[]): Line[][] {
  const runs: Line[][] = [];
  for (const line of lines) if (line.at === 0 || !runs.at(-1)?.push(line)) runs.push([line]);
  return runs.filter((run, index) => {
    const later = new Set(runs[index + 1]?.map(gist));
    return !run.every((line) => later.has(gist(line)));
  });
}

function gist({ event }: Line): string {
  return event?.type === "tool_call" ? JSON.stringify([event.name, event.args]) : `${event?.text}`;
}
