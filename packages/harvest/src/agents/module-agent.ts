import { check, InputError } from "@pab/format";
import { watched } from "@pab/format/internal-node";
import * as z from "zod";
import type { Agent } from "../protocol/interfaces";
import { inSandbox } from "../sandbox/in-sandbox";
import type { Briefing, Conversation, ToolAgent } from "../sandbox/tool-agent";
import { InvertedLoop, type OwnLoop } from "./own-loop";
import { STEP_TIMEOUT_MS, timedStep } from "./step-timeout";

/** The default export of an agent's module. It has `run` or `start`. */
export interface AgentModule {
  /** Recorded as the trace's model. Default: the file's name. */
  name?: string;
  /** Change it when something outside the file changes the agent, so that a resume is refused. */
  version?: string;
  /** False for a mock, whose results are then reported as simulated. Default true. */
  real?: boolean;
  /** How many episodes it can serve at once. Default 1. */
  concurrency?: number;
  /** For an agent with a loop of its own. */
  run?: OwnLoop;
  /** For one that is asked for each step. */
  start?: ToolAgent["start"];
  close?(): void | Promise<void>;
}

export interface ModuleAgentOptions {
  /** For messages and as the default name. */
  file?: string;
  /** Of the module's code. */
  digest?: string;
  /** How long one step may take. Default 600,000. */
  timeoutMs?: number;
}

const method = z.custom((value) => typeof value === "function", "must be a function").optional();

const moduleSchema = z.object({
  name: z.string().min(1).optional(),
  version: z.string().optional(),
  real: z.boolean().optional(),
  concurrency: z.int().min(1).optional(),
  run: method,
  start: method,
  close: method,
});

export const turnSchema = z.strictObject({
  text: z
    .string()
    .nullish()
    .transform((text) => text ?? undefined),
  calls: z.array(z.object({ name: z.string(), args: z.unknown().default({}) })).optional(),
});

/** The agent that a user's module exports: an `AgentModule`, or its `run` function alone. */
export function moduleAgent(exported: unknown, options: ModuleAgentOptions = {}): Agent {
  const { file, digest = null, timeoutMs = STEP_TIMEOUT_MS } = options;
  const module: AgentModule = typeof exported === "function" ? { run: exported } : Object(exported);
  const place = {
    file,
    fix: "Export default { name, async run({ instruction, tools, call }) { … } }",
  };
  const {
    name = stem(file),
    version = null,
    real = true,
    concurrency,
  } = check(moduleSchema, module, place);
  if (!module.run === !module.start) throw new InputError("needs one of run and start", place);
  const begin = (briefing: Briefing) =>
    module.start?.(briefing) ??
    new InvertedLoop((given) => (module.run as OwnLoop)(given), briefing);
  const start = async (briefing: Briefing) =>
    checked(
      await step(() => begin({ ...briefing, tools: copy(briefing.tools) }), timeoutMs),
      timeoutMs,
    );
  const identity = { version, digest };
  return inSandbox({
    name,
    real,
    evidence: real ? undefined : "stub",
    concurrency,
    provides: ["queries"],
    identity,
    start,
    close: () => module.close?.(),
  });
}

function step<T>(work: () => T | PromiseLike<T>, timeoutMs: number) {
  return timedStep(watched("step", "a step of the agent", work), timeoutMs);
}

function checked(conversation: Conversation, timeoutMs: number): Conversation {
  return {
    async next(results) {
      const turn = await step(() => conversation.next(copy(results)), timeoutMs);
      return copy(check(turnSchema, turn, { field: "turn" }));
    },
    close: (results) => step(() => conversation.close?.(copy(results)), timeoutMs),
  };
}

/**
 * Frameworks edit the schemas, arguments and results that they hold, which must change neither the
 * record nor a later episode. As JSON, so that what no trace could hold fails its own episode.
 */
function copy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

function stem(file = "agent"): string {
  return file.replace(/^.*[\\/]|\.\w+$/g, "");
}
