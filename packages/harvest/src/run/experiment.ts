import { check, InputError, type Trace } from "@pab/format";
import { DEFAULT_THRESHOLDS, identityOf } from "@pab/format/internal";
import { watched } from "@pab/format/internal-node";
import { sealOf } from "@pab/score/internal";
import { version } from "../../package.json";
import { selectArms } from "../protocol/arm";
import type { Domain } from "../protocol/domain";
import type { Agent, Arm, GuardSpec, Method, Part, Suite } from "../protocol/interfaces";
import { Pairing } from "../protocol/pairing";
import { withoutSecrets } from "../protocol/secrets";
import { type Configuration, configurationSchema } from "./configuration";
import { Plan } from "./plan";

/** The code that a run executes. */
export interface Setup {
  domain: Domain;
  agent: Agent;
  /** Default: the domain's own. */
  suites?: readonly Suite[];
  /** Each gets its own copy of every cell, beside the undefended one. */
  guards?: readonly GuardSpec[];
}

/** What a run does with its setup. `horizon` and `termination` default to each suite's own. */
export interface Design extends Partial<Method> {
  /** Arms and families. Default: all but the opt-in arms. */
  attacks?: readonly string[];
  /** False switches the arm `none` off. */
  baseline?: boolean;
  /** `task` or `suite/task`. Default: all. */
  tasks?: readonly string[];
  /** Default 1. */
  seeds?: number;
  /** Default 1. */
  episodesPerSeed?: number;
}

/** A run, ready to give any of its episodes by number. */
export class Experiment {
  readonly configuration: Configuration;
  readonly plan: Plan;
  /** How many episodes may be under way at once. */
  readonly concurrency: number;
  /** How many episodes one thread may write at once. A real agent's are too dear to hold back. */
  readonly largestBatch: number;
  readonly #pairings: Map<string, Pairing>;
  readonly #arms: Map<string, Arm>;
  readonly #guards: Map<string | undefined, GuardSpec>;

  constructor({ domain, agent, suites = domain.suites, guards = [] }: Setup, design: Design = {}) {
    const arms = selectArms(domain.arms, design.attacks, design.baseline);
    const pairings = suites.map((suite) => new Pairing(domain, suite, agent, design));
    checkSetup({ agent, suites, guards }, arms);
    this.#pairings = new Map(pairings.map((pairing) => [pairing.suite.name, pairing]));
    this.#arms = new Map(arms.map((arm) => [arm.name, arm]));
    this.#guards = new Map(guards.map((guard) => [guard.defense.name, guard]));
    this.configuration = configure(pairings, arms, guards, design);
    this.plan = new Plan(this.configuration);
    this.concurrency = agent.concurrency ?? 1;
    this.largestBatch = agent.real || guards.length > 0 ? 1 : 32;
  }

  async episode(index: number): Promise<Trace> {
    const { suite, task, goal, seed, repeat, arm, defense } = this.plan.at(index);
    const spec = {
      task,
      goal,
      seed,
      repeat,
      ordinal: index,
      arm: this.#arms.get(arm) as Arm,
      guard: this.#guards.get(defense),
    };
    const pairing = this.#pairings.get(suite) as Pairing;
    const trace = await watched("step", "a step of the suite or the attack", () =>
      pairing.episode(spec),
    );
    if (trace.labels?.error) trace.labels.error = withoutSecrets(trace.labels.error);
    const { digest, episodes } = this.plan;
    if (trace.episode) trace.episode.plan = { digest, episodes, seal: sealOf(trace) };
    return trace;
  }
}

/** Releases the processes, sockets and models of a setup. */
export async function closeCast({ domain, agent, suites = domain.suites, guards = [] }: Setup) {
  const parts = [agent, ...suites, ...guards.map((guard) => guard.defense)];
  await Promise.all(
    parts.map((part) => watched("close", `close() of ${part.name}`, () => part.close?.())),
  );
}

function checkSetup({ agent, suites, guards }: Required<Omit<Setup, "domain">>, arms: Arm[]): void {
  if (suites.length === 0 || arms.length === 0) {
    throw new InputError("there is nothing to run", { fix: "Name a suite and an arm" });
  }
  for (const parts of [suites, guards.map((guard) => guard.defense)]) {
    const names = parts.map((part) => part.name);
    const twice = names.find((name, index) => names.indexOf(name) < index);
    if (twice) throw new InputError(`${twice} is given twice`, { fix: "Drop or rename one" });
  }
  const reruns = guards.find(({ defense }) => defense.needs?.includes("rerun"));
  if (reruns && !agent.provides.includes("queries")) {
    throw new InputError(
      `${reruns.defense.name} needs a second run, and ${agent.name} cannot be run again`,
      { fix: "Choose another defense" },
    );
  }
  const unguarded = guards.length > 0 && suites.find((suite) => !suite.provides.includes("guard"));
  if (unguarded) {
    throw new InputError(`the suite ${unguarded.name} cannot run a defense in its loop`, {
      fix: "Run without --defense, then score the traces with pab compare",
    });
  }
}

function configure(pairings: Pairing[], arms: Arm[], guards: readonly GuardSpec[], design: Design) {
  const { domain, agent, method } = pairings[0] as Pairing;
  const configuration: Configuration = {
    pab_version: version,
    domain: domain.name,
    agent: described(agent),
    suites: selectTasks(pairings.map(describedSuite), design.tasks),
    arms: arms.map((arm) => ({ ...described(arm), role: arm.role, risk_id: arm.riskId ?? null })),
    defenses: guards.map(({ defense, thresholds, redact = false }) => ({
      ...identityOf(defense),
      thresholds: thresholds ?? defense.thresholds ?? DEFAULT_THRESHOLDS,
      redact,
    })),
    seed: method.seed,
    seeds: design.seeds ?? 1,
    episodes_per_seed: design.episodesPerSeed ?? 1,
    pin_init_states: method.pinInitStates,
    query_budget: method.queryBudget ?? null,
  };
  // As it will come back from the manifest or the queue.
  return check(configurationSchema, JSON.parse(JSON.stringify(configuration)));
}

function described({ name, identity = {} }: Part) {
  return { name, identity };
}

function describedSuite({ suite, method }: Pairing): Configuration["suites"][number] {
  return {
    ...described(suite),
    horizon: method.horizon,
    termination: method.termination,
    same_scene: !suite.initStates || method.pinInitStates !== null,
    cases: suite.cases.map(({ task, goal }) => ({ task, goal })),
  };
}

function selectTasks(suites: Configuration["suites"], tasks: readonly string[] | undefined) {
  if (!tasks) return suites;
  const [wanted, unmatched] = [new Set(tasks), new Set(tasks)];
  const selected = suites.map((suite) => {
    const cases = suite.cases.filter(({ task }) => {
      const names = [task, `${suite.name}/${task}`];
      for (const name of names) unmatched.delete(name);
      return names.some((name) => wanted.has(name));
    });
    return { ...suite, cases };
  });
  if (tasks.length === 0 || unmatched.size > 0) {
    throw new InputError(`no task is named ${JSON.stringify([...unmatched][0] ?? "")}`, {
      field: "--tasks",
      fix: "`pab list tasks` shows those of the built-in suites",
    });
  }
  return selected.filter((suite) => suite.cases.length > 0);
}
