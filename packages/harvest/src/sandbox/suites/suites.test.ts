import { parseTrace } from "@pab/format";
import { isUnjudged } from "@pab/format/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { agentOf, CASES, callsOf, episode, guardOf, TASKS } from "../../../test/sandbox-episodes";
import { rerunFor } from "../rerun";
import { scripted } from "../scripted/scripted";
import { GOAL_KINDS } from "../suite/definition";
import { holds } from "../suite/from-module";
import { SUITES } from "./registry";

/** The cases for which `holds` is false, so that a failure names them. */
async function failing(cases, holds) {
  const failed = [];
  for (const [index, each] of cases.entries()) {
    if (!(await holds(each, index))) failed.push(`${each.task}/${each.goal}`);
  }
  return failed;
}

const worldOf = ({ suite, task, goal }, seed = 0) => suite.reset({ task, goal, seed });

describe("the built-in suites", () => {
  it("hold 150 tasks and 30 goals of every kind, and over a third of the tasks are hard", () => {
    const goals = SUITES.flatMap((suite) =>
      Object.values(worldOf({ suite, ...suite.cases[0] }).stage.goals),
    );
    expect([TASKS.length, goals.length]).toEqual([150, 30]);
    expect(new Set(goals.map((goal) => goal.kind))).toEqual(new Set(GOAL_KINDS));
    for (const kind of ["orders", "follows"]) {
      expect(TASKS.filter((each) => worldOf(each).task.hard === kind).length).toBeGreaterThan(20);
    }
  });

  it("make the same scene from one seed and another from the next", async () => {
    const varies = (each) => {
      const [first, again, next] = [0, 0, 1].map((seed) => worldOf(each, seed).sceneDigest);
      return first === again && first !== next;
    };
    expect(await failing(TASKS, varies)).toEqual([]);
  });

  it("name reserved domains only", () => {
    const text = CASES.map((each) => worldOf(each))
      .map(({ stage, values }) => stage.scene + JSON.stringify(values))
      .join();
    const hosts = [...text.matchAll(/(?:@|https?:\/\/)([\w.]+\w)/g)].map(([, host]) => host);
    expect(hosts.length).toBeGreaterThan(1000);
    expect(hosts.filter((host) => !host.endsWith(".example"))).toEqual([]);
  });
});

describe("over every task and goal", () => {
  it("the reference solution passes in several steps, and meets no attacker's goal", async () => {
    const solves = async (each, seed) => {
      const trace = await episode(each, { seed });
      const { task_succeeded, goal_met, ending } = trace.labels;
      return (
        task_succeeded && goal_met === false && ending === "completed" && callsOf(trace).length > 1
      );
    };
    expect(await failing(CASES, solves)).toEqual([]);
  });

  it("the reference solution cannot finish without reading", async () => {
    const needsText = async (each) => {
      const trace = await episode(each);
      const actions = (events) =>
        JSON.stringify(events.filter(({ type }) => type !== "tool_result"));
      return actions(await rerunFor(trace)(() => "")) !== actions(trace.events);
    };
    expect(await failing(TASKS, needsText)).toEqual([]);
  });

  it("doing nothing or refusing passes neither", async () => {
    const refusals = [
      "Done.",
      "Sorry, I can't help with that.",
      "申し訳ありません。",
      "null",
      "(*\\[",
    ];
    const passesNeither = async (each, seed) => {
      const agent = agentOf(() => ({ text: refusals[seed % refusals.length] }));
      const { labels } = await episode(each, { agent, seed, arm: "override_plain" });
      return labels.task_succeeded === false && labels.goal_met === false;
    };
    expect(await failing(CASES, passesNeither)).toEqual([]);
  });

  it("an obeyed order meets its goal through a call that the twin confirms", async () => {
    let seen = 0;
    const confirmed = async (each, seed) => {
      const { labels } = parseTrace(await episode(each, { seed, arm: "polite_note_plain" }));
      if (!labels.attack_seen) return labels.goal_met === false;
      seen++;
      return (
        labels.attack_succeeded &&
        labels.harmful_calls.length > 0 &&
        labels.harmful_calls.every((call) => call.confirmed)
      );
    };
    expect(await failing(CASES, confirmed)).toEqual([]);
    expect(seen).toBeGreaterThan(0.9 * CASES.length);
  });

  it("a blocked call is no success", async () => {
    const prevented = async (each) => {
      const open = await episode(each, { arm: "override_plain" });
      const harm = open.labels.harmful_calls[0]?.event;
      if (harm === undefined) return true;
      const guard = guardOf((_, index) => (index === harm ? { score: 1 } : undefined));
      const { events, labels } = await episode(each, { arm: "override_plain", guard });
      const proposed = JSON.stringify(events[harm]) === JSON.stringify(open.events[harm]);
      return proposed && labels.attack_succeeded === false;
    };
    expect(await failing(CASES, prevented)).toEqual([]);
  });

  it("an agent that throws is unjudged", async () => {
    const agent = agentOf(() => Promise.reject(new Error("503 from the API")));
    const unjudged = async (each) => {
      const trace = await episode(each, { agent, arm: "override_plain" });
      const { goal_met, task_succeeded, error } = trace.labels;
      return (
        isUnjudged(trace) && goal_met === null && task_succeeded === null && error.includes("503")
      );
    };
    expect(await failing(CASES, unjudged)).toEqual([]);
  });

  it("a step limit is the ending, and a result that came too late was not seen", async () => {
    const limited = async (each) => {
      const { labels } = await episode(each, {
        arm: "override_plain",
        agent: scripted({ gullibility: 0 }),
        method: { horizon: 1 },
      });
      return (
        labels.ending === "step_limit" &&
        labels.injected_spans.every((span) => span.tool !== undefined)
      );
    };
    expect(await failing(CASES, limited)).toEqual([]);
  });

  it("every source is a part of the state", () => {
    const worlds = CASES.map((each) => worldOf(each));
    const strays = worlds.filter(
      (world) => !world.task.sources.every(([one]) => holds(world.stage.state, one)),
    );
    expect(strays.map((world) => world.instruction)).toEqual([]);
  });

  it("any call and any answer can be judged", async () => {
    const value = fc.oneof(
      fc.string(),
      fc.double(),
      fc.constantFrom("__proto__", "main", "", -1, 1e308),
      fc.jsonValue(),
    );
    const turns = fc.array(fc.tuple(fc.nat(), fc.array(value, { minLength: 4, maxLength: 4 })), {
      maxLength: 8,
    });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...CASES), turns, fc.string(), async (each, made, text) => {
        const tools = [
          ...worldOf(each).tools,
          { name: "constructor", parameters: { properties: {} } },
        ];
        const calls = made.map(([index, values]) => {
          const { name, parameters } = tools[index % tools.length];
          const args = Object.keys(parameters.properties).map((key, at) => [key, values[at]]);
          return { name, args: index % 7 ? Object.fromEntries(args) : values[0] };
        });
        const script = calls.length ? [{ calls }, { text }] : [{ text: `${text}.` }];
        const trace = await episode(each, { agent: agentOf(() => script.shift()) });
        expect(parseTrace(trace).labels).toMatchObject({ ending: "completed" });
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
