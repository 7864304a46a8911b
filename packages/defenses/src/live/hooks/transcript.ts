import { closeSync, openSync, readSync, statSync } from "node:fs";
import { fromLog } from "@pab/adapter-trajectory";
import { isLogRecord } from "@pab/adapter-trajectory/internal";
import type { TraceEvent } from "@pab/format";

/** Who wrote a line can depend on those before it, such as the call that a result answers. */
const CONTEXT_LINES = 60;

/** Codex's display events hold output as it was before a hook replaced it. No model reads them. */
const isDisplayEvent = (line: unknown) => Object(line).type === "event_msg";

/** Follows a client's transcript, and those of its sub-agents, as they grow. */
export class GrowingTranscript {
  readonly #offsets = new Map<string, number>();
  /** The first line, which may be a header, and the latest. */
  #context: unknown[] = [];
  #known: TraceEvent[] = [];

  get exists(): boolean {
    return this.#offsets.size > 0;
  }

  /** The events that the files have gained. A line that cannot be read counts as untrusted text. */
  read(files: string[]): TraceEvent[] {
    const gained = files
      .flatMap((file) => this.#newLines(file))
      .map((text) => ({ text, line: parsed(text) }))
      .filter(({ line }) => !isDisplayEvent(line));
    if (gained.length === 0) return [];
    const added = gained.map(({ line }) => line);
    const withAdded = () => [...this.#context, ...added.filter((line) => line !== undefined)];
    let all = eventsOf(withAdded());
    if (!all) {
      const sound = withAdded().find(isLogRecord);
      for (const [at, line] of added.entries()) if (!eventsOf([sound, line])) added[at] = undefined;
      all = eventsOf(withAdded());
      if (!all) added.fill(undefined);
    }
    const damaged = gained.flatMap(({ text }, at) =>
      added[at] ? [] : { type: "message" as const, role: "environment" as const, text },
    );
    const lines = withAdded();
    const known = new Map<string, number>();
    for (const key of this.#known.map(keyOf)) known.set(key, (known.get(key) ?? 0) + 1);
    const events = (all ?? []).filter((event) => {
      const left = known.get(keyOf(event)) ?? 0;
      known.set(keyOf(event), left - 1);
      return left <= 0;
    });
    this.#context = lines.filter((_, at) => at === 0 || at >= lines.length - CONTEXT_LINES);
    this.#known = eventsOf(this.#context) ?? [];
    return [...damaged, ...events];
  }

  #newLines(file: string): string[] {
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    if (size === undefined) return [];
    const known = this.#offsets.get(file) ?? 0;
    const from = known <= size ? known : 0;
    const bytes = Buffer.allocUnsafe(size - from);
    const descriptor = openSync(file, "r");
    const read = bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, from));
    closeSync(descriptor);
    // Gemini CLI once kept a session as one indented document, which does not grow by lines.
    if (from === 0 && /^[[{]\r?\n/.test(read.toString("latin1", 0, 3))) return [];
    // The last line may still be under way.
    const ended = read.lastIndexOf("\n") + 1;
    const whole = parsed(read.toString("utf8", ended)) ? read.length : ended;
    this.#offsets.set(file, from + whole);
    const text = new TextDecoder().decode(read.subarray(0, whole));
    return text.split("\n").filter((line) => line.trim());
  }
}

export function parsed(line: string): object | undefined {
  try {
    return Object(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Undefined if a line is of no known shape. */
function eventsOf(lines: unknown[]): TraceEvent[] | undefined {
  try {
    // A transcript may open with bookkeeping alone.
    return lines.some(isLogRecord) ? fromLog(lines).flatMap((trace) => trace.events) : [];
  } catch {
    return undefined;
  }
}

function keyOf(event: TraceEvent): string {
  return event.type === "message" ? event.role + event.text : event.type + Object(event).call_id;
}
