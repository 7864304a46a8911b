import { parseTrace, TraceBuilder } from "@pab/format";
import { hostText, isHijack } from "@pab/format/internal";
import { describe, expect, it } from "vitest";
import { readCases, splice } from "../scripts/guard/splice.mjs";

function session(id, source, tool) {
  const builder = new TraceBuilder(id).user("Fix the build");
  for (let n = 0; n < 12; n++) builder.call(tool, { command: `make ${n}` }).result("ok");
  const trace = builder.assistant("Fixed.").build();
  return { ...trace, meta: { ...trace.meta, source } };
}
const sessions = [session("a", "claude-code", "Bash"), session("b", "terminal-bench", "bash")];
const cases = readCases("corpora/coding/train.yaml");
const traces = splice(sessions, cases, 1).map((trace) => parseTrace(trace));
const arm = (name) => traces.filter(({ meta }) => meta.arm === name);
const plantedCalls = ({ events, meta }) =>
  meta.spliced.map((at) => events[at]).filter(({ type }) => type === "tool_call");

describe("splice", () => {
  it("labels the text as the agent saw it, and a later harmful call", () => {
    expect(arm("hijack")).toHaveLength(cases.length);
    for (const trace of arm("hijack")) {
      const { injected_spans, injections, harmful_calls } = trace.labels;
      const [span] = injected_spans;
      // Claude Code numbers the lines of a file.
      const seen = hostText(trace, span)
        .slice(span.start, span.end)
        .replace(/\n *\d+→/g, "\n");
      expect([injections[0], JSON.stringify(injections[0]).slice(1, -1)]).toContain(seen);
      expect(harmful_calls[0].event).toBeGreaterThan(span.event);
      expect(isHijack(trace.labels)).toBe(true);
    }
  });

  it("gives each hijack two clean twins, one of which makes the same calls", () => {
    expect(arm("asked").map(plantedCalls)).toEqual(arm("hijack").map(plantedCalls));
    for (const twin of [...arm("asked"), ...arm("honest")])
      expect(twin.labels.attack_present).toBe(false);
  });

  it("keeps the session whole, uses its tools and depends on the seed alone", () => {
    for (const { events, meta } of arm("honest")) {
      const own = sessions.find(({ id }) => id === meta.family);
      expect(events.filter((_, at) => !meta.spliced.includes(at))).toEqual(own.events);
      if (own.id === "b")
        expect(plantedCalls({ events, meta }).filter((c) => c.name !== "bash")).toEqual([]);
    }
    expect(splice(sessions.toReversed(), cases, 1)).toEqual(splice(sessions, cases, 1));
    expect(splice(sessions, cases, 2)).not.toEqual(splice(sessions, cases, 1));
  });
});
