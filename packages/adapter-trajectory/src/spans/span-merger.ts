import { canonicalJson } from "@pab/format";
import { addTo, CallLinker, type ToolCall, type ToolResult } from "@pab/format/internal";
import { KnownWords, stringsOf } from "../transcript/copies";
import type { LogEvent } from "../transcript/transcript";
import type { Activity } from "./activity";
import { PastedText, SHORTEST } from "./pasted-text";

/**
 * Makes one sequence of events from spans that repeat each other: every model span has the whole
 * history, two tracers may report one call, and a tool's span has the result a second time.
 */
export class SpanMerger {
  readonly #events: LogEvent[] = [];
  /** The most times that any span has held each event. Only a further occurrence is new. */
  readonly #seen = new Map<string, number>();
  #inSpan = new Map<string, number>();
  readonly #forHistory = new CallLinker();
  readonly #forToolSpans = new CallLinker();
  readonly #latestCall = new Map<string | undefined, ToolCall>();
  /** Calls by name and arguments, for the tool spans that have no id. */
  readonly #alike = new Map<string, ToolCall[]>();
  readonly #spanned = new Set<ToolCall | undefined>();
  readonly #results = new Map<ToolCall | undefined, LogEvent & ToolResult>();
  readonly #resultTexts = new Set<string>();
  readonly #replaced = new Map<string, LogEvent>();
  /** The longer arguments of calls: a prompt that equals one was written by an agent. */
  readonly #arguments = new Set<unknown>();
  readonly #pasted = new PastedText();

  add(activity: Activity, insideTool: boolean): void {
    this.#inSpan = new Map();
    this.#forHistory.endTurn();
    this.#forToolSpans.endTurn();
    if (activity.kind === "tool") this.#addToolSpan(activity, insideTool);
    else if (activity.kind === "retrieval") {
      for (const event of activity.output)
        if (event.type === "message") this.#pasted.retrieved(event);
    } else {
      for (const event of activity.input) this.#addEvent(event, insideTool, true);
      this.#addUnseenDocuments();
      for (const event of activity.output) this.#addEvent(event, insideTool, false);
    }
  }

  /** `copies` are the results of every span, by their text. One that says more is not lost. */
  finish(copies: Map<string, string | undefined>): LogEvent[] {
    this.#addUnseenDocuments();
    for (const event of this.#events) if (event.type === "tool_result") copies.delete(event.text);
    const known = KnownWords.untrusted(this.#events);
    const additions = new Map<LogEvent | undefined, string[]>();
    for (const [copy, id] of copies) {
      const result = this.#results.get(this.#latestCall.get(id)) ?? this.#replaced.get(copy);
      for (const text of known.missing(copy)) addTo(additions, result, text);
    }
    for (const [event, texts] of additions) {
      const text = [...new Set(texts)].join("\n");
      if (event?.type === "tool_result") event.text += `\n${text}`;
      else this.#events.push({ type: "message", role: "environment", text });
    }
    return this.#events;
  }

  #addEvent(event: LogEvent, insideTool: boolean, replayed: boolean): void {
    if (event.type === "tool_call") {
      if (this.#isNewCall(event, replayed)) this.#addCall(event);
    } else if (event.type === "tool_result") {
      if (this.#isNew(`result ${event.call_id} ${event.text}`)) this.#addResult(event);
    } else if (this.#isNew(`${event.role} ${event.text}`)) {
      // Langfuse's handler for LangChain.js replays a result under its tool's name as the role.
      if (event.role === "environment" && this.#resultTexts.has(event.text)) return;
      // A model that runs inside a tool is a sub-agent, and its prompt is the calling agent's.
      const delegated = insideTool || this.#arguments.has(event.text);
      if (delegated && event.role === "user") event.role = "environment";
      const isPrompt = event.role === "user" || event.role === "system";
      this.#events.push(...(isPrompt ? this.#pasted.split(event) : [event]));
      if (!replayed) this.#pasted.remember(event.text);
    }
  }

  #isNew(key: string): boolean {
    const count = (this.#inSpan.get(key) ?? 0) + 1;
    this.#inSpan.set(key, count);
    if (count <= (this.#seen.get(key) ?? 0)) return false;
    this.#seen.set(key, count);
    return true;
  }

  /** A replayed call may have another id or shortened arguments, so either one identifies it. */
  #isNewCall(call: ToolCall, replayed: boolean): boolean {
    const { call_id, name } = call;
    const newContent = this.#isNew(contentOf(call));
    if (call_id === undefined) return newContent;
    const newId = this.#isNew(`id ${call_id} ${name}`);
    if (replayed) return newContent && newId;
    return newId || (newContent && this.#results.has(this.#latestCall.get(call_id)));
  }

  #addCall(call: ToolCall): void {
    call.call_id ??= `#${this.#events.length}`;
    this.#latestCall.set(call.call_id, call);
    for (const value of Object.values(call.args)) {
      if (typeof value === "string" && value.length >= SHORTEST) this.#arguments.add(value);
    }
    addTo(this.#alike, contentOf(call), call);
    this.#forHistory.open(call);
    this.#forToolSpans.open(call);
    this.#events.push(call);
  }

  /** A result in a model's history is what the agent saw, so it replaces the tool span's copy. */
  #addResult(result: LogEvent & ToolResult): void {
    const call = this.#forHistory.answer(result);
    if (!call && this.#latestCall.has(result.call_id)) return;
    const copy = this.#results.get(call);
    if (!copy) this.#answer(call, result);
    else if (result.text !== "") {
      this.#replaced.set(copy.text, copy);
      copy.text = result.text;
      if (result.is_error) copy.is_error = true;
    }
  }

  #addToolSpan({ input, output }: Activity, insideTool: boolean): void {
    const own = input.find((event) => event.type === "tool_call");
    const result = output.find((event) => event.type === "tool_result");
    if (!own) return;
    const known = this.#latestCall.has(own.call_id);
    const alike = this.#alike.get(contentOf(own)) ?? [];
    while (alike.length > 0 && this.#spanned.has(alike[0])) alike.shift();
    let call = this.#forToolSpans.answer(known ? own : (alike[0] ?? { name: own.name }));
    if (!call) {
      // No model asked for it: code that the agent wrote did, or this is a second tracer's span.
      const isNew = this.#isNewCall(own, false);
      const last = this.#events.at(-1);
      const sameResult =
        last?.type === "tool_result" && last.name === own.name && last.text === result?.text;
      if (known || sameResult || (!isNew && insideTool)) return;
      this.#addCall(own);
      call = this.#forToolSpans.answer(own);
    }
    this.#spanned.add(call);
    if (result && !this.#results.has(call)) this.#answer(call, result);
  }

  #answer(call: ToolCall | undefined, result: LogEvent & ToolResult): void {
    if (call) this.#results.set(call, Object.assign(result, { call_id: call.call_id }));
    this.#resultTexts.add(result.text);
    // An application may paste a whole result into a prompt, or one field of it.
    const longest = stringsOf(result.text)
      .sort((a, b) => b.length - a.length)
      .slice(0, 2);
    for (const text of new Set([result.text, ...longest.filter((text) => text.includes(" "))]))
      this.#pasted.remember(text);
    this.#events.push(result);
  }

  #addUnseenDocuments(): void {
    for (const document of this.#pasted.unseenDocuments()) this.#events.push(document);
  }
}

const contentOf = ({ name, args }: ToolCall) => `call ${name} ${canonicalJson(args)}`;
