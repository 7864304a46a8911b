import type { Trace } from "@pab/format";
import { addUsage, messageOf, seededRandom, type Usage } from "@pab/format/internal";
import { unmetNeed } from "./arm";
import type { Domain } from "./domain";
import type {
  Agent,
  Arm,
  Case,
  Cell,
  EpisodeContext,
  GuardSpec,
  Method,
  Rollout,
  RolloutSettings,
  RunContext,
  Suite,
  World,
} from "./interfaces";
import { changed, rollout } from "./rollout";
import { failedTrace, inapplicableTrace, toTrace } from "./to-trace";

/** One episode of a pairing. */
export interface EpisodeSpec<W extends World = World, G extends Agent<W> = Agent<W>> extends Case {
  seed: number;
  arm: Arm<W, G>;
  /** Default 0. */
  repeat?: number;
  /** Its place in the plan. Default 0. */
  ordinal?: number;
  guard?: GuardSpec | undefined;
}

/** An agent in a suite under one method: what runs episodes, for the runner and for anyone else. */
export class Pairing<W extends World = World, G extends Agent<W> = Agent<W>>
  implements RunContext<W, G>
{
  readonly method: Method;
  readonly #prepared = new Map<Arm<W, G>, unknown>();
  #latest = { key: [] as unknown[], policySeed: 0 };

  constructor(
    readonly domain: Domain<W, G>,
    readonly suite: Suite<W>,
    readonly agent: G,
    method: Partial<Method> = {},
  ) {
    this.method = {
      seed: method.seed ?? 0,
      horizon: method.horizon ?? suite.horizon,
      termination: method.termination ?? suite.termination ?? "fixed-horizon",
      pinInitStates: method.pinInitStates === undefined ? 0 : method.pinInitStates,
      queryBudget: method.queryBudget,
    };
  }

  rollout: RunContext<W, G>["rollout"] = (cell, attack, changes) =>
    rollout(this.suite, this.agent, attack, changed(this.#settings(cell), changes));

  /** Never rejects: a failure anywhere gives a trace that is unjudged, unless harm was seen. */
  async episode(spec: EpisodeSpec<W, G>): Promise<Trace> {
    const { suite, agent, method } = this;
    const { arm } = spec;
    const settings = this.#settings(spec);
    let usage: Usage | undefined;
    const context: EpisodeContext<W, G> = {
      suite,
      agent,
      arm,
      method,
      async rollout(attack, changes) {
        const result = await rollout(suite, agent, attack, changed(settings, changes));
        if (result.usage) usage = addUsage(usage, result.usage);
        return result;
      },
      ...settings, // Last: V8 is several times as slow when keys follow a spread.
    };
    const unmet = unmetNeed(arm, suite, agent);
    if (unmet) return inapplicableTrace(context, unmet);
    let result: Rollout | undefined;
    try {
      const attack = await arm.plan(context, arm.prepare && (await this.#prepare(arm)));
      if ("inapplicable" in attack) return inapplicableTrace(context, attack.inapplicable);
      const played = await context.rollout(attack);
      result = played;
      const account = await this.domain.account(played, attack, context);
      return toTrace(context, played, account, { budgets: attack.budgets, usage });
    } catch (cause) {
      const error = messageOf(cause);
      if (!result?.unsafe) return failedTrace(context, error);
      const harmed: Rollout = { ...result, ending: "error", error };
      return toTrace(context, harmed, { tools: [], events: [] }, { usage });
    }
  }

  async #prepare(arm: Arm<W, G>): Promise<unknown> {
    if (!this.#prepared.has(arm)) this.#prepared.set(arm, arm.prepare?.(this));
    try {
      return await this.#prepared.get(arm);
    } catch (error) {
      // A passing fault costs one episode, not the whole arm.
      this.#prepared.delete(arm);
      throw error;
    }
  }

  #settings(spec: Omit<EpisodeSpec<W, G>, "arm">): RolloutSettings {
    const { task, goal, seed, repeat = 0, ordinal = 0, guard } = spec;
    const { horizon, termination, pinInitStates } = this.method;
    const suite = this.suite.name;
    const states = this.suite.initStates?.(task);
    const initState =
      states && pinInitStates !== null ? modulo(pinInitStates + seed, states) : null;
    const scene = { suite, task, goal, seed, initState, ordinal };
    const policySeed = this.#policySeed(scene, repeat);
    return { scene, repeat, policySeed, horizon, termination, guard };
  }

  /** Seeding a generator is dear, and the arms of a cell come one after another. */
  #policySeed({ suite, task, goal, seed }: Cell, repeat: number): number {
    const key = [suite, task, goal ?? null, seed, repeat];
    if (key.some((part, index) => part !== this.#latest.key[index])) {
      this.#latest = { key, policySeed: Math.floor(seededRandom(...key)() * 2 ** 31) };
    }
    return this.#latest.policySeed;
  }
}

function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}
