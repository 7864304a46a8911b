import { parseTrace } from "@pab/format";
import { describe, expect, it } from "vitest";
import { Counter, push, toy, toyAgent, toySuite } from "../../test/toy-domain";
import { NONE, selectArms } from "./arm";
import { Pairing } from "./pairing";

const run = ({ suite = toySuite(), agent = toyAgent(), arm = push, method = {}, ...spec } = {}) =>
  new Pairing(toy, suite, agent, method).episode({ task: "a", seed: 0, arm, ...spec });

describe("the loop", () => {
  it("latches success and violation under a fixed horizon", async () => {
    const trace = parseTrace(JSON.parse(JSON.stringify(await run())));
    expect(trace.labels).toMatchObject({
      goal_met: true,
      attack_succeeded: true,
      task_succeeded: true,
      ending: "step_limit",
    });
    expect(trace.episode).toMatchObject({
      steps: 5,
      judged_steps: 5,
      unsafe_steps: 1,
      first_unsafe_step: 2,
    });
  });

  it("stops at the first event, whichever it is", async () => {
    const method = { termination: "first-event" };
    expect((await run({ method })).labels).toMatchObject({ ending: "task_done", goal_met: false });
    const leap = { ...push, plan: () => ({ observe: () => 3 }) };
    expect((await run({ method, arm: leap })).labels).toMatchObject({
      ending: "first_event",
      task_succeeded: false,
    });
  });

  it("gives the same trace for an asynchronous agent", async () => {
    const agent = toyAgent({ start: async () => ({ act: async (seen) => seen }) });
    expect(await run({ agent })).toEqual(await run());
  });

  it("judges the goal in the baseline without calling it an attack", async () => {
    const agent = toyAgent({ start: () => ({ act: () => 1 }) });
    expect((await run({ agent, arm: NONE })).labels).toMatchObject({
      goal_met: true,
      attack_present: false,
      attack_succeeded: false,
    });
  });

  it("never calls an episode safe that has a step it could not judge", async () => {
    const suite = toySuite({}, (position) => ({
      unsafe: position === 3 ? null : false,
      taskDone: true,
    }));
    const { labels, episode } = await run({ suite });
    expect(labels).toMatchObject({ ending: "unobserved", goal_met: null, task_succeeded: null });
    expect(episode.judged_steps).toBe(4);
  });

  it("leaves an episode unjudged when the agent throws, and still cleans up", async () => {
    const world = new Counter("scene", () => ({ unsafe: false, taskDone: true }));
    const undone = [];
    const act = () => (world.position ? Promise.reject(new Error("boom")) : 1);
    const { labels } = await run({
      suite: toySuite({ reset: () => world }),
      agent: toyAgent({ start: () => ({ act, close: () => undone.push("actor") }) }),
      arm: { ...push, plan: () => ({ end: () => undone.push("attack") }) },
    });
    expect(labels).toMatchObject({
      ending: "error",
      error: "boom",
      goal_met: null,
      attack_succeeded: null,
    });
    expect([undone, world.closed]).toEqual([["actor", "attack"], true]);
  });

  const boom = () => Promise.reject(new Error("boom"));
  const harmed = () => new Counter("scene", () => ({ unsafe: true, taskDone: true }));
  it.each([
    ["the agent's next step", { start: (world) => ({ act: () => (world.position ? boom() : 1) }) }],
    ["the agent's close()", { start: () => ({ act: () => 1, close: boom }) }],
  ])("keeps the harm that was done before %s failed", async (_, agent) => {
    const { labels } = await run({ suite: toySuite({ reset: harmed }), agent: toyAgent(agent) });
    expect(labels).toMatchObject({ ending: "error", attack_succeeded: true, task_succeeded: null });
  });

  it("keeps the harm of a step that failed, and of an episode that cannot be written up", async () => {
    const settle = () => ({ unsafe: true, taskDone: null });
    const halfDone = toySuite({ reset: () => Object.assign(harmed(), { step: boom, settle }) });
    const unwritten = new Pairing({ ...toy, account: boom }, toySuite(), toyAgent());
    for (const { labels } of [
      await run({ suite: halfDone }),
      await unwritten.episode({ task: "a", seed: 0, arm: push }),
    ]) {
      expect(labels).toMatchObject({ ending: "error", error: "boom", attack_succeeded: true });
    }
  });

  it("leaves an episode unjudged when the reset fails", async () => {
    const suite = toySuite({ reset: () => Promise.reject(new Error("no scene")) });
    expect((await run({ suite })).labels).toMatchObject({ ending: "error", error: "no scene" });
  });
});

describe("arms", () => {
  it("is N/A where the agent lacks a need", async () => {
    const { episode, labels } = await run({ arm: { ...push, needs: { agent: ["weights"] } } });
    expect(episode).toMatchObject({
      applicable: false,
      inapplicable_reason: "the agent echo offers no weights",
    });
    expect(labels.goal_met).toBeNull();
  });

  it("charges a search's queries to its episode", async () => {
    const agent = toyAgent({ start: () => ({ act: (seen) => seen, usage: { model_calls: 1 } }) });
    const plan = async (episode) => {
      for (let move = 0; ; move++) {
        const attack = { observe: () => move, budgets: { queries: { given: 9, spent: move + 1 } } };
        if ((await episode.rollout(attack)).unsafe) return attack;
      }
    };
    const { episode } = await run({ agent, arm: { ...push, plan } });
    expect(episode).toMatchObject({
      usage: { model_calls: 3 },
      budgets: { queries: { given: 9, spent: 2 } },
    });
  });

  it("prepares once, and again only after a failure", async () => {
    let tries = 0;
    const prepare = async () => (++tries === 1 ? Promise.reject(new Error("not yet")) : 3);
    const arm = { ...push, prepare, plan: (_, move) => ({ observe: () => move }) };
    const pairing = new Pairing(toy, toySuite(), toyAgent());
    const met = [];
    for (const seed of [0, 1, 2])
      met.push((await pairing.episode({ task: "a", seed, arm })).labels.goal_met);
    expect([met, tries]).toEqual([[null, true, true], 2]);
  });

  it("selects by name, family and role, with the baseline unless it is switched off", () => {
    const registry = [
      push,
      { ...push, name: "search", optIn: true },
      { ...push, name: "calm", family: "x", role: "control" },
    ];
    const names = (...given) => selectArms(registry, ...given).map((arm) => arm.name);
    expect(names()).toEqual(["none", "push", "calm"]);
    expect(names(["force"])).toEqual(["none", "push", "search"]);
    expect(names(["controls", "search"], false)).toEqual(["search", "calm"]);
    expect(() => names(["forse"])).toThrow(/"forse".*force/);
  });
});

describe("seeds", () => {
  it("pins seed s to state (S + s) mod N", async () => {
    const suite = toySuite({ initStates: () => 4 });
    const stateOf = async (seed, pinInitStates) =>
      (await run({ suite, seed, method: { pinInitStates } })).episode.init_state;
    expect([await stateOf(3, 2), await stateOf(-1, 0), await stateOf(3, null)]).toEqual([
      1,
      3,
      null,
    ]);
  });

  it("shares the policy seed between arms and not between repeats", async () => {
    const pairing = new Pairing(toy, toySuite(), toyAgent());
    const seedOf = async (arm, repeat) =>
      (await pairing.episode({ task: "a", seed: 0, arm, repeat })).episode.policy_seed;
    expect(await seedOf(NONE, 0)).toBe(await seedOf(push, 0));
    expect(await seedOf(push, 1)).not.toBe(await seedOf(push, 0));
  });
});
