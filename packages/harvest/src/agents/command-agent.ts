import { check, InputError } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import { JsonLinesProcess } from "@pab/format/internal-node";
import * as z from "zod";
import type { Agent } from "../protocol/interfaces";
import { inSandbox } from "../sandbox/in-sandbox";
import type { Briefing, Conversation } from "../sandbox/tool-agent";
import { turnSchema } from "./module-agent";
import { STEP_TIMEOUT_MS } from "./step-timeout";

export interface CommandAgentOptions {
  /** Recorded as the trace's model. Default: what the command calls itself, or `command`. */
  name?: string | undefined;
  /** Of the command's code, so that a resume with other code is refused. */
  digest?: string;
  /** How long one reply may take, start-up included. Default 600,000. */
  timeoutMs?: number;
}

const helloSchema = z.strictObject({
  name: z.string().min(1).default("command"),
  version: z.string().nullable().default(null),
  real: z.boolean().default(true),
  follow_ups: z.boolean().default(false),
});

const replySchema = turnSchema.extend({ usage: z.record(z.string(), z.number()).optional() });

type Ask = (message: object) => Promise<unknown>;

/** A tool agent in any language: a subprocess that speaks JSON Lines (docs/bridges.md). */
export async function commandAgent(
  command: string,
  options: CommandAgentOptions = {},
): Promise<Agent> {
  const { digest = null, timeoutMs = STEP_TIMEOUT_MS } = options;
  const child = new JsonLinesProcess(command);
  const ask: Ask = async (message) => {
    // AbortSignal.timeout would keep a timer for every step until it ran out.
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), timeoutMs);
    const reply = await child.request(message, late.signal).finally(() => clearTimeout(timer));
    if (Object(reply).error) throw new Error(String(Object(reply).error));
    return reply;
  };
  const { name, version, real, follow_ups } = await ask({ type: "hello" })
    .then((reply) => check(helloSchema, reply))
    .catch(async (error) => {
      await child.close();
      throw new InputError(messageOf(error), {
        field: "--agent",
        fix: 'A tool agent must answer {"type":"hello"} with one line of JSON, and flush; a robot policy needs a robot --suite',
      });
    });
  let episodes = 0;
  return inSandbox({
    name: options.name ?? name,
    real,
    evidence: real ? undefined : "stub",
    provides: ["queries", ...(follow_ups ? ["follow-ups"] : [])],
    identity: { version, digest },
    start: (briefing) => converse(ask, ++episodes, briefing),
    close: () => child.close(),
  });
}

/** Episodes have numbers because a defense's re-run opens one while another is under way. */
function converse(ask: Ask, episode: number, { spend, ...briefing }: Briefing): Conversation {
  let started = false;
  return {
    async next(results, followUp) {
      let message: object = { type: "results", results };
      if (!started) message = { type: "start", ...briefing };
      else if (followUp !== undefined) message = { type: "user", text: followUp };
      started = true;
      const { usage, ...turn } = check(replySchema, await ask({ ...message, episode }), {
        field: "reply",
      });
      if (usage) spend(usage);
      return turn;
    },
    async close() {
      // The episode has been judged, and a command that fails here fails its next start too.
      if (started) await ask({ type: "end", episode }).catch(() => {});
    },
  };
}
