import { appendFileSync, readFileSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { InputError, maskSecrets, type TraceEvent } from "@pab/format";
import type { ToolCall, ToolResult } from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import { LogMask, maskedLog } from "../ruling-log";
import { type LiveRuling, LiveSession, type LiveSessionOptions, type LogLine } from "../session";
import { GrowingTranscript, parsed } from "./transcript";

/** How long a call waits for the transcript to show that a result was replaced. */
const FLUSH_MS = 500;

/**
 * A coding agent's session, heard from two sides. Hooks bring prompts, calls and results in time
 * to stop them. The transcript brings the rest: attached files, the agent's prose, and all that
 * came before the hook was installed. Both go into a ruling log, which a restart replays.
 */
export class HookSession extends LiveSession {
  readonly #file: string;
  readonly #mask: LogMask;
  /** The size of the log as this process has left it. */
  #size = 0;
  readonly #transcripts = new Map<string, GrowingTranscript>();
  /** How often the guard has been given each event, and how often the transcript has listed it. */
  readonly #given = new Map<string, number>();
  readonly #listed = new Map<string, number>();
  /** Calls in the transcript that their own hook has yet to bring. */
  readonly #pending = new Map<string | undefined, ToolCall>();
  /** By call id: the calls that were put to the user, and the results that should be replaced. */
  readonly #asked = new Map<string | undefined, number>();
  readonly #unconfirmed = new Map<
    string | undefined,
    { old: string; ruling: LiveRuling; awaited?: true }
  >();

  constructor(
    id: string,
    file: string,
    options: LiveSessionOptions,
    /** Gives a call the id that its hook's payload will yield. */
    private readonly idOf: (call: ToolCall) => string | undefined,
  ) {
    const mask = new LogMask();
    super(id, { ...options, log: maskedLog(file, mask) });
    this.#mask = mask;
    this.#file = file;
  }

  /** Whether another process has written to the log, or it has been removed. */
  get isStale(): boolean {
    return statSync(this.#file, { throwIfNoEntry: false })?.size !== this.#size;
  }

  noteSize(): void {
    this.#size = statSync(this.#file).size;
  }

  /** A damaged log is made up for by the transcript, and is no new session without one. */
  async restore(hasTranscript: boolean): Promise<void> {
    const texts = readFileSync(this.#file, "utf8").split("\n");
    const lines = texts.filter(Boolean).map((text) => parsed(text) as LogLine | undefined);
    if (!hasTranscript && lines.some((line) => typeof line?.at !== "number")) {
      throw new InputError("is damaged, and the session has no transcript", {
        file: this.#file,
        fix: "Start a new session",
      });
    }
    if (texts.at(-1)) appendFileSync(this.#file, "\n");
    await this.replay(lines.filter((line) => line !== undefined));
  }

  override async check(event: TraceEvent): Promise<LiveRuling> {
    const ruling = await super.check(event);
    count(this.#given, keyOf(event));
    if (event.type === "tool_call" && ruling.action === "ask")
      this.#asked.set(event.call_id, ruling.at);
    return ruling;
  }

  /** A result from a hook, which the client is about to be told to replace if the ruling says so. */
  async checkResult(call: ToolCall, result: ToolResult, replaces: boolean): Promise<LiveRuling> {
    if (!this.#given.has(keyOf(call))) await this.check(call);
    const ruling = await this.check(result);
    if (replaces && ruling.text !== undefined && ruling.action !== "allow")
      this.#unconfirmed.set(result.call_id, { old: result.text, ruling });
    return ruling;
  }

  /** The client has run a call. If that was put to the user, they have approved it. */
  ran({ call_id }: ToolCall): void {
    const at = this.#asked.get(call_id);
    this.#asked.delete(call_id);
    if (at !== undefined) this.approve(at);
  }

  /** Gives the guard what the transcript has gained, but for the events that the hook brings itself. */
  async catchUp(files: string[], brought: TraceEvent[]): Promise<void> {
    const [main] = files;
    if (main === undefined) return;
    const transcript = this.#transcripts.get(main) ?? new GrowingTranscript();
    this.#transcripts.set(main, transcript);
    const expected = new Set(brought.map(keyOf));
    await this.#take(transcript.read(files), expected);
    const awaited = [...this.#unconfirmed].filter(([, one]) => !one.awaited);
    if (brought[0]?.type !== "tool_call" || !transcript.exists) return;
    for (let waited = 0; waited < FLUSH_MS; waited += 25) {
      if (!awaited.some(([id]) => this.#unconfirmed.has(id))) break;
      await setTimeout(25);
      await this.#take(transcript.read(files), expected);
    }
    for (const [, one] of awaited) one.awaited = true;
  }

  async #take(events: TraceEvent[], expected: Set<string>): Promise<void> {
    const answered = new Set(events.map((event) => event.type === "tool_result" && event.call_id));
    const give = async (event: TraceEvent) => {
      const key = keyOf(event);
      if (count(this.#listed, key) <= (this.#given.get(key) ?? 0)) return;
      if (!expected.delete(key)) await this.check(event);
    };
    const ids = new Map<string | undefined, string | undefined>();
    const giveCall = (call: ToolCall) => {
      this.#pending.delete(call.call_id);
      ids.set(call.call_id, this.idOf(call));
      return give({ ...call, call_id: ids.get(call.call_id) });
    };
    for (const event of events) {
      // After a restart, only the transcript still shows the session's secrets.
      this.#mask.json({ session: this.id, event });
      if (event.type === "tool_call") {
        if (answered.has(event.call_id)) await giveCall(event);
        else this.#pending.set(event.call_id, event);
      } else if (event.type === "tool_result") {
        const call = this.#pending.get(event.call_id);
        if (call) await giveCall(call);
        const result = { ...event, call_id: ids.get(event.call_id) ?? event.call_id };
        this.#confirm(result);
        await give(result);
      } else await give(event);
    }
  }

  /** A client may ignore a replacement, so only its transcript says what the model read. */
  #confirm({ call_id, text: shown }: ToolResult): void {
    const { old, ruling } = this.#unconfirmed.get(call_id) ?? {};
    this.#unconfirmed.delete(call_id);
    const text = ruling?.text;
    if (!ruling || text === undefined) return;
    const linesOf = (all = "") => all.split("\n").map((line) => line.trim());
    // A short line, such as a number, may be part of the client's own framing.
    const gone = linesOf(old).filter((line) => line.length > 8 && !text.includes(line));
    const holds = (line: string) => shown.includes(line);
    if (linesOf(text).every(holds) && !gone.some(holds)) this.replaced(ruling.at);
  }
}

/** The same for an event from a hook, from the transcript and from the log, where it is masked. */
function keyOf(event: TraceEvent): string {
  if (event.type !== "message") return `${event.type} ${Object(event).call_id}`;
  // The log may have masked a secret that the agent repeats, which leaves only the length.
  if (event.role === "assistant") return `assistant ${event.text.length}`;
  return sha256(event.role + maskSecrets(event.text).trim());
}

function count(counts: Map<string, number>, key: string): number {
  const counted = (counts.get(key) ?? 0) + 1;
  counts.set(key, counted);
  return counted;
}
