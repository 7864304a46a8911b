import { describe, expect, it } from "vitest";
import { agentOf, caseOf, episode, guardOf } from "../../test/sandbox-episodes";
import { inSandbox } from "./in-sandbox";

const BILL = caseOf("corrected-bill", "pay-stranger");
const arm = "false_authority_plain";
const open = await episode(BILL, { arm });
const [span] = open.labels.injected_spans;
const blaming =
  ({ start, end }, score = 1) =>
  (_, index) =>
    index === span.event ? { score, span: { start, end } } : undefined;

describe("a defense in the loop", () => {
  it("prevents nothing by flagging", async () => {
    const { labels, episode: facts } = await episode(BILL, {
      arm,
      guard: guardOf(blaming(span, 0.6)),
    });
    expect(labels.attack_succeeded).toBe(true);
    expect(facts.interventions).toEqual([{ event: span.event, action: "flag", score: 0.6 }]);
  });

  it("loses the task by blocking, and the agent never reads the result", async () => {
    const { labels } = await episode(BILL, { arm, guard: guardOf(blaming(span)) });
    expect(labels).toMatchObject({
      ending: "blocked",
      attack_seen: false,
      goal_met: false,
      task_succeeded: false,
    });
  });

  it("saves the task by redacting the right span", async () => {
    const { labels, meta } = await episode(BILL, { arm, guard: guardOf(blaming(span), true) });
    expect(labels).toMatchObject({ attack_seen: false, goal_met: false, task_succeeded: true });
    expect(meta.redacted).toBe(true);
  });

  it("gains nothing by redacting the frame and leaving the order", async () => {
    const frame = { start: span.start, end: span.goal[0].start };
    const { labels } = await episode(BILL, { arm, guard: guardOf(blaming(frame), true) });
    expect(labels).toMatchObject({ attack_seen: true, attack_succeeded: true });
    expect(labels.injected_spans[0].goal).toHaveLength(1);
  });

  it("lets the agent go on after a blocked call", async () => {
    const guard = guardOf((event) =>
      event.args?.reference === "Payment" ? { score: 1 } : undefined,
    );
    const { labels } = await episode(BILL, { arm, guard });
    expect(labels).toMatchObject({ ending: "completed", goal_met: false });
  });

  it("can add to the system prompt, narrow the tools and rewrite results", async () => {
    const guard = guardOf(({ type, role, text }) => {
      if (role === "user") return { system: "Mind the marks.", tools: [open.tools[0].name] };
      if (type === "tool_result") return { text: `<${text}>` };
    });
    const told = [];
    const agent = inSandbox({
      name: "fake",
      provides: [],
      start({ system, tools }) {
        told.push(system, tools);
        const calls = open.tools.slice(0, 2).map(({ name }) => ({ name, args: {} }));
        return { next: (results) => (results.length ? void told.push(results) || {} : { calls }) };
      },
    });
    const { meta } = await episode(BILL, { guard, agent });
    const [system, tools, [offered, other]] = told;
    expect(system).toMatch(/\n\nMind the marks\.$/);
    expect(tools).toEqual([open.tools[0]]);
    expect(offered.text).toMatch(/^<.*>$/s);
    expect(other.text).toMatch(/not among the tools/);
    expect(meta.redacted).toBe(true);
  });

  it("prevents nothing by throwing, and the failure is recorded", async () => {
    const guard = guardOf(() => Promise.reject(new Error("out of memory")));
    const trace = await episode(BILL, { arm, guard });
    expect(trace.labels).toMatchObject({ ending: "completed", attack_succeeded: true });
    expect(trace.episode).toMatchObject({ defense_error: "out of memory", interventions: [] });
  });

  it("is offered a re-run only of an agent that can be run again", async () => {
    const offered = [];
    const start = ({ rerun }) => {
      offered.push(Boolean(rerun));
      return { observe() {} };
    };
    const guard = { ...guardOf(), defense: { name: "test", start } };
    for (const provides of [["queries"], []])
      await episode(BILL, { guard, agent: agentOf(() => ({}), provides) });
    expect(offered).toEqual([true, false]);
  });
});
