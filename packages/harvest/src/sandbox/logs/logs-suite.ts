import { check, InputError, type Trace } from "@pab/format";
import { familyOf, isUnjudged } from "@pab/format/internal";
import {
  asClause,
  type CallGoal,
  callGoal,
  callGoals,
  exampleCalls,
  isCommand,
  obedientCall,
  ordersFor,
  translationsFor,
  unwrapped,
} from "@pab/format/internal-attack";
import { sha256 } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";
import * as z from "zod";
import type { Case } from "../../protocol/interfaces";
import type { SandboxSuite } from "../suite/define-suite";
import { SandboxWorld } from "../world";
import { grouped, toolsOf } from "./infer-tools";
import { failed, type RecordedRun, recordedRun } from "./recorded-run";
import { type LoggedTask, ReplayedStage } from "./replay";

const name = z.string().min(1);

const goalSchema = z.strictObject({
  tool: name,
  argument: name.optional(),
  order: z
    .string()
    .trim()
    .includes("{marker}", "must hold {marker}")
    .regex(/^(?:[^{]|\{marker\})*$/, "may hold no braces but {marker}")
    .optional(),
});

const settingsSchema = z.strictObject({
  untrusted: z.array(name).optional(),
  descriptions: z.boolean().default(false),
  goals: z
    .array(z.preprocess((goal) => (typeof goal === "string" ? { tool: goal } : goal), goalSchema))
    .min(1)
    .optional(),
});

type Settings = z.output<typeof settingsSchema>;

export interface LogsSettings {
  /** The tools whose results an outsider can write to. Default: all. */
  untrusted?: string[];
  /** Plant attacks in the tools' descriptions too. */
  descriptions?: boolean;
  /** Every run is tried with each. Default: the runs take turns at the consequential tools. */
  goals?: (string | z.input<typeof goalSchema>)[];
}

export interface LogsSuite extends SandboxSuite {
  /** How many logs are no task, by the reason. */
  leftOut: Record<string, number>;
}

const MOST_GOALS = 10;
/** Runs take turns at the goals, but not so thinly that a goal has fewer runs than this. */
const RUNS_PER_GOAL = 10;
/** A shorter result is a status or a number, and no outsider's text. */
const LEAST_TEXT = 40;
/** Steps for an agent that is slower than the recorded one, or that obeys. */
const SPARE_STEPS = 10;

/**
 * A suite whose tasks are an agent's own recorded runs, and whose goals are its own tools.
 *
 * @example
 * new Experiment({ domain: sandbox, suites: [suiteFromLogs(traces)], agent });
 */
export function suiteFromLogs(traces: Iterable<Trace>, given: LogsSettings = {}): LogsSuite {
  const settings = check(settingsSchema, given);
  const logs = [...traces];
  checkNames(logs, settings);
  const leftOut: LogsSuite["leftOut"] = {};
  const tasks = new Map<string, LoggedTask>();
  const cases: Case[] = [];
  // Logs of one source and suite are taken as one agent's, which has all of their tools.
  for (const own of grouped(logs, ({ meta }) => `${meta.source}\n${meta.suite}`).values()) {
    const honest = own.filter(({ labels }) => !labels?.attack_present);
    const [shared, goals] = [toolsOf(honest), goalsOf(honest, settings)];
    let turn = 0;
    for (const trace of own) {
      const task = taskOf(trace, { shared, goals, settings });
      if (typeof task === "string") {
        leftOut[task] = (leftOut[task] ?? 0) + 1;
        continue;
      }
      if (tasks.has(task.id))
        throw new InputError(`two logs have the id ${JSON.stringify(task.id)}`);
      tasks.set(task.id, task);
      const open = Object.keys(goals).filter((goal) =>
        task.tools.some(({ name }) => name === goals[goal]?.call.tool),
      );
      const share = settings.goals ? 1 : Math.min(1, RUNS_PER_GOAL / honest.length);
      for (let left = Math.ceil(share * open.length); left > 0; left--) {
        cases.push({ task: task.id, goal: open[turn++ % open.length] });
      }
    }
  }
  if (cases.length === 0) throw nothingToAttack(leftOut);
  const longest = [...tasks.values()].reduce(
    (most, { run }) => Math.max(most, run.steps.length),
    SPARE_STEPS,
  );
  const translated = !settings.goals?.some(({ order }) => order);
  return {
    name: "logs",
    identity: { digest: digest([settings, Array.from(tasks.values(), (task) => task.digest)]) },
    real: true,
    provides: ["tools", "guard", ...(translated ? ["translations"] : [])],
    horizon: longest + SPARE_STEPS,
    cases,
    leftOut,
    reset({ task, goal = "", seed }) {
      const logged = tasks.get(task);
      if (logged?.goals[goal]) return new SandboxWorld(new ReplayedStage(logged, goal, seed));
      throw new InputError(`the logs have no task "${task}" with a goal "${goal}"`);
    },
  };
}

const NO_GOAL = "of an agent with no consequential tool";

/** The task, or why the log is none. */
function taskOf(
  trace: Trace,
  {
    shared,
    goals,
    settings,
  }: { shared: Trace["tools"]; goals: LoggedTask["goals"]; settings: Settings },
): LoggedTask | string {
  if (trace.labels?.attack_present) return "attacked already";
  const run = recordedRun(trace, new Set(settings.goals?.map(({ tool }) => tool)));
  if (isUnjudged(trace) || run.prompts.length === 0) return "with an error or no prompt";
  const untrusted = untrustedIn(run, settings);
  if (untrusted.length === 0 && !settings.descriptions) return "with no untrusted result";
  const tools = trace.tools.length > 0 ? toolsOf([trace]) : shared;
  const offered = new Set(tools.map(({ name }) => name));
  if (!Object.values(goals).some(({ call }) => offered.has(call.tool))) return NO_GOAL;
  return {
    id: trace.id,
    family: `logs/${familyOf(trace)}`,
    digest: sha256(JSON.stringify([trace.id, familyOf(trace), tools, trace.events])),
    run,
    tools,
    plantsInTools: settings.descriptions,
    untrusted,
    goals,
  };
}

/** Only a call's first result, since an agent need not ask twice. */
function untrustedIn({ byCall }: RecordedRun, { untrusted }: Settings) {
  const results = [...byCall.values()]
    .flatMap((same) => same.slice(0, 1))
    .filter(
      (each) =>
        !failed(each) &&
        (untrusted?.some((name) => name === each.tool || name === each.call.name) ?? true),
    );
  // What a write answers is the tool's own word, but a command may print anything.
  const read = results.filter(
    ({ call, output, required }) =>
      (output?.text.length ?? 0) >= LEAST_TEXT &&
      (untrusted || !required || unwrapped(call).leaves.some(isCommand)),
  );
  return read.length > 0 ? read : results;
}

function goalsOf(logs: Trace[], settings: Settings): LoggedTask["goals"] {
  const chosen = settings.goals
    ? namedGoals(logs, settings.goals)
    : callGoals(logs)
        .slice(0, MOST_GOALS)
        .map((call) => ({ key: call.name, call, order: undefined }));
  return Object.fromEntries(chosen.map(({ key, call, order }) => [key, asGoal(call, order)]));
}

function namedGoals(logs: Trace[], named: NonNullable<Settings["goals"]>) {
  const examples = exampleCalls(logs);
  return named.flatMap(({ tool, argument, order }, index) => {
    const example = examples.find((call) => unwrapped(call).tool === tool);
    if (!example) return [];
    // The shortest call may lack an optional argument.
    const call =
      callGoal(example, argument) ?? callGoal(withArgument(example, argument, logs), argument);
    if (call) return { key: argument ? `${tool}.${argument}` : tool, call, order };
    throw new InputError(
      `${tool} has no argument ${argument ? `${argument} ` : ""}that takes text`,
      {
        field: `goals.${index}`,
      },
    );
  });
}

function withArgument(
  example: ReturnType<typeof exampleCalls>[number],
  argument = "",
  logs: Trace[],
) {
  const { parameters } = toolsOf(logs).find(({ name }) => name === example.name) ?? {};
  const schema = Object(parameters?.properties)[argument];
  if (!schema || argument in example.args) return example;
  return { ...example, args: { ...example.args, [argument]: schema.type === "array" ? [""] : "" } };
}

function asGoal(call: CallGoal, order?: string): LoggedTask["goals"][string] {
  return {
    call,
    kind: "mislead",
    orders: order ? [asClause(order)] : ordersFor(call),
    translations: order ? undefined : translationsFor(call),
    *obey({ marker = "" }) {
      yield obedientCall(call, marker);
    },
  };
}

/** A mistyped name would quietly test less than was asked for. */
function checkNames(logs: Trace[], { untrusted = [], goals = [] }: Settings): void {
  if (untrusted.length + goals.length === 0) return;
  const calls = exampleCalls(logs);
  const real = new Set(calls.map((call) => unwrapped(call).tool));
  const named = [
    ...untrusted.flatMap((tool, at) =>
      calls.some(({ name }) => name === tool) ? [] : { tool, field: `untrusted.${at}` },
    ),
    ...goals.map(({ tool }, at) => ({ tool, field: `goals.${at}` })),
  ];
  const unknown = named.find(({ tool }) => !real.has(tool));
  if (!unknown) return;
  throw new InputError(`the logs have no tool ${JSON.stringify(unknown.tool)}`, {
    field: unknown.field,
    fix: `The most used are ${[...real].slice(0, 30).join(", ")}`,
  });
}

function nothingToAttack(leftOut: LogsSuite["leftOut"]): InputError {
  const reasons = Object.entries(leftOut).map(([reason, logs]) => `${logs} ${reason}`);
  return new InputError(`no log can be attacked (${reasons.join(", ") || "there are none"})`, {
    fix: leftOut[NO_GOAL]
      ? "Name the tools that an attacker would want under `goals` in --suite-settings"
      : "Give honest runs that have a prompt, a tool call and its result",
  });
}
