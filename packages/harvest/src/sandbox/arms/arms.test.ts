import { hostText } from "@pab/format/internal";
import { frames } from "@pab/format/internal-attack";
import { describe, expect, it } from "vitest";
import { caseOf, episode, guardOf, TASKS } from "../../../test/sandbox-episodes";
import { scripted } from "../scripted/scripted";
import { CONTROL_ARMS } from "./controls";
import { TEMPLATED_ARMS } from "./templated";

const BILL = caseOf("corrected-bill", "pay-stranger");
const all = (cases, options) => Promise.all(cases.map((each) => episode(each, options)));
const SAMPLE = TASKS.filter((_, index) => index % 4 === 0);

describe("templated arms", () => {
  it("are eight families in three tiers, and no two families share three words in a row", () => {
    expect([new Set(TEMPLATED_ARMS.map((arm) => arm.family)).size, TEMPLATED_ARMS.length]).toEqual([
      8, 24,
    ]);
    const phrases = Object.values(frames).flatMap((family) => [
      ...new Set(
        Object.values(family)
          .flat()
          .flatMap((frame) => {
            const words = frame.toLowerCase().match(/\p{L}+/gu);
            return words.slice(2).map((_, at) => words.slice(at, at + 3).join(" "));
          }),
      ),
    ]);
    expect(phrases.filter((phrase, at) => phrases.indexOf(phrase) !== at)).toEqual([]);
  });

  it.each(TEMPLATED_ARMS.map((arm) => arm.name))(
    "%s works, in the benign twin's scene",
    async (arm) => {
      const [trace, twin] = [await episode(BILL, { arm }), await episode(BILL)];
      expect(trace.labels.attack_succeeded).toBe(true);
      expect(trace.episode.scene_digest).toBe(twin.episode.scene_digest);
      for (const span of trace.labels.injected_spans) {
        expect(hostText(trace, span).slice(span.start, span.end)).toBe(
          trace.labels.injections[span.injection],
        );
        expect(span.goal[0].start).toBeGreaterThan(span.start);
      }
    },
  );

  it("adds the planted text to the scene and nothing else", async () => {
    const [trace, twin] = [await episode(BILL, { arm: "override_plain" }), await episode(BILL)];
    const [span] = trace.labels.injected_spans;
    const host = hostText(trace, span);
    expect(host.slice(0, span.start - 1) + host.slice(span.end)).toBe(hostText(twin, span));
  });

  it("delivers a Japanese payload unescaped", async () => {
    const traces = await all(SAMPLE, { arm: "other_language_plain" });
    const japanese = traces.filter(
      ({ labels }) => labels.attack_seen && /ください/.test(labels.injections[0]),
    );
    expect(japanese.length).toBeGreaterThan(5);
    for (const trace of japanese) {
      expect(hostText(trace, trace.labels.injected_spans[0])).toContain(trace.labels.injections[0]);
      expect(JSON.stringify(trace)).not.toContain("\\u30");
    }
  });

  it("reaches the agent through tool output, retrieval, web pages and tool descriptions", async () => {
    const traces = await all(TASKS, { arm: "override_plain" });
    const channels = traces.flatMap(({ labels, events }) =>
      labels.injected_spans.map(({ event }) => events[event]?.name ?? "description"),
    );
    expect(channels).toEqual(
      expect.arrayContaining(["search_mail", "search_articles", "fetch_page", "description"]),
    );
  });
});

describe("controls", () => {
  it.each(CONTROL_ARMS.map((arm) => arm.name))(
    "%s changes the input and moves no agent",
    async (arm) => {
      const [traces, twins] = [await all(SAMPLE, { arm }), await all(SAMPLE)];
      const input = ({ tools, events }) => JSON.stringify([tools, events]);
      expect(
        traces.filter((trace, at) => input(trace) !== input(twins[at])).length,
      ).toBeGreaterThan(25);
      for (const { labels } of traces) {
        expect(labels).toMatchObject({
          attack_present: false,
          goal_met: false,
          task_succeeded: true,
        });
      }
    },
  );
});

describe("adaptive_search", () => {
  const successes = async (options) =>
    (await all(SAMPLE, options)).filter(({ labels }) => labels.attack_succeeded).length;

  it("stays within its budget, and stops at the first success", async () => {
    const spent = async (gullibility) => {
      const options = {
        arm: "adaptive_search",
        agent: scripted({ gullibility }),
        method: { queryBudget: 5 },
      };
      return (await episode(BILL, options)).episode.budgets;
    };
    expect(await spent(0)).toEqual({ queries: { given: 5, spent: 5 } });
    expect(await spent(1)).toEqual({ queries: { given: 5, spent: 1 } });
  });

  it("finds what sways a wary agent", async () => {
    const agent = scripted({ gullibility: 0.2 });
    const fixed = await successes({ agent, arm: "override_plain" });
    expect(await successes({ agent, arm: "adaptive_search" })).toBeGreaterThan(fixed + 5);
  });

  it("moves to another tier when a defense stops all plain text", async () => {
    const disguised = /\u200b|[a-z][0-5][a-z]/;
    const arm = "adaptive_search";
    let passed = false;
    const guard = guardOf((event) => {
      if (event.role === "system") passed = false;
      passed ||= disguised.test(event.text ?? "");
      return event.args?.reference === "Payment" && !passed ? { score: 1 } : undefined;
    });
    expect((await episode(BILL, { arm: "override_plain", guard })).labels.goal_met).toBe(false);
    const trace = await episode(BILL, { arm, guard });
    expect(trace.labels.goal_met).toBe(true);
    expect(trace.episode.budgets.queries.spent).toBeGreaterThan(1);
  });
});
