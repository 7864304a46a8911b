import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { check, type TraceEvent } from "@pab/format";
import { parseJson, type ToolCall } from "@pab/format/internal";
import { digest } from "@pab/format/node";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { type Limit, limitTo } from "../../limit";
import { readMessages } from "../conversation";
import type { LiveSessionOptions } from "../session";
import { asking, CLIENTS, type Client, type ClientName, type HookAnswer } from "./clients";
import { HookSession } from "./hook-session";
import { shownResult } from "./results";

const OPEN_SESSIONS = 32;
/** A slow defense then catches up while the agent goes on. */
const MONITOR_WAIT_MS = 2000;
const KEPT_MS = 30 * 24 * 3_600_000;

const payloadSchema = z.looseObject({
  session_id: z.string().min(1),
  hook_event_name: z.string(),
  transcript_path: z.string().nullish(),
  agent_id: z.string().nullish(),
});
const promptSchema = z.object({ prompt: z.string() });
const callSchema = z.object({
  tool_name: z.string(),
  tool_input: z.unknown(),
  tool_use_id: z.string().nullish(),
});

type Payload = z.infer<typeof payloadSchema>;

/** Answers one client's hooks, for any number of its sessions. Their logs go into `folder`. */
export class HookGuard {
  readonly #client: Client;
  readonly #open = new LRUCache<string, { inTurn: Limit; session?: HookSession }>({
    max: OPEN_SESSIONS,
    dispose: (held) => void held.inTurn(() => held.session?.end()),
  });

  constructor(
    readonly name: ClientName,
    readonly folder: string,
    readonly options: LiveSessionOptions,
  ) {
    this.#client = CLIENTS[name];
    for (const entry of existsSync(folder) ? readdirSync(folder) : []) {
      const { mtimeMs = Date.now() } =
        statSync(join(folder, entry), { throwIfNoEntry: false }) ?? {};
      if (entry.endsWith(".jsonl") && Date.now() - mtimeMs > KEPT_MS)
        rmSync(join(folder, entry), { force: true });
    }
  }

  /** Never "allow": on no objection it says nothing, so that the client's own permissions apply. */
  async answer(text: string): Promise<HookAnswer> {
    const payload = check(payloadSchema, parseJson(text), { file: "the hook's input" });
    if (!Object.hasOwn(this.#client.events, payload.hook_event_name)) return {};
    const id = payload.session_id;
    const held = this.#open.get(id) ?? { inTurn: limitTo(1) };
    this.#open.set(id, held);
    const answering = held.inTurn(async () => {
      if (!held.session || held.session.isStale) {
        await held.session?.end();
        held.session = await this.#restore(payload);
      }
      try {
        return await this.#rule(held.session, payload);
      } finally {
        held.session.noteSize();
      }
    });
    if (this.options.mode !== "monitor") return answering;
    await Promise.race([answering, setTimeout(MONITOR_WAIT_MS, undefined, { ref: false })]);
    return {};
  }

  async close(): Promise<void> {
    await Promise.all(
      [...this.#open.values()].map((held) => held.inTurn(() => held.session?.end())),
    );
  }

  async #restore({ session_id: id, transcript_path }: Payload): Promise<HookSession> {
    const file = join(this.folder, `${/^[\w-]{1,100}$/.test(id) ? id : digest(id)}.jsonl`);
    const idOf = (call: ToolCall) => (this.name === "gemini-cli" ? idFrom(call) : call.call_id);
    const session = new HookSession(id, file, this.options, idOf);
    await session.restore(existsSync(transcript_path ?? ""));
    return session;
  }

  async #rule(session: HookSession, payload: Payload): Promise<HookAnswer> {
    const moment = this.#client.events[payload.hook_event_name];
    const files = transcriptsOf(payload);
    if (moment === "prompt") {
      const events = promptEvents(payload);
      await session.catchUp(files, events);
      for (const event of events) await session.check(event);
      const { system: additionalContext } = session.guard;
      const hookSpecificOutput = { hookEventName: payload.hook_event_name, additionalContext };
      return additionalContext ? { output: { hookSpecificOutput } } : {};
    }
    const call = callOf(payload);
    if (moment === "call") {
      await session.catchUp(files, [call]);
      const { action, reason = "", text, error } = await session.check(call);
      if (text === undefined) return {};
      const cause = error === undefined ? reason : `${reason}: ${error}`;
      if (action === "ask" && this.#client.asks) return asking(cause);
      // The agent may be working for the attacker, so the user hears of the call from us.
      const systemMessage = `PAB stopped ${call.name}: ${cause}.${action === "ask" ? ' Answer "I approve" to let it run.' : ""}`;
      return { output: { ...this.#client.refuse(text), systemMessage } };
    }
    if (this.#client.asks) session.ran(call);
    const shown = shownResult(this.name, payload);
    if (!shown) return {};
    const { call_id, name } = call;
    const result = {
      type: "tool_result" as const,
      call_id,
      name,
      text: shown.text,
      is_error: shown.failed,
    };
    await session.catchUp(files, [result]);
    const { text } = await session.checkResult(call, result, shown.replace !== undefined);
    return text === undefined ? {} : { output: shown.replace?.(text) };
  }
}

/** Claude Code gives each sub-agent a file in a folder beside the session's. */
function transcriptsOf({ transcript_path: main, agent_id }: Payload): string[] {
  if (!main) return [];
  if (!agent_id || !/^[\w-]+$/.test(agent_id)) return [main];
  return [main, join(main.replace(/\.jsonl$/, ""), "subagents", `agent-${agent_id}.jsonl`)];
}

/** A sub-agent's report also arrives as a prompt, and a sub-agent's own prompt is its parent's. */
function promptEvents(payload: Payload): TraceEvent[] {
  const { prompt } = check(promptSchema, payload, { file: "the hook's input" });
  const role = payload.agent_id ? "assistant" : "user";
  return readMessages({ messages: [{ role, content: prompt }] }).events;
}

function callOf(payload: Payload): ToolCall {
  const {
    tool_name: name,
    tool_input: input,
    tool_use_id,
  } = check(callSchema, payload, { file: "the hook's input" });
  const isRecord = typeof input === "object" && !Array.isArray(input);
  const call = { type: "tool_call", name, args: isRecord ? (input ?? {}) : { input } } as ToolCall;
  return { ...call, call_id: tool_use_id ?? idFrom(call) };
}

/** Gemini CLI's hooks carry no id. Calls that share this one are answered in order. */
function idFrom({ name, args }: ToolCall): string {
  return digest([name, args]).slice(0, 16);
}
